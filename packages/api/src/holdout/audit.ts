import { loadCandidate } from "@tauloop/agent";
import { someOf } from "@tauloop/core";
import { type Catalogue, clusterWord } from "@tauloop/domains";
import {
  auditHoldout,
  findIdentifiers,
  intendedHoldout,
  pretrainingCaveat,
  type TaskAudit,
  tallyAudit,
  tasksOf,
  verifiedLedger,
} from "@tauloop/holdout";
import { holdoutsIn, lanesIn, withUsedCustomers } from "@tauloop/ledger";
import { type Block, listSection, table, text } from "@tauloop/render";
import { argument, path, whichHoldout } from "../fields.ts";
import { operation } from "../operation.ts";
import { describeAudit } from "../views/holdout/assessment.ts";

const RELATIONS = {
  customer: "same cluster",
  order: "same record",
  write: "identical write",
  wording: "near-identical wording",
};

export default operation({
  summary: "Say which reserved tasks nobody has seen, and scan a candidate for ids from those tasks.",
  examples: ["holdout audit", "holdout audit candidates/careful"],
  trailing: ["candidate"],
  input: { candidate: argument(path.optional(), "a candidate's folder to scan"), holdout: whichHoldout },
  async execute(scope, options) {
    const ledger = verifiedLedger(scope.workspace, scope.store);
    const { hasHoldout, reservedCustomers } = lanesIn(ledger);
    // With every holdout opened, the last one's history is still worth reading.
    const chosen = intendedHoldout(
      ledger,
      options.holdout ?? (hasHoldout ? undefined : holdoutsIn(ledger).at(-1)?.id),
    );
    const catalogue = await scope.catalogue(chosen);
    const reserved = tasksOf(scope.workspace, chosen, catalogue);
    const tasks = auditHoldout(scope.workspace, ledger, chosen, catalogue, reserved);
    const database = () => withUsedCustomers(catalogue.database, scope.workspace);
    const folder = scope.path(options.candidate);
    return {
      version: 1 as const,
      holdout: chosen.id,
      state: chosen.state,
      counts: tallyAudit(tasks),
      tasks,
      candidate: folder === undefined ? null : scan(folder, reservedCustomers, database()),
      caveat: pretrainingCaveat(reserved),
    };
  },
  view: ({ holdout: id, state, counts, tasks, candidate, caveat }) => [
    text(`Holdout ${id} (${state}): ${describeAudit(counts)}.`, "strong"),
    ...taskBlocks(tasks),
    ...(candidate ? candidateBlocks(candidate) : []),
    text(caveat, "muted"),
  ],
});

function scan(folder: string, reserved: ReadonlySet<string>, database: Catalogue["database"]) {
  const { identity, files } = loadCandidate(folder);
  return {
    name: identity.name,
    hash: identity.hash,
    /** `null` where its origin is unknown. */
    derivedFromReserved: identity.customers?.filter((customer) => reserved.has(customer)) ?? null,
    mentions: findIdentifiers(files, reserved, database),
  };
}

/** Enough for any benchmark whole. `--json` has all of a larger holdout. */
const MOST_LISTED = 120;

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
    ...(untouched.length > 0 ? [text(`Untouched: ${someOf(untouched, MOST_LISTED)}`)] : []),
  ];
}

function candidateBlocks(candidate: ReturnType<typeof scan>): Block[] {
  const { name, derivedFromReserved: derived, mentions } = candidate;
  const origin = derived?.length
    ? `It was derived from reserved ${clusterWord(derived)}s: ${someOf(derived)}.`
    : "According to its candidate.yaml, it was not derived from any reserved task.";
  return listSection(`Candidate ${name}`, [
    derived === null ? "Its origin is unknown: its candidate.yaml lists no customers." : origin,
    ...mentions.map(
      ({ file, line, identifier, customer }) =>
        `${file}:${line} mentions ${identifier}, which belongs to reserved customer ${customer}.`,
    ),
    ...(mentions.length === 0 ? ["Its files mention no id from a reserved task."] : []),
  ]);
}
