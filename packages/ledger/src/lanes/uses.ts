import { compareIds, count, Refusal, type Run, someOf, type WorkspacePaths } from "@tauloop/core";
import { customersWith, type Database } from "@tauloop/domains";
import { customersById, ledgerId, type TaskRef, type Use } from "../events.ts";
import { appendEvent, readLedger } from "../files.ts";
import type { Ledger } from "../ledger.ts";
import { lanesIn } from "./lanes.ts";

const MAX_REASON_LENGTH = 2000;

export interface TaskUse {
  use: Use;
  /** The run, search or file that uses the tasks. */
  subject: string;
  tasks: readonly TaskRef[];
  /** Why reserved tasks may be used. */
  reason?: string;
}

/** A reason as the ledger keeps it. */
export function checkReason(reason: string): string {
  const trimmed = reason.trim();
  if (trimmed.length > 0 && trimmed.length <= MAX_REASON_LENGTH) return trimmed;
  throw new Refusal("invalid-option", {
    message: trimmed ? `The reason is longer than ${MAX_REASON_LENGTH} characters.` : "The reason is empty.",
    fix: "Say why in a sentence. It stays in the ledger.",
  });
}

/** Refuses reserved tasks unless there is a reason, and writes nothing. `null` says that none can be given. */
export function checkUse(
  workspace: WorkspacePaths,
  tasks: readonly TaskRef[],
  reason?: string | null,
): { exposed: boolean } {
  return { exposed: exposingReason(readLedger(workspace), tasks, reason) !== undefined };
}

/** Writes a use to the ledger, unless it is there already. Call it before the use, and never for a rehearsal. */
export function recordUse(workspace: WorkspacePaths, { use, subject, tasks, reason: given }: TaskUse): void {
  const ledger = readLedger(workspace);
  const earlier = ledger
    .ofType("use")
    .filter((event) => event.subject === subject)
    .filter((event) => tasks.every((task) => event.tasks[ledgerId(task)] === task.customer));
  // The reason that let a run use reserved tasks also covers reading its traces.
  const standing = use === "opened-trace" ? earlier.find((event) => event.reason)?.reason : undefined;
  const reason = exposingReason(ledger, tasks, given ?? standing);
  if (tasks.length === 0 || earlier.some((event) => event.use === use && event.reason === reason)) return;
  appendEvent(workspace, ledger, { type: "use", use, subject, reason, tasks: customersById(tasks) });
}

/** Call it before showing or exporting a run's trajectories. One event covers the whole run. */
export function recordOpenedTrace(workspace: WorkspacePaths, run: Run, tasks: readonly TaskRef[]): void {
  if (run.provenance.labels.includes("rehearsal")) return;
  recordUse(workspace, { use: "opened-trace", subject: run.id, tasks });
}

/** Every customer that a use, a declaration or a holdout has named. Minting avoids them. */
export function usedCustomers(workspace: WorkspacePaths): Set<string> {
  return new Set(
    readLedger(workspace).events.flatMap((event) => ("tasks" in event ? Object.values(event.tasks) : [])),
  );
}

/** The database, knowing also who every generated customer on the ledger is, a sealed holdout's included. */
export function withUsedCustomers(database: Database, workspace: WorkspacePaths): Database {
  return { ...database, customers: customersWith(database, usedCustomers(workspace)) };
}

/** The reason, if the tasks need one. */
function exposingReason(
  ledger: Ledger,
  tasks: readonly TaskRef[],
  reason?: string | null,
): string | undefined {
  const reserved = [...new Set(tasks.filter(lanesIn(ledger).isReserved).map(({ id }) => id))].sort(
    compareIds,
  );
  if (reserved.length === 0) return undefined;
  if (typeof reason === "string") return checkReason(reason);
  const exposing =
    ", or add `--expose REASON` to use them anyway: the ledger records that, and they can no longer support a generalisation claim";
  throw new Refusal("reserved-tasks", {
    message: `${count(reserved.length, "task is", "tasks are")} reserved for the holdout: ${someOf(reserved, 50)}.`,
    fix: `Use only development tasks (\`split: dev\`)${reason === null ? "" : exposing}. For plain benchmarking, make a workspace with \`tauloop init --no-holdout\`.`,
  });
}
