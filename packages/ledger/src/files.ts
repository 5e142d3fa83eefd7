import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  checkFormat,
  hashJson,
  Refusal,
  readText,
  sha256,
  shortHash,
  type WorkspacePaths,
  writeJson,
} from "@tauloop/core";
import { type Envelope, eventSchema, type Fact, LEDGER_FORMAT, type LedgerEvent } from "./events.ts";
import { type Damage, LEDGER_REPAIR, Ledger } from "./ledger.ts";

const MAX_MEGABYTES = 64;

const folderOf = (workspace: WorkspacePaths): string => join(workspace.holdout, "ledger");

/** Git keeps no empty folder, so one that is absent is empty. */
export const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** The JSON in a file of `holdout/`; `undefined` if the file is gone or is no longer JSON. */
export function readCommitted(file: string): unknown {
  try {
    return JSON.parse(readText(file, MAX_MEGABYTES));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof Refusal) return undefined;
    throw error;
  }
}

export function refuseDamage(damage: readonly Damage[]): void {
  const problems = damage.map(({ problem }) => problem);
  if (problems.length > 0) throw new Refusal("damaged", problems);
}

/** Reads the ledger and reports its damage. Hashes cover values, not bytes, so git may change line ends. */
export function inspectLedger(workspace: WorkspacePaths): Ledger {
  const folder = folderOf(workspace);
  const events: LedgerEvent[] = [];
  const edited: Damage[] = [];
  for (const name of namesIn(folder).filter((name) => /^[0-9a-f]{64}\.json$/.test(name))) {
    const [hash, file] = [name.slice(0, 64), `holdout/ledger/${name}`];
    const value = readCommitted(join(folder, name));
    checkFormat(value, file, LEDGER_FORMAT);
    const event = hashJson(value) === hash ? eventSchema.safeParse(value).data : undefined;
    const message = "This ledger event was edited: its content no longer matches its name.";
    if (event) events.push({ ...event, hash });
    else edited.push({ hash, problem: { file, message, fix: LEDGER_REPAIR } });
  }
  return new Ledger(events, [...edited, ...unrecordedAggregates(workspace, events)]);
}

/** Aggregates whose `result` event is gone: the sign of an assessment that was struck from the ledger. */
function unrecordedAggregates(workspace: WorkspacePaths, events: readonly LedgerEvent[]): Damage[] {
  const recorded = events.flatMap((event) => (event.type === "result" ? shortHash(event.aggregates) : []));
  const message = "The ledger event that recorded this assessment is missing.";
  return namesIn(join(workspace.holdout, "assessments"))
    .filter((name) => /\.[0-9a-f]{12}\.json$/.test(name))
    .filter((name) => !recorded.some((hash) => name.endsWith(`.${hash}.json`)))
    .map((name) => ({
      hash: sha256(name),
      problem: { file: `holdout/assessments/${name}`, message, fix: LEDGER_REPAIR },
    }));
}

/** Refuses a ledger that is damaged or empty, since it could no longer say which tasks are reserved. */
export function readLedger(workspace: WorkspacePaths): Ledger {
  const ledger = inspectLedger(workspace);
  refuseDamage(ledger.damage);
  if (ledger.events.length > 0) return ledger;
  throw new Refusal("damaged", {
    file: "holdout/ledger",
    message: "The exposure ledger is empty, so tauloop cannot tell which tasks are reserved.",
    fix: "Restore it from git, or run `tauloop init`.",
  });
}

/** Writes an event after all that `ledger` holds. */
export function appendEvent<F extends Fact>(
  workspace: WorkspacePaths,
  ledger: Ledger,
  fact: F,
  at: string | null = new Date().toISOString(),
): F & Envelope {
  const event = { format: LEDGER_FORMAT, at, follows: ledger.heads, ...fact } as const;
  const hash = hashJson(event);
  writeJson(join(folderOf(workspace), `${hash}.json`), event);
  return { ...event, hash };
}

/** The newest events, for a run or freeze to note: the ledger's loss of one is then detected. */
export function ledgerHeads(workspace: WorkspacePaths): string[] {
  return inspectLedger(workspace).heads;
}
