import { type Annotation, type CategoryCount, evidenceOf } from "@tauloop/diagnosis";
import { type Finding, REMEDIES } from "@tauloop/domains";
import { amount, type Block, tableOf } from "@tauloop/render";

const inUngraded = ({ episodes, failed, passed }: CategoryCount): number => episodes - failed - passed;

export function findingTable(categories: CategoryCount[]): Block {
  return tableOf(categories, [
    ["Finding", ({ category }) => category],
    [
      "Category",
      ({ category, taxonomy }) => taxonomy?.replace(`/${category}`, "") ?? "(not in the taxonomy)",
    ],
    ["Evidence", ({ category }) => evidenceOf(category)],
    ["In failed episodes", ({ failed }) => amount(failed)],
    ["In passed episodes", ({ passed }) => amount(passed)],
    categories.some(inUngraded) && ["In ungraded episodes", (row) => amount(inUngraded(row))],
  ]);
}

export function describeFinding(finding: Finding, annotations: Annotation[]): string {
  const { id, category, steps, message, remedy } = finding;
  const rulings = annotations.flatMap(({ author, findings = [] }) =>
    findings
      .filter((ruling) => ruling.id === id)
      .map(({ accepted }) => `${accepted ? "accepted" : "rejected"} by ${author}`),
  );
  const where = steps.length > 0 && `${steps.length === 1 ? "step" : "steps"} ${steps.join(", ")}`;
  const tags = [where, `from ${evidenceOf(category)}`, remedy && REMEDIES[remedy], ...rulings];
  return `${id}: ${message} (${tags.filter(Boolean).join("; ")})`;
}
