import { pairsAmong, untilDecided } from "@tauloop/analysis";
import { checkName, stoppingRuleOf } from "@tauloop/core";
import { type ArmPlan, createUnderFreeName, isFree, planResume } from "@tauloop/harness";
import { capsIn } from "../inputs.ts";
import { operation } from "../operation.ts";
import { spend } from "../spending.ts";
import { jobView } from "../views/job.ts";
import { startBlocks } from "../views/plan.ts";
import { concludeJob } from "./conclude.ts";
import { plannedRun, RUN_INPUT } from "./planned-run.ts";

const runId = (job: string, { variant }: ArmPlan): string => (variant ? `${job}-${variant}` : job);

export default operation({
  summary: "Run and grade a config's episodes.",
  examples: ["run configs/demo.yaml", "run experiments/001-retail-baseline/config.yaml --id baseline"],
  arguments: ["config"],
  input: RUN_INPUT,
  async plan(scope, input, call) {
    if (input.id !== undefined) checkName(input.id, "a run");
    const { context, arms, storedMatrix, stored, changedCaps, preview } = await plannedRun(scope, input);
    const { store } = context;
    const [{ settings: configured, tasks, labels }] = arms;
    const [firstStored] = storedMatrix ? store.jobs.runsOf(storedMatrix) : [];
    const resumed = firstStored && (await planResume(context, firstStored.id, { caps: changedCaps }));
    const settings = {
      ...configured,
      providers: { ...resumed?.settings.providers, ...configured.providers },
      limits: { ...configured.limits, ...capsIn(preview.limits) },
    };

    const stopping = stoppingRuleOf(arms[0].config, pairsAmong(arms, ({ axes }) => axes).length);
    const fresh = arms.filter((arm) => !stored.has(arm));
    const namesNeeded = (job: string): string[] => [
      ...(storedMatrix ? [] : [job]),
      ...fresh.map((arm) => runId(job, arm)),
    ];
    const jobName = (): string =>
      storedMatrix ??
      input.id ??
      store.runs.freeId(preview.name, (job) => namesNeeded(job).some((id) => store.isTaken(id)));
    for (const id of namesNeeded(jobName())) store.checkUnused(checkName(id, "a run"));

    return spend(scope, call, {
      context,
      tasks,
      settings,
      preview,
      changedCaps,
      byConfig: true,
      free: arms.every((arm) => isFree(arm.settings)) && resumed?.free !== false,
      exposesReservedTasks: labels.includes("exposed"),
      async begin() {
        const id = await createUnderFreeName(context, jobName, (job) =>
          fresh.map((arm) => ({
            ...arm,
            id: runId(job, arm),
            arm: arm.variant ?? "baseline",
            kind: "run",
            stopping,
          })),
        );
        for (const [{ variant, axes }, run] of stored)
          store.jobs.join(id, { name: variant ?? "", run: run.id, axes });
        return { id, schedule: untilDecided(store), resumes: resumed?.runs.map((run) => run.id) };
      },
      conclude: ({ id, stopped }) => concludeJob(scope, id, stopped),
    });
  },
  preview: startBlocks,
  view: jobView,
});
