import { type Calibration, describeCalibration } from "@tauloop/analysis";
import { count, describeBuild, floorOf, LABELS, Refusal, shortHash, TASK_FLAGS } from "@tauloop/core";
import { domainNamed, flagsCheckedIn, readMintedTasks, splitOverlap } from "@tauloop/domains";
import { readLanes, tasksOfSplit } from "@tauloop/ledger";
import {
  type Block,
  facts,
  heading,
  muted,
  percent,
  points,
  section,
  table,
  tableOf,
  text,
  warning,
} from "@tauloop/render";
import { listOf, option, string } from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { calibrateRuns, type FeatureShares, featureShares } from "./calibration.ts";
import { listChosen, type TaskChoice, taskChoice } from "./choice.ts";
import { checkDomain, domainCheckBlocks } from "./domain-checks.ts";

export type SplitOverlap = Awaited<ReturnType<typeof measureOverlap>>;

export default operation({
  summary: "Find defective tasks, and measure how much two splits overlap. It calls no model.",
  examples: ["tasks audit", "tasks audit --overlap holdout dev"],
  input: {
    ...taskChoice,
    overlap: option("splits...", listOf(string), "the two splits to compare (default: test train)"),
    runs: option(
      "runs...",
      listOf(string),
      "with --minted: one agent's runs on tau2's tasks and on these, to compare their difficulty",
    ),
  },
  conflicts: [["split", "minted"]],
  async execute(scope, options) {
    const catalogue = await scope.catalogue(options);
    const hasBoth = options.minted === undefined && catalogue.splits.test && catalogue.splits.train;
    const splits = options.overlap ?? (hasBoth ? ["test", "train"] : undefined);
    const overlap = splits ? await measureOverlap(scope, options, splits) : null;
    const minted =
      options.minted === undefined ? undefined : readMintedTasks(scope.path(options.minted), catalogue);
    const calibration = options.runs ? calibrateRuns(scope, options.runs, minted) : null;
    const tasks = (await listChosen(scope, options)).map(({ id, lane, flags }) => ({ id, lane, flags }));
    const flagged = (flag: string): string[] =>
      tasks.filter(({ flags }) => flags.some((own) => own === flag)).map(({ id }) => id);
    const checked = flagsCheckedIn(catalogue.database.domain);
    const flags = Object.fromEntries(checked.map((flag) => [flag, flagged(flag)]));
    const tau2 = await scope.tau2(options);
    return {
      version: 1 as const,
      build: (await tau2.describe()).build,
      data: tau2.data,
      /** The tasks that have each defect. */
      flags,
      doNothingFloor: floorOf(tasks),
      overlap,
      tasks,
      /** Absent for a built-in domain as tau2 has it. */
      domain: catalogue.source && (await checkDomain(scope, options, tasks)),
      /** Of minted tasks, beside the native development tasks. */
      features: minted ? featureShares(scope, catalogue, minted) : null,
      calibration,
    };
  },
  view(result, options) {
    const { build, data, flags, doNothingFloor, overlap, tasks } = result;
    return [
      facts([
        [
          "Replayed",
          `${count(tasks.length, "task")} on ${describeBuild(build)}, data ${shortHash(data.hash)}`,
        ],
        ["Do-nothing floor", percent(doNothingFloor)],
      ]),
      heading("Defects"),
      tableOf(
        Object.entries(TASK_FLAGS).filter(([flag]) => flags[flag]),
        [
          ["Flag", ([flag]) => flag],
          ["Tasks", ([flag]) => flags[flag]?.join(", ") || "none"],
          ["Meaning", ([, meaning]) => meaning],
        ],
      ),
      text("Flags are shown beside scores and never change a reward.", "muted"),
      ...(result.domain ? domainCheckBlocks(result.domain) : []),
      ...(overlap ? overlapBlocks(overlap, options) : []),
      ...calibrationBlocks(result.features, result.calibration),
    ];
  },
});

async function measureOverlap(scope: Scope, choice: TaskChoice, [split, against, ...more]: string[]) {
  if (!split || !against || more.length > 0) {
    throw new Refusal("invalid-option", {
      message: "--overlap takes two splits.",
      fix: "Try --overlap test train.",
    });
  }
  const [lanes, catalogue] = [readLanes(scope.workspace), await scope.catalogue(choice)];
  const tasks = tasksOfSplit(split, catalogue, lanes);
  const reserved = new Set(tasks.filter(lanes.isReserved).map(({ id }) => id));
  const shared: [string, string[]][] = Object.entries(
    splitOverlap(tasks, tasksOfSplit(against, catalogue, lanes)),
  );
  return {
    split,
    against,
    tasks: tasks.length,
    sharing: Object.fromEntries(shared.map(([what, ids]) => [what, ids.length])),
    /** Development tasks only: a reserved task is counted and not named. */
    ids: Object.fromEntries(shared.map(([what, ids]) => [what, ids.filter((id) => !reserved.has(id))])),
  };
}

function calibrationBlocks(features: FeatureShares | null, calibration: Calibration | null): Block[] {
  if (!features) return [];
  return section(
    "Beside the native development tasks",
    tableOf(features.shares, [
      ["Feature", ({ feature }) => feature],
      [`Native (${features.native})`, ({ native }) => percent(native)],
      [`Minted (${features.minted})`, ({ minted }) => percent(minted)],
      ["Gap in points", ({ gap }) => points(gap)],
    ]),
    calibration
      ? [text(describeCalibration(calibration)), calibration.labels.map((label) => muted(LABELS[label]))]
      : muted("Similar features do not prove similar difficulty. Add --runs NATIVE MINTED to measure it."),
  );
}

function overlapBlocks(
  { split, against, tasks, sharing, ids }: SplitOverlap,
  { domain }: TaskChoice,
): Block[] {
  const { cluster, targets } = domainNamed(domain);
  const record = targets[0].replace(/_?id$/, "") || "record";
  const shared = {
    customer: `a ${cluster}`,
    order: `${/^[aeiou]/.test(record) ? "an" : "a"} ${record}`,
    write: "an identical reference write",
    allWrites: "all their reference writes",
  };
  const rows = Object.entries(shared).map(([what, words]) => {
    const [total, named] = [sharing[what] ?? 0, ids[what] ?? []];
    const unnamed = total > named.length ? [`${total - named.length} reserved`] : [];
    return [words, String(total), [named.join(", "), ...unnamed].filter(Boolean).join(" and ")];
  });
  return section(
    `Overlap of ${split} (${count(tasks, "task")}) with ${against}`,
    table([`Shared with a ${against} task`, "Tasks", "Which"], rows),
    Boolean(sharing.customer) &&
      warning(
        `Tasks that share a ${cluster} are near-copies, so ${split} is not a valid holdout for ${against}.`,
      ),
  );
}
