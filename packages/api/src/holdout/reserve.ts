import { FEWEST_CUSTOMERS } from "@tauloop/analysis";
import { ASSUMED_BASELINE, count, Refusal, someOf, type Task } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  planClusters,
  planListed,
  planSpares,
  reserveHoldout,
  reserveTasks,
  sizeFor,
  sizingOf,
  statusOf,
  verifiedLedger,
} from "@tauloop/holdout";
import { holdoutsIn, readLedger } from "@tauloop/ledger";
import { blocksOf, percent, text, warning } from "@tauloop/render";
import { z } from "zod";
import { domain, listOf, option, optionOr, task, toggle, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { COMMIT_REMINDER, freezeCommand } from "../views/holdout/assessment.ts";
import { nextSection, warningBlocks } from "../views/shared.ts";

const DEFAULT_COUNT = 60;
const ASSUMED_TRIALS = 4;

const share = z.number().gt(0).lt(1, "Give a share below 1, such as 0.05 for five points");

/** A domain that has a generator gets minted tasks. Of any other, the benchmark's own are reserved. */
export default operation({
  summary: "Generate a new holdout, or reserve another domain's tasks to test transfer. It calls no model.",
  examples: [
    "holdout reserve",
    "holdout reserve --count 120",
    "holdout reserve --gain 0.05",
    "holdout reserve --domain airline",
    "holdout reserve --domain domains/shop --tasks 3 4 17",
  ],
  input: {
    count: option(
      "n",
      wholeNumber(1),
      `how many tasks (default: ${DEFAULT_COUNT} generated or --fresh tasks, a third of your own domain, or all of another)`,
    ),
    gain: option("share", share, "generate enough tasks to detect this gain in pass^1, such as 0.05"),
    trials: optionOr(
      "n",
      wholeNumber(1),
      ASSUMED_TRIALS,
      "for sizing: the trials per task that you will run",
    ),
    baseline: optionOr("share", share, ASSUMED_BASELINE, "for sizing: the baseline's expected pass^1"),
    domain: domain(),
    fresh: toggle("reserve tasks that are outside the domain's benchmark, as in Telecom"),
    tasks: option(
      "ids...",
      listOf(task),
      "reserve these tasks, and the others in their clusters (such as the same customer's)",
    ),
  },
  conflicts: [
    ["tasks", "count"],
    ["tasks", "gain"],
    ["tasks", "fresh"],
  ],
  async plan(scope, options) {
    const { count, gain, trials, baseline } = options;
    const { workspace } = scope;
    const ledger = verifiedLedger(workspace, scope.store);
    const catalogue = await scope.catalogue(options);
    const { minter, domain } = catalogue.database;
    if (gain !== undefined && (count !== undefined || !minter)) {
      const message = minter
        ? "--gain and --count both set the size."
        : `tauloop cannot generate ${domain.title} tasks, so --gain cannot set the holdout's size.`;
      throw new Refusal("invalid-option", {
        message,
        fix: minter ? "Give one of them." : "Give --count instead.",
      });
    }
    const planOwn = () => {
      const listed = options.tasks?.flatMap((typed) => typed.split(/\s*[,\r\n]\s*/)).filter(Boolean);
      if (listed?.length === 0) throw new Refusal("invalid-option", { message: "--tasks lists no task." });
      if (listed) return planListed(ledger, catalogue, listed);
      if (minter) return undefined;
      return options.fresh
        ? planSpares(ledger, catalogue, count ?? DEFAULT_COUNT)
        : planClusters(ledger, catalogue, count);
    };
    const own = planOwn();
    const unspent = holdoutsIn(ledger).findLast(
      (holdout) => holdout.state === "reserved" && holdout.domain === domain.name,
    );
    const tasks = own?.tasks.length ?? count ?? (gain ? sizeFor(gain, { trials, baseline }) : DEFAULT_COUNT);
    const sizing = own ? null : sizingOf(tasks, { trials, baseline });
    const warnings = own
      ? [...own.caveats, ...sizeWarnings(own.tasks), ...rehearsedWarnings(scope, own.tasks)]
      : [];
    const preview = {
      version: 1 as const,
      tasks,
      /** They are minted, and not the domain's own. */
      minted: !own,
      /** An earlier holdout of the domain that is not spent, and stays reserved. */
      unspent: unspent?.id ?? null,
      warnings,
      /** Of minted tasks. */
      sizing,
    };
    const execute = async () => {
      const reserved = own
        ? reserveTasks(workspace, own, catalogue)
        : await reserveHoldout(await scope.context(options), tasks);
      return { version: 1 as const, ...statusOf(readLedger(workspace), reserved), warnings, sizing };
    };
    return { preview, question: "Reserve these tasks?", proceedIfNobodyToAsk: true, execute };
  },
  preview: ({ tasks, minted, unspent, warnings, sizing }) =>
    blocksOf(
      text(
        minted
          ? `Minting ${count(tasks, "task")} from a random seed, under the seal.`
          : `Reserving ${count(tasks, "task")}. Development cannot use them until the holdout is opened.`,
      ),
      sizing &&
        text(
          `With ${count(sizing.trials, "trial")} of each task and a baseline of ${percent(sizing.baseline)}, these tasks ${sizing.detectableGain === null ? "are too few to detect any gain" : `detect a gain of ${(100 * sizing.detectableGain).toFixed(1)} points`} with 80% power.`,
        ),
      warningBlocks(warnings),
      unspent &&
        warning(`Holdout ${unspent} is not spent. It stays reserved, for \`freeze --holdout ${unspent}\`.`),
    ),
  view: (result) => [
    text(
      `Reserved holdout ${result.id}: ${count(result.tasks, result.minted ? "minted task" : `${domainNamed(result.domain).title} task`)}. ${COMMIT_REMINDER}`,
    ),
    ...nextSection(freezeCommand(result)),
  ],
});

function sizeWarnings(tasks: Task[]): string[] {
  const clusters = new Set(tasks.map(({ customer }) => customer)).size;
  if (clusters >= FEWEST_CUSTOMERS) return [];
  return [
    `This holdout is too small to give a verdict: its tasks form ${count(clusters, "cluster")}, and a verdict needs ${FEWEST_CUSTOMERS}. First check the clusters with \`tauloop tasks audit\`, write more tasks, or raise --count.`,
  ];
}

/** A rehearsal is on no ledger, yet its transcripts give a task away. */
function rehearsedWarnings({ store }: Scope, tasks: Task[]): string[] {
  const reserved = new Set(tasks.map(({ customer }) => customer));
  const runs = store.runs
    .ids()
    .filter((run) => store.runs.tasks(run).some(({ customer }) => reserved.has(customer)));
  if (runs.length === 0) return [];
  return [
    `${count(runs.length, "rehearsed run")} played some of these tasks (${someOf(runs, 3)}). If you read the transcripts, say so with \`tauloop holdout declare\`.`,
  ];
}
