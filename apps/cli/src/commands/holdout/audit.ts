import { loadCandidate } from "@tauloop/agent";
import { someOf } from "@tauloop/core";
import {
  auditHoldout,
  chooseHoldout,
  findIdentifiers,
  PRETRAINING_CAVEAT,
  type TaskAudit,
  tallyAudit,
  verifiedLedger,
} from "@tauloop/holdout";
import { type Block, heading, list, table, text } from "@tauloop/render";
import { type Catalogue, holdoutsIn, lanesIn } from "@tauloop/tasks";
import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { command } from "../../options.ts";
import { HOLDOUT_OPTION } from "./shared.ts";

const RELATIONS = {
  customer: "same customer",
  order: "same order",
  write: "identical write",
  wording: "near-identical wording",
};

export function registerAudit(holdout: Command, cli: Cli): void {
  const description =
    "Say which reserved tasks are untouched, and scan a candidate's folder for their identifiers.";
  command(holdout, "audit [candidate]", description, "holdout audit", "holdout audit candidates/careful")
    .option(...HOLDOUT_OPTION)
    .action(async (folder: string | undefined, options: { holdout?: string }) => {
      const ledger = verifiedLedger(cli.workspace, cli.store);
      const { hasHoldout, reservedCustomers } = lanesIn(ledger);
      // With every holdout opened, the last one's history is still worth reading.
      const chosen = chooseHoldout(
        ledger,
        options.holdout ?? (hasHoldout ? undefined : holdoutsIn(ledger).at(-1)?.id),
      );
      const catalogue = await cli.catalogue();
      const tasks = auditHoldout(cli.workspace, ledger, chosen, catalogue);
      const counts = tallyAudit(tasks);
      const candidate = folder === undefined ? null : scan(folder, reservedCustomers, catalogue);
      cli.print(
        {
          version: 1,
          holdout: chosen.id,
          state: chosen.state,
          counts,
          tasks,
          candidate,
          caveat: PRETRAINING_CAVEAT,
        },
        [
          text(`Holdout ${chosen.id} (${chosen.state}): ${describeAudit(counts)}.`, "strong"),
          ...taskBlocks(tasks),
          ...(candidate ? candidateBlocks(candidate) : []),
          text(PRETRAINING_CAVEAT, "muted"),
        ],
      );
    });
}

export function describeAudit({ untouched, exposed, related }: ReturnType<typeof tallyAudit>): string {
  return `${untouched} untouched, ${exposed} exposed, ${related} related to an exposed task`;
}

function scan(folder: string, reserved: ReadonlySet<string>, { database }: Catalogue) {
  const { identity, files } = loadCandidate(folder);
  return {
    name: identity.name,
    hash: identity.hash,
    /** `null` where its origin is unknown. */
    derivedFromReserved: identity.customers?.filter((customer) => reserved.has(customer)) ?? null,
    mentions: findIdentifiers(files, reserved, database),
  };
}

function taskBlocks(tasks: TaskAudit[]): Block[] {
  const untouched = tasks.filter(({ status }) => status === "untouched").map(({ id }) => id);
  const rows = tasks
    .filter(({ status }) => status !== "untouched")
    .map(({ id, status, exposures, relatives }) => {
      const evidence = [
        ...new Set(exposures.map(({ what }) => what)),
        ...relatives.map(
          ({ id: other, by, what }) =>
            `task ${other} (${by.map((relation) => RELATIONS[relation]).join(", ")}), exposed by ${what}`,
        ),
      ];
      return [id, status, someOf(evidence, 3)];
    });
  return [
    ...(rows.length > 0 ? [table(["Task", "Status", "Evidence"], rows)] : []),
    ...(untouched.length > 0 ? [text(`Untouched: ${untouched.join(", ")}`)] : []),
  ];
}

function candidateBlocks({ name, derivedFromReserved: derived, mentions }: ReturnType<typeof scan>): Block[] {
  const origin = derived?.length
    ? `It was derived from reserved customers: ${someOf(derived)}.`
    : "It lists no reserved customer among its sources.";
  return [
    heading(`Candidate ${name}`),
    list([
      derived === null ? "Its origin is unknown: its candidate.yaml lists no customers." : origin,
      ...mentions.map(
        ({ file, line, identifier, customer }) =>
          `${file}:${line} holds ${identifier}, of reserved customer ${customer}.`,
      ),
      ...(mentions.length === 0 ? ["Its text holds no reserved identifier."] : []),
    ]),
  ];
}
