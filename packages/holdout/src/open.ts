import { join, relative } from "node:path";
import { type Label, type Task, type WorkspacePaths, writeJson } from "@tauloop/core";
import { appendEvent, customersById, type Holdout, readLedger } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import { SealedStore } from "./seal/sealed-store.ts";
import { noteEvent } from "./verify.ts";

export interface Opened {
  /** The development runs that its sealed runs have become. */
  runs: string[];
  /** Assessments whose sealed store is on another machine. */
  elsewhere: string[];
  /** A minted holdout's tasks, for `tasks: { minted: FILE }`. */
  tasksFile: string | null;
}

/** Retires a holdout and copies its evidence to development. Repeating it releases whatever is still sealed here. */
export function openHoldout(
  workspace: WorkspacePaths,
  development: Store,
  minted: Task[],
  holdout: Holdout,
  reason: string,
): Opened {
  const ledger = readLedger(workspace);
  if (holdout.state !== "opened") {
    const fact = {
      type: "open",
      holdout: holdout.id,
      tasks: customersById(holdout.tasks),
      reason,
    } as const;
    noteEvent(development, appendEvent(workspace, ledger, fact));
  }
  const opened: Opened = { runs: [], elsewhere: [], tasksFile: null };
  for (const { freeze, store } of ledger
    .ofType("assessment")
    .filter((event) => event.holdout === holdout.id)) {
    const sealed = SealedStore.open(workspace, store);
    if (!sealed) opened.elsewhere.push(freeze);
    try {
      if (sealed) opened.runs.push(...release(workspace, sealed, development));
    } finally {
      sealed?.close();
    }
  }
  if (holdout.sealed === null) return opened;
  const file = join(workspace.holdout, "opened", `${holdout.id}.json`);
  writeJson(
    file,
    minted.map(({ definition }) => definition),
  );
  return { ...opened, tasksFile: relative(workspace.root, file) };
}

function release(workspace: WorkspacePaths, sealed: SealedStore, development: Store): string[] {
  const released = development.entries("released-run", z.string());
  sealed.noteLedger();
  return sealed.runs.list().map(({ events: _, ...record }) =>
    development.transaction(() => {
      const earlier = released.get(sealed.id, record.id);
      if (earlier) return earlier;
      const id = development.runs.freeId(record.id);
      const labels = [...new Set<Label>([...record.provenance.labels, "exposed"])];
      const provenance = { ...record.provenance, labels };
      development.adopt(sealed, record.id, {
        ...record,
        id,
        account: id,
        provenance,
        ledgerHeads: readLedger(workspace).heads,
      });
      released.add(sealed.id, record.id, id);
      return id;
    }),
  );
}
