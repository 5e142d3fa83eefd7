import { join, relative } from "node:path";
import {
  type AuditedTask,
  checkFormat,
  customersOf,
  hashJson,
  Refusal,
  type Task,
  upgradeTask,
  type WorkspacePaths,
  writeJson,
} from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import { asSpareOf, customersById, type Holdout, ledgerId, readCommitted } from "@tauloop/ledger";
import { z } from "zod";
import { ensureKey, sealingCodec } from "./key.ts";

const FORMAT = 1;
const fileSchema = z.object({ key: z.string(), sealed: z.string() });

interface Minted {
  seed: string;
  tasks: AuditedTask[];
}

const fileOf = (workspace: WorkspacePaths, id: string): string =>
  join(workspace.holdout, "minted", `${id}.json`);

/** Writes a minted holdout's seed and tasks under the seal, and returns the hash for the ledger. */
export function sealMinted(workspace: WorkspacePaths, id: string, minted: Minted): string {
  const key = ensureKey(workspace);
  const sealed = sealingCodec(workspace, key).encode(JSON.stringify(minted)).toString("base64");
  const content = { format: FORMAT, key, sealed };
  writeJson(fileOf(workspace, id), content);
  return hashJson(content);
}

/** A holdout's tasks in full. Their text must stay out of every output and plain file until it is opened. */
export function tasksOf(workspace: WorkspacePaths, holdout: Holdout, catalogue: Catalogue): Task[] {
  if (holdout.sealed === null) {
    const reserved = customersById(holdout.tasks);
    const spares = catalogue.spares().map((task) => asSpareOf(holdout.id, task));
    const same = [...catalogue.tasks, ...spares].filter((task) => reserved[ledgerId(task)] === task.customer);
    if (same.length === holdout.tasks.length || !catalogue.edited) return same;
    // An edited task file may have other ids.
    const clusters = customersOf(holdout.tasks);
    return [...catalogue.tasks, ...catalogue.spares()].filter(({ customer }) => clusters.includes(customer));
  }
  const path = fileOf(workspace, holdout.id);
  const [file, value] = [relative(workspace.root, path), readCommitted(path)];
  checkFormat(value, file, FORMAT);
  if (hashJson(value) !== holdout.sealed) {
    const message = `The sealed tasks of holdout "${holdout.id}" are missing or were edited.`;
    throw new Refusal("damaged", { file, message, fix: "Restore them from git." });
  }
  const { key, sealed } = fileSchema.parse(value);
  const minted: Minted = JSON.parse(sealingCodec(workspace, key).decode(Buffer.from(sealed, "base64")));
  return minted.tasks.map((task) => upgradeTask(task) as Task);
}
