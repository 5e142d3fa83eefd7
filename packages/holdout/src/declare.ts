import { Refusal, someOf, type Workspace } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import {
  appendEvent,
  checkReason,
  customersById,
  holdoutsIn,
  inspectLedger,
  type TaskRef,
  taskRefs,
} from "@tauloop/tasks";
import { chooseHoldout } from "./choose.ts";
import { damageTo, verifiedLedger } from "./verify.ts";

export interface DeclareRequest {
  reason: string;
  /** Task ids or customers' user ids. None means the whole holdout. */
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
  workspace: Workspace,
  development: Store,
  native: readonly TaskRef[],
  request: DeclareRequest,
): Declaration {
  const reason = checkReason(request.reason);
  if (request.lost) return { reason, ...lossOf(workspace, development) };
  const ledger = verifiedLedger(workspace, development);
  if (request.names.length === 0) return { reason, tasks: chooseHoldout(ledger, request.holdout).tasks };

  const known = [...holdoutsIn(ledger).flatMap(({ tasks }) => tasks), ...native];
  const named = (name: string): TaskRef[] =>
    known.filter(({ id, customer }) => [id, customer].includes(name.toLowerCase()));
  const unknown = request.names.filter((name) => named(name).length === 0);
  if (unknown.length > 0) {
    throw new Refusal({
      message: `No task has this id or customer: ${someOf(unknown)}.`,
      fix: "`tauloop holdout audit` lists the reserved tasks.",
    });
  }
  return {
    reason,
    tasks: [
      ...new Map(request.names.flatMap(named).map(({ id, customer }) => [id, { id, customer }])).values(),
    ],
  };
}

/** Nobody can say what a lost event recorded, so it counts against every holdout. */
function lossOf(workspace: Workspace, development: Store): Omit<Declaration, "reason"> {
  const lost = damageTo(workspace, development).map(({ hash }) => hash);
  if (lost.length === 0)
    throw new Refusal({ message: "The ledger is whole: no event is lost.", fix: "Leave out --lost." });
  const ledger = inspectLedger(workspace);
  const byId = Object.assign(
    {},
    ...[...ledger.ofType("reserve"), ...ledger.ofType("assessment")].map(({ tasks }) => tasks),
  );
  return { lost, tasks: taskRefs(byId) };
}

export function declare(workspace: Workspace, { tasks, ...declaration }: Declaration): void {
  appendEvent(workspace, inspectLedger(workspace), {
    type: "declare",
    tasks: customersById(tasks),
    ...declaration,
  });
}
