import { relative, resolve, sep } from "node:path";
import { partsOf } from "@tauloop/agent";
import { checkName, hashJson, Refusal, type Task, type Workspace, writeJson } from "@tauloop/core";
import { episodeRoles, type Lab, settingsFor, usesRehearsal } from "@tauloop/harness";
import { detectableGain, FEWEST_CUSTOMERS } from "@tauloop/stats";
import {
  appendEvent,
  checkReason,
  customersById,
  exposuresOf,
  inspectLedger,
  type Ledger,
  lanesIn,
} from "@tauloop/tasks";
import { auditHoldout, type TaskAudit, tallyAudit } from "../audit/audit.ts";
import { chooseHoldout } from "../choose.ts";
import { tasksOf } from "../seal/minted.ts";
import { verifiedLedger } from "../verify.ts";
import { ARMS, type Arm, type ByArm, byArm, loadArms } from "./arms.ts";
import { type ArmBudget, budgetOf } from "./budget.ts";
import { originProblems, pairingProblems } from "./checks.ts";
import { frozenValues, type Split } from "./items.ts";
import {
  freezeNames,
  MANIFEST_FORMAT,
  type Manifest,
  manifestFile,
  rehearsalLane,
  rehearsalNames,
} from "./manifest.ts";

const REHEARSAL_HOLDOUT = "rehearsal";

export interface FreezeRequest {
  configs: ByArm<string>;
  id?: string;
  holdout?: string;
  /** Where a candidate that does not list its customers came from. */
  origin?: string;
}

export interface FreezePlan {
  manifest: Manifest;
  arms: ByArm<Arm>;
  tasks: Task[];
  budgets: ByArm<ArmBudget>;
  /** The holdout is spent, or so exposed that leaving tasks out would not help. */
  exposed: boolean;
  warnings: string[];
}

type Selection = Split & { audit: TaskAudit[]; exposed: boolean };

/** Audits the holdout and both candidates, and drafts the manifest. It calls no model and writes nothing. */
export async function planFreeze(lab: Lab, request: FreezeRequest): Promise<FreezePlan> {
  const { workspace, store, catalogue } = lab;
  const ledger = verifiedLedger(workspace, store);
  const drafts = await loadArms(lab, request.configs, ["agent", "user"]);
  const rehearsal = ARMS.some((arm) =>
    usesRehearsal(settingsFor(drafts[arm].config, ["agent", "user", "judge"])),
  );
  const selection = rehearsal
    ? developmentTasks(lab, ledger, drafts.baseline)
    : heldOutTasks(lab, ledger, request.holdout);
  const { tasks, holdout, excluded, exposed, audit } = selection;
  const arms = await loadArms(lab, request.configs, episodeRoles(tasks));
  const values = await frozenValues(lab, arms, selection);

  const { reservedCustomers } = lanesIn(ledger);
  const problems = [
    ...pairingProblems(arms, values),
    ...ARMS.flatMap((arm) => originProblems(arms[arm], reservedCustomers, catalogue.database)),
  ];
  if (problems.length > 0) throw new Refusal(problems);

  const manifest: Manifest = {
    format: MANIFEST_FORMAT,
    name: nameOf(lab, ledger, request.id, arms.candidate, rehearsal),
    createdAt: new Date().toISOString(),
    rehearsal,
    holdout,
    configs: byArm((arm) => relative(workspace.root, resolve(request.configs[arm])).replaceAll(sep, "/")),
    excluded,
    audit: tallyAudit(audit),
    declarations: ARMS.flatMap((arm) => declarationOf(arms[arm], request.origin)),
    detectableGain: detectableGain({
      customers: tasks.map(({ customer }) => customer),
      trials: arms.baseline.config.trials,
    }),
    ledgerHeads: ledger.heads,
    items: Object.fromEntries(
      Object.entries(values).map(([item, value]) => [item, { hash: hashJson(value), value }]),
    ),
  };
  const agents = byArm((arm) => hashJson([values.models[arm], arms[arm].candidate?.identity.hash]));
  const warnings = [
    ...new Set(ARMS.flatMap((arm) => arms[arm].warnings)),
    ...(agents.baseline === agents.candidate ? ["The two arms are the same agent."] : []),
  ];
  return {
    manifest,
    arms,
    tasks,
    exposed,
    warnings,
    budgets: byArm((arm) => budgetOf(store, arms[arm], tasks)),
  };
}

/** Returns the manifest's file. */
export function writeFreeze(workspace: Workspace, { manifest, tasks }: FreezePlan): string {
  const { name, holdout, rehearsal } = manifest;
  const lane = rehearsal ? rehearsalLane(workspace, name) : workspace;
  if (rehearsal)
    appendEvent(lane, inspectLedger(lane), {
      type: "reserve",
      holdout,
      sealed: null,
      tasks: customersById(tasks),
    });
  appendEvent(lane, inspectLedger(lane), {
    type: "freeze",
    freeze: name,
    holdout,
    manifest: hashJson(manifest),
  });
  writeJson(manifestFile(lane, name), manifest);
  return relative(workspace.root, manifestFile(lane, name));
}

function heldOutTasks({ workspace, catalogue }: Lab, ledger: Ledger, id: string | undefined): Selection {
  const holdout = chooseHoldout(ledger, id);
  const all = tasksOf(workspace, holdout, catalogue);
  if (all.length < holdout.tasks.length) {
    throw new Refusal({
      message: `The tau2 data lacks tasks that holdout "${holdout.id}" reserved.`,
      fix: "Go back to the data that it was reserved on (see TAU2_DATA_DIR).",
    });
  }
  const seen = all.filter(({ customer }) => exposuresOf(ledger, [customer]).length > 0);
  const clean = all.filter((task) => !seen.includes(task));
  const exposed = seen.length > 0 && new Set(clean.map(({ customer }) => customer)).size < FEWEST_CUSTOMERS;
  return {
    holdout: holdout.id,
    tasks: exposed ? all : clean,
    excluded: exposed ? [] : seen.map((task) => task.id),
    audit: auditHoldout(workspace, ledger, holdout, catalogue),
    exposed,
  };
}

/** Those that the config lists by id, or else all. */
function developmentTasks({ catalogue }: Lab, ledger: Ledger, { config }: Arm): Selection {
  const { isReserved } = lanesIn(ledger);
  const all = catalogue.tasks.filter((task) => !isReserved(task));
  const listed = all.filter(({ id }) => config.tasks.ids?.includes(id));
  return {
    holdout: REHEARSAL_HOLDOUT,
    tasks: listed.length > 0 ? listed : all,
    excluded: [],
    audit: [],
    exposed: false,
  };
}

function nameOf(
  { workspace, store }: Lab,
  ledger: Ledger,
  id: string | undefined,
  candidate: Arm,
  rehearsal: boolean,
): string {
  const used = [
    ...freezeNames(workspace),
    ...ledger.ofType("freeze").map(({ freeze }) => freeze),
    ...(rehearsal ? rehearsalNames(workspace) : []),
  ];
  // Some file systems ignore letter case.
  const taken = (name: string): boolean => used.some((other) => other.toLowerCase() === name.toLowerCase());
  if (id === undefined) return store.runs.freeId(candidate.config.name, taken);
  if (!taken(checkName(id, "a freeze"))) return id;
  throw new Refusal({
    message: `A freeze named "${id}" already exists, and a freeze is never changed.`,
    fix: "Choose another --id.",
  });
}

function declarationOf({ candidate }: Arm, origin: string | undefined): string[] {
  if (!candidate || partsOf(candidate.files).complete) return [];
  const account = origin === undefined ? "" : ` Its declared origin: ${checkReason(origin)}`;
  return [
    `The origin of "${candidate.identity.name}" is unknown: it does not list all the customers it was derived from. It is frozen on the declaration that no reserved task informed it.${account}`,
  ];
}
