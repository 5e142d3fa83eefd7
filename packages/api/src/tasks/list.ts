import { capitalised, count } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { closedHoldouts, readLedger, type TaskListing } from "@tauloop/ledger";
import { table, text } from "@tauloop/render";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { listChosen, taskChoice } from "./choice.ts";

export default operation({
  summary: "List the tasks, and which are held out. A held-out task shows only its id and flags.",
  examples: ["tasks list", "tasks list --split dev --json"],
  input: taskChoice,
  conflicts: [["split", "minted"]],
  async execute(scope, choice): Promise<{ version: 1; tasks: TaskListing[] }> {
    const withFresh = choice.minted === undefined && (choice.split ?? "holdout").toLowerCase() === "holdout";
    const chosen = await listChosen(scope, choice);
    const listed = new Set(chosen.map(({ id }) => id));
    const { database, edited } = await scope.catalogue(choice);
    const fresh =
      withFresh && !edited
        ? reservedTasks(scope, database.domain.name).filter(({ id }) => !listed.has(id))
        : [];
    return { version: 1, tasks: [...chosen, ...fresh] };
  },
  view({ tasks }, { domain }) {
    const { writes, cluster } = domainNamed(domain);
    const reserved = tasks.filter(({ lane }) => lane === "holdout").length;
    const rows = tasks.map((task) => [
      task.id,
      task.lane,
      ...(task.lane === "dev"
        ? [
            task.customer,
            task.assertions > 0 ? "yes" : "no",
            describeWrites(task.writes.map((tool) => writes[tool]?.label ?? tool)),
          ]
        : ["", "", ""]),
      task.flags.join(", "),
    ]);
    return [
      table(["Task", "Set", capitalised(cluster), "Judged", "Reference writes", "Flags"], rows),
      text(
        `${count(tasks.length, "task")}: ${tasks.length - reserved} for development, ${reserved} reserved.`,
      ),
      text(
        "`tauloop tasks audit` explains the flags, and --json adds each development task's request.",
        "muted",
      ),
    ];
  },
});

/** From the ledger, which alone knows minted holdouts and those of spares. Neither is audited for flags here. */
function reservedTasks(scope: Scope, domain: string): TaskListing[] {
  return closedHoldouts(readLedger(scope.workspace))
    .filter((holdout) => holdout.domain === domain)
    .flatMap(({ tasks }) => tasks.map(({ id }) => ({ id, lane: "holdout", flags: [] })));
}

function describeWrites(tools: string[]): string {
  const described = [...new Set(tools)].map((tool) => {
    const times = tools.filter((other) => other === tool).length;
    return tool + (times > 1 ? ` ×${times}` : "");
  });
  return described.join(", ") || "none";
}
