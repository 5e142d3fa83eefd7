import { FEWEST_CUSTOMERS } from "@tauloop/analysis";
import { Refusal } from "@tauloop/core";
import { DEFAULT_DOMAIN } from "@tauloop/domains";
import type { Context } from "@tauloop/harness";
import { exposedCustomers, type Ledger, lanesIn } from "@tauloop/ledger";
import { auditHoldout, type TaskAudit } from "../audit/audit.ts";
import { chooseHoldout } from "../choose.ts";
import { tasksOf } from "../seal/minted.ts";
import type { ArmSetup } from "./arms.ts";
import type { Split } from "./items.ts";

const REHEARSAL_HOLDOUT = "rehearsal";

type Selection = Split & { audit: TaskAudit[]; exposed: boolean };

/** The holdout without its exposed customers, or all of it if too few others would remain. */
export function heldOutTasks(
  { workspace, catalogue }: Context,
  ledger: Ledger,
  id: string | undefined,
): Selection {
  const holdout = chooseHoldout(ledger, id, catalogue.database.domain);
  const all = tasksOf(workspace, holdout, catalogue);
  if (all.length < (catalogue.edited ? 1 : holdout.tasks.length)) {
    throw new Refusal("changed", {
      message: `The tau2 data lacks tasks that holdout "${holdout.id}" reserved.`,
      fix: "Restore the data that was in use when the holdout was reserved (see TAU2_DATA_DIR, or the domain's folder).",
    });
  }
  const looked = exposedCustomers(ledger);
  const seen = all.filter(({ customer }) => looked.has(customer));
  const clean = all.filter(({ customer }) => !looked.has(customer));
  const exposed = seen.length > 0 && new Set(clean.map(({ customer }) => customer)).size < FEWEST_CUSTOMERS;
  return {
    holdout: holdout.id,
    tasks: exposed ? all : clean,
    excluded: exposed ? [] : seen.map((task) => task.id),
    audit: auditHoldout(workspace, ledger, holdout, catalogue, all),
    exposed,
  };
}

/** Those that the config lists by id, or else all. */
export function developmentTasks({ catalogue }: Context, ledger: Ledger, { config }: ArmSetup): Selection {
  const { isReserved } = lanesIn(ledger);
  const all = catalogue.tasks.filter((task) => !isReserved(task));
  const { domain } = catalogue.database;
  if (all.length === 0) {
    throw new Refusal("reserved-tasks", {
      message: `Every ${domain.title} task is reserved, but a rehearsal can run only development tasks.`,
      fix: "Rehearse before you reserve the holdout, or rehearse on another domain.",
    });
  }
  const listed = all.filter(
    ({ id }) => (config.domain !== undefined || domain === DEFAULT_DOMAIN) && config.tasks.ids?.includes(id),
  );
  return {
    holdout: REHEARSAL_HOLDOUT,
    tasks: listed.length > 0 ? listed : all,
    excluded: [],
    audit: [],
    exposed: false,
  };
}
