import { loadCandidate, refuseKeys } from "@tauloop/agent";
import { type Label, shellWord } from "@tauloop/core";
import { checkToolsOf, screenCandidate } from "@tauloop/harness";
import { blocksOf, code, labelBlocks, muted, tableOf, text } from "@tauloop/render";
import { candidateArgument, described, string } from "../fields.ts";
import { operation } from "../operation.ts";

const MOST_ROWS = 10;

export default operation({
  summary: "Show where a candidate would first act differently in a run's conversations. It calls no model.",
  examples: ["candidate screen candidates/checked --on baseline"],
  arguments: ["folder"],
  input: {
    folder: candidateArgument,
    on: described(string, { value: "run", description: "the run whose conversations to replay" }),
  },
  async execute(scope, { folder, on }) {
    const candidate = loadCandidate(scope.path(folder));
    refuseKeys(candidate, scope.env);
    const run = scope.store.runs.get(on);
    const context = await scope.contextOfRun(run.id);
    await checkToolsOf(context, candidate);
    const episodes = await screenCandidate(context, candidate, run);
    scope.recordLook(run.id);
    const tally = (status: string) => {
      const having = episodes.filter((episode) => episode.status === status);
      return { episodes: having.length, acts: having.filter(({ step }) => step !== null).length };
    };
    return {
      version: 1 as const,
      run: run.id,
      candidate: candidate.identity,
      labels: [...new Set<Label>([...run.provenance.labels, "outcome-selected"])],
      failed: tally("failed"),
      passed: tally("passed"),
      episodes,
    };
  },
  view({ run, candidate, labels, failed, passed, episodes }, { folder }) {
    const acting = episodes
      .filter(({ step }) => step !== null)
      .sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed"));
    const blocks = blocksOf(
      text(
        `The candidate would act differently in ${failed.acts} of ${failed.episodes} failed episodes, and in ${passed.acts} of ${passed.episodes} that passed.`,
        "strong",
      ),
      acting.length > 0 &&
        acting.length === episodes.length &&
        muted("It acts in every episode, as any change to the prompt does, so screening tells you little."),
      labelBlocks(labels),
      acting.length > 0 &&
        tableOf(acting.slice(0, MOST_ROWS), [
          ["Task", ({ taskId }) => taskId],
          ["Trial", ({ trial }) => `${trial}`],
          ["Status", ({ status }) => status],
          ["Step", ({ step }) => `${step}`],
          ["What changes", ({ reason }) => reason ?? ""],
        ]),
      acting.length > MOST_ROWS && muted(`--json lists the other ${acting.length - MOST_ROWS} too.`),
      failed.acts > 0 && [
        text("This shows where the candidate acts, not whether it helps. To test that on the failures:"),
        code(`tauloop fork ${run} --failures --candidate ${shellWord(folder)}`),
      ],
    );
    return { title: `${candidate.name} on ${run}`, blocks };
  },
});
