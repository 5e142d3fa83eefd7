import { LABELS, Refusal, type Stop, ungraded } from "@tauloop/core";
import {
  type AssessPlan,
  Attempt,
  aggregate,
  alreadyAssessed,
  assessmentJob,
  byArm,
  type Freeze,
  pingArms,
  planAssessment,
  prepareRuns,
  readFreeze,
  type Standing,
  standingOf,
  verifiedLedger,
  waivePings,
} from "@tauloop/holdout";
import { readLedger } from "@tauloop/ledger";
import { type Block, blocksOf, text, warning } from "@tauloop/render";
import { argument, caps, option, string, toggle } from "../fields.ts";
import { capsIn } from "../inputs.ts";
import { type Call, operation, type Plan } from "../operation.ts";
import { checkAborted } from "../perform.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import {
  assessmentBlocks,
  COMMIT_REMINDER,
  describeStanding,
  pausedBlocks,
} from "../views/holdout/assessment.ts";
import { designBlocks } from "../views/holdout/design.ts";
import { designOf } from "./design.ts";
import type { Assessed } from "./report.ts";

/** Of running episodes; or, with `finish`, of ending where it stands. */
export type AssessPreview = ReturnType<typeof previewOf> | { version: 1; name: string; standing: Standing };

/** Episodes are ungraded. It tells of no outcome, so the assessment may go on. */
export interface Paused {
  version: 1;
  freeze: string;
  finished: false;
  standing: Standing;
  stopped: Stop | null;
}

export default operation({
  summary:
    "Run a frozen baseline and candidate on the holdout, once, or continue that run. Caps apply to each.",
  examples: ["assess careful-1 --dry-run", "assess careful-1", "assess careful-1 --max-cost-usd 20"],
  arguments: ["name"],
  input: {
    name: argument(string, "the name that `freeze` gave"),
    finish: toggle("call no more models, and report with some episodes ungraded"),
    acceptModelChange: option("reason", string, "continue although a different model now serves a role"),
    acceptPing: option("reason", string, "begin although a model answered its test request wrongly"),
    expose: option(
      "reason",
      string,
      "assess on a holdout that was used or seen; the result gives no verdict",
    ),
    ...caps,
  },
  async plan(scope, input, call): Promise<Plan<AssessPreview, Assessed | Paused>> {
    call.defer(scope.store.lock("the holdout"));
    verifiedLedger(scope.workspace, scope.store);
    const freeze = readFreeze(scope.workspace, input.name);
    const latest = Attempt.latest(freeze, readLedger(freeze.lane));
    call.defer(() => latest?.store.close());
    const open = latest?.over ? undefined : latest;
    if (open?.aggregates || input.finish) return planFinish(scope, call, freeze, open);

    const earlier = open?.behind ? undefined : open;
    const context = await scope.context(freeze.manifest);
    const plan = await planAssessment(context, freeze, { ...input, caps: capsIn(input) }, earlier);
    const preview = previewOf(plan, earlier);
    let attempt: Attempt;
    return spend(scope, call, {
      context,
      tasks: plan.tasks,
      settings: plan.settings.baseline,
      preview,
      question: preview.spendsHoldout
        ? "Use up the holdout, and spend up to these caps?"
        : "Continue the assessment, and spend up to these caps?",
      async begin() {
        const pings = earlier ? undefined : await pingArms(context, plan);
        const acceptedPings = pings && waivePings(pings, plan.acceptPing);
        // An abort during the pings must not spend the holdout.
        checkAborted(call.signal);
        attempt = earlier ?? Attempt.begin(freeze, plan.tasks, { reason: plan.expose, acceptedPings });
        if (!earlier) call.defer(() => attempt.store.close());
        await prepareRuns(context, attempt, plan, pings);
        return assessmentJob(context, attempt, plan, earlier !== undefined);
      },
      conclude({ stopped = null }): Assessed | Paused {
        const standing = standingOf(attempt);
        if (!standing || standing.graded === standing.planned) return deliver(scope, call, attempt);
        return { version: 1, freeze: freeze.manifest.name, finished: false, standing, stopped };
      },
    });
  },
  preview: previewBlocks,
  view(result) {
    if (!result.finished) return { blocks: pausedBlocks(result), exit: "ungraded" };
    return {
      blocks: assessmentBlocks(result),
      remarks: result.rehearsal ? [] : [COMMIT_REMINDER],
      exit: ungraded(result.baseline.coverage) + ungraded(result.candidate.coverage) > 0 && "ungraded",
    };
  },
});

function previewOf(plan: AssessPlan, earlier: Attempt | undefined) {
  const { freeze, exposure, settings } = plan;
  const exposed = exposure.length > 0;
  return {
    ...designOf(
      freeze.manifest,
      plan,
      byArm((arm) => settings[arm].limits),
    ),
    exposed,
    exposure,
    spendsHoldout: !earlier && !freeze.manifest.rehearsal && !exposed,
    standing: (earlier && standingOf(earlier)) ?? null,
  };
}

/** Gives the result without calling a model: one that was reached and never shown, or one with episodes ungraded. */
function planFinish(
  scope: Scope,
  call: Call,
  freeze: Freeze,
  attempt: Attempt | undefined,
): Plan<AssessPreview, Assessed> {
  const { name } = freeze.manifest;
  const standing = attempt && standingOf(attempt);
  if (!attempt || !standing) {
    throw (
      alreadyAssessed(freeze, readLedger(freeze.lane)) ??
      new Refusal("not-found", {
        message: `There is no unfinished assessment of "${name}" in this workspace.`,
        fix: "Leave out --finish.",
      })
    );
  }
  return {
    preview: { version: 1, name, standing },
    question: attempt.aggregates ? undefined : "End it?",
    execute: () => deliver(scope, call, attempt),
  };
}

function deliver({ store }: Scope, { onResult }: Call, attempt: Attempt): Assessed {
  const finished = { version: 1, finished: true } as const;
  const assessment = attempt.deliver(
    () => aggregate(attempt, store),
    (shown) => onResult?.({ ...finished, ...shown }),
  );
  return { ...finished, ...assessment };
}

function previewBlocks(preview: AssessPreview): Block[] {
  if (!("holdout" in preview)) {
    return [
      text(
        `This ends the assessment of ${preview.name} at ${describeStanding(preview.standing)}, and shows its result. Nothing can be retried after that.`,
      ),
    ];
  }
  const { name, holdout, exposed, exposure, standing, spendsHoldout } = preview;
  return blocksOf(
    text(`Assessment of ${name}: nothing has changed since the freeze`, "strong"),
    designBlocks(preview),
    exposed && warning(`${LABELS.exposed} (${exposure.join("; ")})`),
    standing && text(`It continues from ${describeStanding(standing)}.`),
    spendsHoldout &&
      warning(`Holdout ${holdout} can be assessed only once: it is spent when the first episode starts.`),
  );
}
