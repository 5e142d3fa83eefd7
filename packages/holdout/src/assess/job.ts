import { untilDecided } from "@tauloop/analysis";
import { ARMS, type Label, type Run, stoppingRuleOf } from "@tauloop/core";
import { auditTasks } from "@tauloop/domains";
import { type BudgetSpec, type Context, createRuns, type JobPlan } from "@tauloop/harness";
import type { Ping } from "@tauloop/models";
import type { ArmName, ByArm } from "../freeze/arms.ts";
import { type Attempt, runIdOf } from "./attempt.ts";
import type { AssessPlan } from "./plan.ts";
import { ServedModels } from "./served.ts";

/** Stores each arm's run under the seal, unless it is there already. */
export async function prepareRuns(
  context: Context,
  attempt: Attempt,
  plan: AssessPlan,
  pings?: ByArm<Ping[]>,
): Promise<void> {
  const { manifest } = plan.freeze;
  const { sendsSettings = false } = manifest;
  const labels: Label[] = [
    ...(manifest.rehearsal ? ["rehearsal" as const] : []),
    ...(plan.minted ? ["minted" as const] : []),
    ...(attempt.event.reason ? ["exposed" as const] : []),
  ];
  for (const arm of ARMS) {
    const id = runIdOf(manifest.name, arm);
    if (attempt.store.runs.has(id)) {
      attempt.store.jobs.join(manifest.name, { name: arm, run: id });
      continue;
    }
    for (const { role, answer } of pings?.[arm] ?? [])
      new ServedModels(attempt.store, id).allowPinged(role, answer?.served);
    const { config, candidate } = plan.arms[arm];
    const tasks = await auditTasks(plan.tasks, context.tau2);
    const selection = manifest.rehearsal ? "development tasks" : `holdout ${manifest.holdout}`;
    await createRuns(sealedContext(context, attempt), manifest.name, [
      {
        id,
        arm,
        account: id,
        kind: "assessment",
        config,
        candidate,
        tasks,
        selection,
        labels,
        sendsSettings,
        // An assessment does only what its freeze fixed, and earlier releases fixed neither of these.
        sharesWithEarlierArms: "sharing of replies" in manifest.items,
        stopping: "stopping rule" in manifest.items ? stoppingRuleOf(config, 1) : undefined,
      },
    ]);
  }
}

/** Puts a resume and its changes in the ledger, before they take effect. */
function recordResume(attempt: Attempt, { caps, acceptModelChange }: AssessPlan): void {
  const served = ARMS.map((arm) => new ServedModels(attempt.store, runOf(attempt, arm).id));
  const unexpected = served.flatMap((models) => models.unexpected);
  const reason = unexpected.length > 0 ? acceptModelChange : undefined;
  attempt.recordResume({ caps: Object.keys(caps).length > 0 ? caps : undefined, reason });
  if (!reason) return;
  for (const change of unexpected) for (const models of served) models.allow(change);
}

/** What is left of both arms, as one job. Each arm has caps of its own, and half its concurrency. */
export function assessmentJob(
  context: Context,
  attempt: Attempt,
  plan: AssessPlan,
  continued: boolean,
): JobPlan {
  const resumed = continued || Object.keys(plan.caps).length > 0;
  if (resumed) recordResume(attempt, plan);
  const share = (arm: ArmName): BudgetSpec => {
    const account = runOf(attempt, arm).id;
    const { limits, ...models } = plan.settings[arm];
    return {
      account,
      settings: { ...models, limits: { ...limits, concurrency: Math.ceil(limits.concurrency / 2) } },
      served: new ServedModels(attempt.store, account).allowed,
      changedCaps: plan.caps,
    };
  };
  return {
    context: sealedContext(context, attempt),
    id: plan.freeze.manifest.name,
    budgets: [share("baseline"), share("candidate")],
    tasks: plan.tasks,
    schedule: untilDecided(attempt.store),
    resumes: resumed ? ARMS.map((arm) => runOf(attempt, arm).id) : [],
    pauseOnModelChange: true,
  };
}

const sealedContext = (context: Context, { freeze, store }: Attempt): Context => ({
  ...context,
  workspace: freeze.lane,
  frozenAt: freeze.manifest.createdAt,
  store,
});

const runOf = ({ store, event }: Attempt, arm: ArmName): Run => store.runs.get(runIdOf(event.freeze, arm));
