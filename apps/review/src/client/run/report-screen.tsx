import { runPath, useQuery, withQuery } from "../shared/addresses.ts";
import { useData } from "../shared/data.ts";
import { Rendered, Screen, Waiting } from "../shared/screen.tsx";

/** What `tauloop report` prints. */
export function ReportScreen({ run }: { run: string }) {
  const [{ grading }] = useQuery();
  const report = useData<string>(withQuery(`${runPath(run)}/report`, { grading }));
  return (
    <Screen title="Report" trail={[[run, withQuery(runPath(run), { grading })]]}>
      <div class="document">
        <h1>Report on {run}</h1>
        <Waiting on={report} />
        {report.data && <Rendered kind="rendered" html={report.data} />}
      </div>
    </Screen>
  );
}
