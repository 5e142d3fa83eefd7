import type { DomainRef, WorkspacePaths } from "@tauloop/core";
import { type Catalogue, chooseClusters, domainOfCluster } from "@tauloop/domains";
import { customersById, type Fact, type TaskRef, taskRefs } from "../events.ts";
import { appendEvent, inspectLedger, readLedger } from "../files.ts";
import type { Ledger } from "../ledger.ts";
import { clusterNames } from "./spares.ts";

const NATIVE_HOLDOUT = "native";

export interface Holdout extends DomainRef {
  id: string;
  domain: string;
  tasks: TaskRef[];
  /** The hash of a minted holdout's sealed tasks; `null` for native tasks. */
  sealed: string | null;
  fingerprints?: Record<string, string>;
  /** `spent` once an assessment of it has begun; `opened` once it is released to development. */
  state: "reserved" | "spent" | "opened";
}

/** Every holdout that the workspace has had, oldest first. */
export function holdoutsIn(ledger: Ledger): Holdout[] {
  const saw = (type: "assessment" | "open", id: string): boolean =>
    ledger.ofType(type).some(({ holdout }) => holdout === id);
  return ledger.ofType("reserve").map(({ holdout: id, tasks, sealed, domainSource, fingerprints }) => ({
    id,
    domain: domainOfCluster(Object.values(tasks)[0] ?? "").name,
    domainSource,
    fingerprints,
    tasks: taskRefs(tasks),
    sealed,
    state: saw("open", id) ? "opened" : saw("assessment", id) ? "spent" : "reserved",
  }));
}

/** The holdouts whose tasks development may not use. */
export const closedHoldouts = (ledger: Ledger): Holdout[] =>
  holdoutsIn(ledger).filter(({ state }) => state !== "opened");

/** Which tasks development may use. */
export interface Lanes {
  hasHoldout: boolean;
  /** The customers of every holdout that has not been opened, minted ones included. */
  reservedCustomers: ReadonlySet<string>;
  /** Goes by customer, so it also covers minted tasks and those of other tau2 releases. */
  isReserved(task: TaskRef): boolean;
}

export function lanesIn(ledger: Ledger): Lanes {
  const closed = closedHoldouts(ledger);
  const reservedCustomers = new Set(closed.flatMap(({ tasks }) => tasks.map(({ customer }) => customer)));
  const namesOf = clusterNames(ledger);
  return {
    hasHoldout: closed.length > 0,
    reservedCustomers,
    isReserved: (task) => namesOf(task).some((name) => reservedCustomers.has(name)),
  };
}

export function readLanes(workspace: WorkspacePaths): Lanes {
  return lanesIn(readLedger(workspace));
}

/** Reserves the native holdout, or records that there is none. Existing lanes are left alone. */
export function initLanes(
  workspace: WorkspacePaths,
  catalogue: Pick<Catalogue, "tasks">,
  { holdout }: { holdout: boolean },
): Lanes {
  const ledger = inspectLedger(workspace);
  if (ledger.events.length === 0 && ledger.damage.length === 0) {
    const first: Fact = holdout
      ? {
          type: "reserve",
          holdout: NATIVE_HOLDOUT,
          sealed: null,
          tasks: customersById(chooseClusters(catalogue.tasks)),
        }
      : { type: "no-holdout" };
    appendEvent(workspace, ledger, first, null);
  }
  return readLanes(workspace);
}
