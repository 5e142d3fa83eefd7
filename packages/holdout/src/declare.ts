import { Refusal, someOf, type WorkspacePaths } from "@tauloop/core";
import { clusterWord } from "@tauloop/domains";
import {
  appendEvent,
  checkReason,
  customersById,
  holdoutsIn,
  inspectLedger,
  ledgerId,
  type TaskRef,
  taskRefs,
} from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import { intendedHoldout } from "./choose.ts";
import { damageTo, graveDamage, noteEvent, verifiedLedger } from "./verify.ts";

export interface DeclareRequest {
  reason: string;
  /** Task ids or customers' user ids, as the ledger writes them. None means the whole holdout. */
  names: string[];
  holdout?: string;
  /** Give up on the ledger's damaged events. */
  lost?: boolean;
}

export interface Declaration {
  reason: string;
  tasks: TaskRef[];
  lost?: string[];
}

/** `native` are the catalogue's tasks, which may be declared too: they can make a reserved task related. */
export function planDeclaration(
  workspace: WorkspacePaths,
  development: Store,
  native: readonly TaskRef[],
  request: DeclareRequest,
): Declaration {
  const reason = checkReason(request.reason);
  if (request.lost) return { reason, ...lossOf(workspace, development) };
  const ledger = verifiedLedger(workspace, development);
  if (request.names.length === 0) return { reason, tasks: intendedHoldout(ledger, request.holdout).tasks };

  const known = [...holdoutsIn(ledger).flatMap(({ tasks }) => tasks), ...native];
  const named = (name: string): TaskRef[] =>
    known.filter((task) =>
      [ledgerId(task), task.customer].some((own) => own.toLowerCase() === name.toLowerCase()),
    );
  const unknown = request.names.filter((name) => named(name).length === 0);
  if (unknown.length > 0) {
    throw new Refusal("not-found", {
      message: `No task has this id or ${clusterWord(unknown)}: ${someOf(unknown)}.`,
      fix: "`tauloop holdout audit` lists the reserved tasks.",
    });
  }
  return { reason, tasks: taskRefs(customersById(request.names.flatMap(named))) };
}

/**
 * Nobody can say what a lost event recorded, so it counts against every holdout. But where only development runs
 * refer to what is lost, the store still says which of them used reserved tasks.
 */
function lossOf(workspace: WorkspacePaths, development: Store): Omit<Declaration, "reason"> {
  const ledger = inspectLedger(workspace);
  const lost = damageTo(workspace, ledger, development).map(({ hash }) => hash);
  if (lost.length === 0) {
    throw new Refusal("invalid-option", {
      message: "The ledger is complete, so there is no lost event to declare.",
      fix: "Leave out --lost.",
    });
  }
  const tasks =
    graveDamage(workspace, ledger, development).length > 0
      ? [...ledger.ofType("reserve"), ...ledger.ofType("assessment")].flatMap((event) =>
          taskRefs(event.tasks),
        )
      : development.runs
          .list()
          .filter(
            ({ provenance, ledgerHeads }) =>
              provenance.labels.includes("exposed") && ledgerHeads.some((hash) => lost.includes(hash)),
          )
          .flatMap(({ id }) => development.runs.tasks(id));
  return { lost, tasks: taskRefs(customersById(tasks)) };
}

export function declare(
  workspace: WorkspacePaths,
  development: Store,
  { tasks, ...declaration }: Declaration,
): void {
  const fact = { type: "declare", tasks: customersById(tasks), ...declaration } as const;
  noteEvent(development, appendEvent(workspace, inspectLedger(workspace), fact));
}
