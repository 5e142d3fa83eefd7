import { relative } from "node:path";
import { partsOf } from "@tauloop/agent";
import { detectableGain } from "@tauloop/analysis";
import {
  ARMS,
  checkName,
  hashJson,
  Refusal,
  type Task,
  VERSION,
  type WorkspacePaths,
  writeJson,
} from "@tauloop/core";
import { type Context, episodeRoles, settingsFor, transferWarnings, usesRehearsal } from "@tauloop/harness";
import {
  appendEvent,
  checkReason,
  customersById,
  inspectLedger,
  type Ledger,
  lanesIn,
  withUsedCustomers,
} from "@tauloop/ledger";
import { tallyAudit } from "../audit/audit.ts";
import { spareOverlap } from "../reserve.ts";
import { verifiedLedger } from "../verify.ts";
import { type ArmBudget, type ArmSetup, type ByArm, budgetOf, byArm, loadArms } from "./arms.ts";
import { domainProblems, originProblems, pairingProblems, refusePrivateFiles } from "./checks.ts";
import { committedPath, copyOf } from "./copies.ts";
import { frozenValues } from "./items.ts";
import {
  freezeNames,
  MANIFEST_FORMAT,
  type Manifest,
  manifestFile,
  rehearsalLane,
  rehearsalNames,
} from "./manifest.ts";
import { developmentTasks, heldOutTasks } from "./selection.ts";

export interface FreezeRequest {
  configs: ByArm<string>;
  id?: string;
  holdout?: string;
  /** Where a candidate that does not list its customers came from. */
  origin?: string;
}

export interface FreezePlan {
  manifest: Manifest;
  arms: ByArm<ArmSetup>;
  tasks: Task[];
  budgets: ByArm<ArmBudget>;
  /** The holdout is spent, or so exposed that leaving tasks out would not help. */
  exposed: boolean;
  warnings: string[];
}

/** Audits the holdout and both candidates, and drafts the manifest. It calls no model and writes nothing. */
export async function planFreeze(context: Context, request: FreezeRequest): Promise<FreezePlan> {
  const { workspace, store, catalogue } = context;
  const ledger = verifiedLedger(workspace, store);
  const drafts = await loadArms(context, request.configs, ["agent", "user"]);
  refusePrivateFiles(context, drafts);
  const { domain } = catalogue.database;
  const rehearsal = ARMS.some((arm) =>
    usesRehearsal(settingsFor(drafts[arm].config, ["agent", "user", "judge"])),
  );
  const selection = rehearsal
    ? developmentTasks(context, ledger, drafts.baseline)
    : heldOutTasks(context, ledger, request.holdout);
  const { tasks, holdout, excluded, exposed, audit } = selection;
  const arms = await loadArms(context, request.configs, episodeRoles(tasks));
  const values = await frozenValues(context, arms, selection);

  const { reservedCustomers } = lanesIn(ledger);
  const database = withUsedCustomers(catalogue.database, context.workspace);
  const problems = [
    ...domainProblems(arms, context),
    ...pairingProblems(arms, values),
    ...ARMS.flatMap((arm) => originProblems(arms[arm], reservedCustomers, database)),
  ];
  if (problems.length > 0) throw new Refusal("invalid-config", problems);

  const manifest: Manifest = {
    format: MANIFEST_FORMAT,
    name: nameOf(context, ledger, request.id, arms.candidate, rehearsal),
    createdAt: new Date().toISOString(),
    tauloop: VERSION,
    rehearsal,
    domain: domain.name,
    domainSource: catalogue.source,
    holdout,
    configs: byArm((arm) => committedPath(workspace, request.configs[arm])),
    copies: byArm((arm) => copyOf(workspace, arms[arm])),
    sendsSettings: true,
    excluded,
    audit: tallyAudit(audit),
    declarations: [
      ...new Set(ARMS.flatMap((arm) => declarationOf(arms[arm], request.origin))),
      ...spareOverlap(tasks, catalogue),
    ],
    detectableGain: detectableGain({
      stopEarly: arms.baseline.config.stopEarly,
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
    ...new Set(
      ARMS.flatMap((arm) => [...arms[arm].warnings, ...transferWarnings(arms[arm].candidate, domain)]),
    ),
    ...(agents.baseline === agents.candidate ? ["The baseline and the candidate are the same agent."] : []),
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
export function writeFreeze(workspace: WorkspacePaths, { manifest, tasks }: FreezePlan): string {
  const { name, holdout, rehearsal } = manifest;
  const lane = rehearsal ? rehearsalLane(workspace, name) : workspace;
  if (rehearsal)
    appendEvent(lane, inspectLedger(lane), {
      type: "reserve",
      holdout,
      sealed: null,
      tasks: customersById(tasks),
    });
  const hash = hashJson(manifest);
  appendEvent(lane, inspectLedger(lane), { type: "freeze", freeze: name, holdout, manifest: hash });
  const file = manifestFile(lane, name, hash);
  writeJson(file, manifest);
  return relative(workspace.root, file);
}

function nameOf(
  { workspace, store }: Context,
  ledger: Ledger,
  id: string | undefined,
  candidate: ArmSetup,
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
  throw new Refusal("already-exists", {
    message: `A freeze named "${id}" already exists, and a freeze cannot be changed.`,
    fix: "Choose another --id.",
  });
}

function declarationOf({ candidate }: ArmSetup, origin: string | undefined): string[] {
  if (!candidate || partsOf(candidate.files).complete) return [];
  const account = origin === undefined ? "" : ` Its declared origin: ${checkReason(origin)}`;
  return [
    `The origin of "${candidate.identity.name}" is unknown: it does not list all the customers it was derived from. It is frozen on the declaration that no reserved task informed it.${account}`,
  ];
}
