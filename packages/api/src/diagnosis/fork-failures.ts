import { checkName, coverageOf, keyOf, MAX_TRIALS, Refusal, type Run, ungraded } from "@tauloop/core";
import { listSuggestions } from "@tauloop/diagnosis";
import { screenCandidate } from "@tauloop/harness";
import { caps, config, expose, path, string, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import { failureForkBlocks, forkJobPreviewBlocks } from "../views/fork-job.ts";
import { diagnosed } from "./diagnosed.ts";
import { planForkJob } from "./fork-job.ts";
import { forkable, forkStart } from "./fork-setup.ts";

export default operation({
  summary: "Continue a run's failures with and without a candidate.",
  examples: ["fork demo --failures --candidate candidates/careful"],
  arguments: ["run"],
  input: {
    run: string,
    candidate: path.refine(Boolean, "Name a folder"),
    pattern: string.optional(),
    times: wholeNumber(1, MAX_TRIALS).default(8),
    config: config.optional(),
    id: string.optional(),
    expose,
    ...caps,
  },
  async plan(scope, input, call) {
    const { store } = scope;
    const { times, pattern = "" } = input;
    if (input.id !== undefined) checkName(input.id, "a job");
    const source = store.runs.get(input.run);
    const failed = forkable(store, source.id, (await diagnosed(scope, source)).episodes);
    const matching = failed.filter((episode) => {
      const suggested = listSuggestions(store, source.id, episode).map(({ category }) => category);
      const names = [episode.cause?.pattern ?? "", ...suggested];
      return names.some((name) => name.toLowerCase().includes(pattern.trim().toLowerCase()));
    });
    const failures = matching.filter(({ setAside }) => !setAside);
    if (failures.length === 0) {
      throw new Refusal("no-evidence", {
        message: `"${source.id}" has no failure to fork${pattern && ` whose pattern contains "${pattern}"`}.`,
        fix: `\`tauloop diagnose ${source.id}\` lists the run's failure patterns. A failure is skipped if an annotation or the tool calls show that the agent did not cause it.`,
      });
    }
    const job = await planForkJob(scope, "fork", source, failures, input);
    const screened = await screenCandidate(job.context, job.candidate, source, failures);
    const starts = failures.map((failure) => {
      const { step } = screened.find((one) => keyOf(one) === keyOf(failure)) ?? {};
      const acts = step ? { reason: "the candidate acts", step } : undefined;
      const start = acts ?? forkStart(store, source.id, failure) ?? { reason: "the start", step: 1 };
      return { taskId: failure.taskId, trial: failure.trial, ...start };
    });

    const sideOf = (run: Run | undefined) => ({
      run: run?.id ?? null,
      coverage: coverageOf(run ? store.outcomes(run) : []),
    });
    const rows = () =>
      starts.map((start) => {
        const forks = job.forksOf(start, start.step);
        const [control, candidate] = [sideOf(forks[0]), sideOf(forks[1])];
        const finished = [control, candidate].every(
          ({ coverage }) => coverage.planned >= times && ungraded(coverage) === 0,
        );
        return { ...start, control, candidate, finished };
      });
    const open = () => rows().filter(({ finished }) => !finished);
    const plan = job.plan(call, open, 2 * times, (driver, start) =>
      job.continueFrom(driver, start, start.step, times),
    );
    const execute = async () => ({
      version: 1 as const,
      run: source.id,
      labels: job.labels,
      ...(await plan.execute()),
      /** How many failures a person or the records put down to another party than the agent. */
      setAside: matching.length - failures.length,
      failures: rows(),
    });
    return { ...plan, execute };
  },
  preview: forkJobPreviewBlocks,
  view: (result) => ({ blocks: failureForkBlocks(result), exit: result.unfinished > 0 && "ungraded" }),
});
