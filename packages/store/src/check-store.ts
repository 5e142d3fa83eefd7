import { existsSync } from "node:fs";
import { type Checkpoint, count, type Problem, someOf } from "@tauloop/core";
import { conversationThread } from "./calls.ts";
import { Connection } from "./connection.ts";
import { unlessDamaged } from "./damage.ts";
import { Store } from "./store.ts";

function closing<Opened extends { close(): void }, T>(opened: Opened, work: (opened: Opened) => T): T {
  try {
    return work(opened);
  } finally {
    opened.close();
  }
}

/** Reads every run of an unsealed store in full. If anything is damaged, it says so, and what can be saved. */
export function storeDamage(file: string): Problem[] {
  if (!existsSync(file)) return [];
  const sound = unlessDamaged(() =>
    closing(
      new Connection(file),
      (db) => db.get<{ quick_check: string }>("PRAGMA quick_check(1)")?.quick_check === "ok",
    ),
  );
  const runs = unlessDamaged(() =>
    closing(new Store(file), (store) =>
      store.runs.ids().map((id) => ({ id, whole: unlessDamaged(() => readWhole(store, id)) ?? false })),
    ),
  );
  const having = (whole: boolean): string[] =>
    (runs ?? []).flatMap((run) => (run.whole === whole ? run.id : []));
  const [whole, broken] = [having(true), having(false)];
  if (sound && runs && broken.length === 0) return [];

  const listed = (ids: string[], state: string): string =>
    ids.length > 0 ? ` ${count(ids.length, "run")} ${state}: ${someOf(ids, 50)}.` : "";
  const save = whole.length > 0 ? "`tauloop export RUN --format tau2` saves each whole run, and " : "";
  return [
    {
      file,
      message: `The store is damaged.${runs ? listed(broken, "cannot be read in full") + listed(whole, "can be read whole") : " Its runs cannot be listed."}`,
      fix: `Restore the store from a backup. If you have none, copy the file first; then ${save}SQLite's \`.recover\` command saves the remaining rows. holdout/ and experiments/ are stored separately.`,
    },
  ];
}

/** Reads every record of a run by its schema, and throws on damage. */
export function readWhole(store: Store, id: string, inspect?: (checkpoint: Checkpoint) => unknown): true {
  const run = store.runs.get(id);
  store.runs.tasks(id);
  store.runs.tags(id);
  const gradings = store.grades.gradings(id);
  for (const grading of gradings) store.calls.usage({ run: id, grading: grading.id });
  for (const episode of store.outcomes(run)) {
    const checkpoint = store.episodes.checkpoint(id, episode);
    if (checkpoint) inspect?.(checkpoint);
    store.episodes.errors(id, episode);
    store.calls.answers(id, conversationThread(episode.taskId, episode.trial));
    for (const grading of gradings) store.grades.get(id, grading.id, episode);
  }
  return true;
}
