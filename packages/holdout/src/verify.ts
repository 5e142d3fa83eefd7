import { type Problem, Refusal, type Workspace } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { type Damage, inspectLedger, type Ledger, readLedger } from "@tauloop/tasks";
import { notedHeads } from "./freeze/manifest.ts";
import { sealedNotes } from "./seal/sealed-store.ts";

/** Every event that was edited, or is gone although another event, a freeze, a run or a sealed store refers to it. */
export function damageTo(workspace: Workspace, development: Store): Damage[] {
  const ledger = inspectLedger(workspace);
  const damage = [
    ...ledger.damage,
    ...notedHeads(workspace).flatMap(({ name, ledgerHeads }) =>
      ledger.missing(ledgerHeads, `freeze "${name}"`),
    ),
    ...sealedNotes(workspace).flatMap(({ freeze, ledgerHeads }) =>
      ledger.missing(ledgerHeads, `the sealed store of "${freeze}"`),
    ),
    ...development.runs.list().flatMap(({ id, ledgerHeads }) => ledger.missing(ledgerHeads, `run "${id}"`)),
  ];
  return damage.filter(({ hash }, index) => damage.findIndex((other) => other.hash === hash) === index);
}

/** The ledger, if nothing shows that part of it is lost. Every held-out command begins here. */
export function verifiedLedger(workspace: Workspace, development: Store): Ledger {
  const problems: Problem[] = damageTo(workspace, development).map(({ problem }) => problem);
  if (problems.length > 0) throw new Refusal(problems);
  return readLedger(workspace);
}
