import { type LedgerEvent, type TaskRef, taskRefs, type Use } from "../ledger/events.ts";
import type { Ledger } from "../ledger/ledger.ts";

/** One event by which somebody could have learnt about tasks. */
export interface Exposure {
  event: string;
  /** In words, such as `run "all" on 2026-03-01 (leaderboard entry)`. */
  what: string;
  tasks: TaskRef[];
}

const USES: Record<Use, string> = {
  run: "run",
  import: "import",
  optimisation: "optimisation",
  "training-export": "training export of",
  "opened-trace": "opened trace of",
  mint: "development mint",
};

/** The events that touch any of these customers, oldest first. */
export function exposuresOf(ledger: Ledger, customers: Iterable<string>): Exposure[] {
  const watched = new Set(customers);
  return ledger.events.flatMap((event) => {
    if (!("tasks" in event) || event.type === "reserve") return [];
    const tasks = taskRefs(event.tasks).filter(({ customer }) => watched.has(customer));
    const what = `${subjectOf(event)} on ${event.at?.slice(0, 10)}${event.reason ? ` (${event.reason})` : ""}`;
    return tasks.length > 0 ? [{ event: event.hash, what, tasks }] : [];
  });
}

function subjectOf(event: LedgerEvent): string {
  if (event.type === "use") return `${USES[event.use]} "${event.subject}"`;
  if (event.type === "assessment") return `assessment "${event.freeze}"`;
  return event.type === "open" ? `opening of holdout "${event.holdout}"` : "declaration";
}
