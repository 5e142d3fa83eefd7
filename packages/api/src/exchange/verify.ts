import { existsSync } from "node:fs";
import { buildReport, passHatK, talliesOf } from "@tauloop/analysis";
import {
  canonicalJson,
  clip,
  count,
  coverageOf,
  type EpisodeOutcome,
  floorOf,
  hashTasks,
  isPass,
  ORIGINAL_GRADING,
  type Run,
  scoreFigure,
} from "@tauloop/core";
import type { Claim } from "@tauloop/exchange";
import {
  type Mismatch,
  mismatch,
  recheckConversation,
  recheckGrade,
  storedCandidate,
  tau2Drift,
} from "@tauloop/harness";
import { readLanes } from "@tauloop/ledger";
import { type Block, describeFigure, facts, table, text } from "@tauloop/render";
import type { Store } from "@tauloop/store";
import { argument, path, trustedDomain } from "../fields.ts";
import { type Call, operation } from "../operation.ts";
import { checkAborted } from "../perform.ts";
import type { Scope } from "../scope.ts";
import { warningBlocks } from "../views/shared.ts";
import { aliasWarnings, claimOf } from "./claims.ts";
import { openBundle, tasksHere } from "./restore.ts";

const SHOWN = 200;
const AT_ONCE = 16;

export interface Discrepancy {
  run: string;
  grading?: string;
  taskId?: string;
  trial?: number;
  what: string;
  /** As JSON, cut short. Both are `null` for a run with tasks that this workspace reserves. */
  recorded: string | null;
  recomputed: string | null;
}

/** What the checks of all runs have found so far. */
interface Tally {
  /** The first 200 of `differenceCount`. */
  differences: Discrepancy[];
  differenceCount: number;
  warnings: string[];
}

export type Verification = Awaited<ReturnType<typeof verify>>;

/** It runs none of the bundle's code, and needs no workspace. */
export default operation({
  summary: "Recompute a bundle's rewards and figures with tau2. It calls no model.",
  examples: ["verify sweep.tauloop.gz"],
  arguments: ["file"],
  input: { file: argument(path, "a file that `bundle` wrote"), domain: trustedDomain },
  execute: (scope, { file, domain }, call) => verify(scope, file, call, domain),
  view: (result) => ({ blocks: verificationBlocks(result), exit: !result.ok && "failedCheck" }),
});

async function verify(scope: Scope, file: string, call: Call, domain?: string) {
  const { staged, claims } = await openBundle(scope, file, call, domain);
  const found: Tally = { differences: [], differenceCount: 0, warnings: [] };
  const runs = [];
  for (const run of staged.runs.list()) {
    const claim = claims.find((own) => own.run === run.id);
    runs.push(await verifyRun(scope, staged, run, { claim, found, signal: call.signal }));
  }
  const warnings = [...new Set(found.warnings)];
  return { version: 1 as const, ok: found.differenceCount === 0, runs, ...found, warnings };
}

async function verifyRun(
  scope: Scope,
  store: Store,
  run: Run,
  { claim, found, signal }: { signal: AbortSignal; claim?: Claim; found: Tally },
) {
  const context = { store, tau2: await scope.tau2(run.provenance) };
  const [tasks, here] = [store.runs.tasks(run.id), await tasksHere(scope, store, run)];
  const withheld = existsSync(scope.here.holdout) && here.some(readLanes(scope.workspace).isReserved);
  const note = (mismatches: Mismatch[], place: Partial<Discrepancy> = {}): void => {
    found.differenceCount += mismatches.length;
    for (const { what, ...values } of mismatches.slice(0, Math.max(0, SHOWN - found.differences.length))) {
      const shown = withheld ? { recorded: null, recomputed: null } : excerpts(values);
      found.differences.push({ run: run.id, ...place, what, ...shown });
    }
  };
  if (run.kind === "import") {
    found.warnings.push(
      `${run.id} was imported, so it has no journal of model calls. Only its rewards are recomputed, by the tau2 in use.`,
    );
  } else {
    const drift = await tau2Drift(context, run.provenance);
    found.warnings.push(...drift.map(({ message }) => `${message} That alone may cause differences.`));
  }
  note(await setupMismatches(scope, run, tasks, here));

  const report = buildReport(store, run.id);
  const { identity } = claimOf(report);
  for (const [what, claimed] of Object.entries(claim?.identity ?? {}))
    note(mismatch(what, identity?.[what], claimed));
  found.warnings.push(...aliasWarnings(report));
  const [gradings, roles] = [store.grades.gradings(run.id), report.usage.map(({ role }) => role)];
  const byId = new Map(tasks.map((task) => [task.id, task]));
  const counts = { conversations: 0, grades: 0 };
  const recheck = async (outcome: EpisodeOutcome): Promise<EpisodeOutcome> => {
    const key = { taskId: outcome.taskId, trial: outcome.trial };
    const [task, checkpoint] = [byId.get(key.taskId), store.episodes.checkpoint(run.id, key)];
    if (!task || !checkpoint) {
      note(mismatch("reward", outcome.reward, null), key);
      return outcome.reward === null ? outcome : { ...outcome, status: "pending" };
    }
    const episode = { context, run, task, key, checkpoint };
    if (run.kind !== "import") note(await recheckConversation(episode, roles), key);
    counts.conversations++;
    let { status } = outcome;
    for (const grading of gradings) {
      const grade = store.grades.get(run.id, grading.id, key);
      if (!grade || grade.reward === null) continue;
      const { reward, mismatches } = await recheckGrade(episode, grading, grade);
      note(mismatches, { ...key, grading: grading.id });
      counts.grades++;
      if (grading.id === ORIGINAL_GRADING)
        status = reward === null ? "grading_error" : isPass(reward) ? "passed" : "failed";
    }
    return { ...outcome, status };
  };
  const [stored, outcomes] = [store.outcomes(run), [] as EpisodeOutcome[]];
  for (let start = 0; start < stored.length; start += AT_ONCE) {
    checkAborted(signal);
    outcomes.push(...(await Promise.all(stored.slice(start, start + AT_ONCE).map(recheck))));
  }

  const [coverage, tallies] = [coverageOf(outcomes), talliesOf(here, outcomes)];
  const scores = report.passHatK.map(({ k }) => passHatK(tallies, k));
  const rounded = (value: unknown): unknown =>
    JSON.parse(
      JSON.stringify(value ?? null, (_, own) =>
        typeof own === "number" ? Number(own.toPrecision(10)) : own,
      ),
    );
  note([
    ...mismatch("coverage", claim?.coverage, coverage),
    ...mismatch("cost", rounded(claim?.costUsd), rounded(report.costUsd)),
    ...scores.flatMap(({ k, estimate, interval, bounds }) =>
      mismatch(`pass^${k}`, rounded(claim?.passHatK[k - 1]), rounded({ k, estimate, interval, bounds })),
    ),
  ]);
  const basis = { name: run.id, provenance: report.provenance, coverage, doNothingFloor: floorOf(tasks) };
  const figures = scores.map((score) => scoreFigure(score, basis));
  // These come from the recomputed rewards of the original grading. A run with reserved tasks shows none.
  return { run: run.id, ...counts, recomputed: withheld ? null : { coverage, figures } };
}

type Tasks = Awaited<ReturnType<typeof tasksHere>>;

/** Whether the tasks and the candidate are what the run's identity says, and native tasks are tau2's. */
async function setupMismatches(scope: Scope, run: Run, tasks: Tasks, here: Tasks): Promise<Mismatch[]> {
  const { tasks: named, candidate, labels } = run.provenance;
  const catalogue = await scope.catalogue(run.provenance);
  const native = run.kind !== "import" && !labels.includes("minted");
  const own = (id: string) =>
    catalogue.tasks.find((task) => task.id === id) ?? catalogue.spares().find((task) => task.id === id);
  return [
    ...mismatch("the tasks' hash", named.hash, hashTasks(tasks)),
    ...tasks.flatMap((task, place) => [
      ...mismatch(`the customer of task ${task.id}`, task.customer, here[place]?.customer),
      ...(native
        ? mismatch(
            `the definition of task ${task.id}`,
            hashTasks([task]),
            hashTasks([own(task.id) ?? []].flat()),
          )
        : []),
    ]),
    ...(run.kind === "import"
      ? []
      : mismatch("the candidate's hash", candidate?.hash, storedCandidate(run)?.identity.hash)),
  ];
}

/** Two long values, each from just before the first character in which they differ. */
function excerpts({
  recorded,
  recomputed,
}: Omit<Mismatch, "what">): Pick<Discrepancy, "recorded" | "recomputed"> {
  const [one, other] = [canonicalJson(recorded), canonicalJson(recomputed)];
  let same = 0;
  while (same < one.length && one[same] === other[same]) same++;
  const from = (text: string): string => clip(same > 100 ? `…${text.slice(same - 40)}` : text, 200);
  return { recorded: from(one), recomputed: from(other) };
}

function verificationBlocks({ ok, runs, differences, differenceCount, warnings }: Verification): Block[] {
  const rows = differences.map(({ run, grading, taskId, trial, what, recorded, recomputed }) => [
    [run, taskId !== undefined && `task ${taskId}, trial ${trial}`, grading && `grading ${grading}`]
      .filter(Boolean)
      .join(", "),
    ...[what, recorded ?? "withheld", recomputed ?? "withheld"],
  ]);
  const shown = differenceCount > rows.length ? `, of which these are the first ${rows.length}` : "";
  return [
    facts(
      runs.map(({ run, conversations, grades, recomputed }) => {
        const [figure] = recomputed?.figures ?? [];
        const score = figure
          ? `\npass^1 ${describeFigure(figure)}`
          : recomputed
            ? ""
            : "\nIts scores are withheld: it has tasks that this workspace reserves.";
        return [run, `${count(conversations, "conversation")} and ${count(grades, "grade")} checked${score}`];
      }),
    ),
    ...warningBlocks(warnings),
    text(
      ok
        ? "Verified: every reward and figure follows from the evidence."
        : `Not verified: ${count(differenceCount, "difference")}${shown}.`,
      "strong",
    ),
    ...(ok ? [] : [table(["Where", "What", "Recorded", "Recomputed"], rows)]),
  ];
}
