import { FEWEST_CUSTOMERS } from "@tauloop/analysis";
import { canonicalJson, count, groupBy, someOf, type Task } from "@tauloop/core";
import { fingerprintOf, undeclaredWrites } from "@tauloop/domains";
import { readLanes } from "@tauloop/ledger";
import { type Block, muted, section, tableOf, warning } from "@tauloop/render";
import type { InDomain } from "../domains/locate.ts";
import type { Scope } from "../scope.ts";

export type DomainChecks = Awaited<ReturnType<typeof checkDomain>>;

const UNSTEADY = { differs: "gives another answer or state the second time", clock: "reads the clock" };

/** What the audit adds for a domain that is edited or not built in. Of a reserved task it gives the id alone. */
export async function checkDomain(scope: Scope, of: InDomain, flagged: { id: string; flags: string[] }[]) {
  const [tau2, catalogue] = [await scope.tau2(of), await scope.catalogue(of)];
  const { isReserved } = readLanes(scope.workspace);
  const flagsOf = new Map(flagged.map(({ id, flags }) => [id, flags]));
  const tasks = [...catalogue.tasks, ...catalogue.spares()].filter(({ id }) => flagsOf.has(id));
  const open = tasks.filter((task) => !isReserved(task));
  const details = open
    .filter(({ id }) => flagsOf.get(id)?.length)
    .map(async ({ id, definition }) => {
      const { raises, unsteady, broken } = await tau2.audit(definition);
      return [
        ...raises.map(({ name, message }) => `${name} raises: ${message}`),
        ...unsteady.map(({ name, reason }) => `${name} ${UNSTEADY[reason]}.`),
        ...(broken ? [broken] : []),
      ].map((message) => ({ id, message }));
    });
  const idsOf = (own: Task[]): string[] => own.map(({ id }) => id);
  const content = ({ definition }: Task): string =>
    fingerprintOf(definition) + canonicalJson({ ...definition.evaluation_criteria, actions: null });
  return {
    details: (await Promise.all(details)).flat(),
    /** Sets of tasks that have the same scenario, initial state and criteria. */
    duplicates: [...groupBy(tasks, content).values()].filter((own) => own.length > 1).map(idsOf),
    undeclaredWrites: await undeclaredWrites(await tau2.contents(), tau2),
    clusterCount: new Set(tasks.map(({ customer }) => customer)).size,
    clusters: [...groupBy(open, ({ customer }) => customer)].map(([name, own]) => ({
      name,
      tasks: idsOf(own),
    })),
  };
}

export function domainCheckBlocks({
  details,
  duplicates,
  undeclaredWrites,
  clusterCount,
  clusters,
}: DomainChecks): Block[] {
  const clean = duplicates.length + undeclaredWrites.length === 0;
  return [
    ...(clean ? [muted("No task repeats another, and no tool wrote without being marked as a write.")] : []),
    ...section(
      "Details",
      details.length > 0 &&
        tableOf(
          [...groupBy(details, ({ message }) => message)],
          [
            ["Tasks", ([, own]) => someOf([...new Set(own.map(({ id }) => id))], 6)],
            ["What happens", ([message]) => message],
          ],
        ),
      duplicates.map((ids) => warning(`These tasks are duplicates of one another: ${ids.join(", ")}.`)),
      undeclaredWrites.map((tool) =>
        warning(`${tool} changes the state, but is not declared a write tool, so grading may skip it.`),
      ),
    ),
    ...section(
      count(clusterCount, "cluster"),
      tableOf(clusters, [
        ["Cluster", ({ name }) => name],
        ["Development tasks", ({ tasks }) => someOf(tasks)],
      ]),
      clusterCount < FEWEST_CUSTOMERS &&
        warning(`A comparison needs at least ${FEWEST_CUSTOMERS} clusters for a verdict.`),
      muted(
        "Intervals and holdouts count a cluster once. A clusters.yaml in the domain's folder regroups the tasks of a domain that is not built in.",
      ),
    ),
  ];
}
