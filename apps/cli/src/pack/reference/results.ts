import { formsOf, type Schema, typeOf } from "./json-schema.ts";
import { code, page, table } from "./markdown.ts";

/** The shapes that are explained once: each has a place where it occurs, and a meaning. */
const SHAPES: Record<string, [path: string, meaning: string]> = {
  RunReport: ["report", "A run's score, coverage, cost and episodes."],
  Coverage: ["report.coverage", "How many episodes were planned, and how many have each status."],
  Figure: ["report.figures", "A score or a difference, with its interval and the counts behind it."],
  PassHatK: ["report.passHatK", "pass^k for one k: the chance that k trials of a task all pass."],
  Provenance: ["report.provenance", "What was run: the tasks, models, candidate and tau2 build."],
  Episode: ["report.episodes", "One trial of one task."],
  Comparison: ["compare", "Runs compared task by task."],
  RunPair: ["compare.comparisons", "One run compared with the baseline."],
  RunPlan: ["plan", "What a config would run, and what that would cost."],
  Diagnosis: ["diagnose", "The findings and causes in a run's episodes."],
  DiagnosedEpisode: ["diagnose.episodes", "One episode's findings and cause."],
  Finding: ["diagnose.episodes.findings", "Something that a detector found in an episode."],
  Cause: ["diagnose.episodes.cause", "The step and the party that a failure is traced to."],
  Assessment: ["holdout report", "The aggregates and the verdict of a finished assessment."],
};

/** Fields that mean the same wherever they occur. */
const COMMON: Record<string, string> = {
  run: "The run's id.",
  domain: "The domain's name.",
  taskId: "The task's id.",
  trials: "The number of trials of each task.",
  k: "The k of pass^k.",
  tasksUsed: "How many tasks the result rests on.",
  tasksDropped: "How many tasks are left out for having fewer than `k` graded trials.",
  status: "The episode's status, as [Coverage](#coverage) counts it.",
  basis:
    "`records` if it rests on tool calls and state; `text` if on a reading of what was said, which can be wrong.",
  sentence: "The verdict and its reason, in words.",
  finished: "False while the assessment is unfinished.",
  labels: "Labels that qualify the result, such as `rehearsal`.",
  warnings: "Warnings, as sentences.",
};

const INTRODUCTION = `With \`--json\`, a command prints one JSON document, and the [library](library.md)'s method of the same
name returns it. Every result has \`version: 1\`. Later releases may add fields, and rename none. A value that is unknown is
\`null\`, never 0. A field marked \`?\` may be absent. \`tauloop/schemas.json\` has every nested field's type.`;

const keysOf = (object: Schema): string[] => Object.keys(object.properties ?? {});
const linkTo = (name: string): string => `[${name}](#${name.toLowerCase()})`;

/** `root` is the content of `tauloop/schemas.json`. */
export function resultsPage(root: Schema): string {
  const objectAt = (schema: Schema, [key, ...rest]: string[]): Schema => {
    const [form = {}] = formsOf(schema, root);
    if (form.items) return objectAt(form.items as Schema, key ? [key, ...rest] : []);
    return key ? objectAt(form.properties?.[key] ?? {}, rest) : form;
  };
  const shapes = Object.entries(SHAPES).map(([name, [path, meaning]]) => {
    const object = objectAt(root, path.split("."));
    return { name, meaning, object, keys: keysOf(object) };
  });
  // Types that come from zod have no names, so a shape is known by its fields.
  const shapeIn = (object: Schema) =>
    shapes.find(({ keys }) => keys.every((key) => object.properties?.[key]));
  const ownKeysOf = (object: Schema) => keysOf(object).filter((key) => !shapeIn(object)?.keys.includes(key));

  const nameOf = (object: Schema): string => {
    const [shape, own] = [shapeIn(object), ownKeysOf(object)];
    return [shape && linkTo(shape.name), own[0] && code(`{ ${own.join(", ")} }`)]
      .filter(Boolean)
      .join(" with ");
  };
  const fieldsOf = (object: Schema, keys: string[]) =>
    keys
      .filter((key) => !["version", "dryRun"].includes(key))
      .map((key) => {
        const schema = object.properties?.[key] ?? {};
        const name = code(object.required?.includes(key) ? key : `${key}?`);
        const usual = COMMON[key] ?? shapeIn(objectAt(schema, []))?.meaning ?? "";
        return { name, type: typeOf(schema, root, nameOf), meaning: schema.description, usual };
      });
  const tableOf = (fields: ReturnType<typeof fieldsOf>): string =>
    table(
      ["Field", "Type", "Meaning"],
      fields.map(({ name, type, meaning, usual }) => [name, type, meaning ?? usual]),
    );

  const formOf = (object: Schema, place: number): string => {
    const [shape, fields] = [shapeIn(object), fieldsOf(object, ownKeysOf(object))];
    const isPreview = place > 0 && object.required?.includes("dryRun");
    const explained = isPreview ? [] : fields.filter(({ meaning }) => meaning);
    const listed = fields.filter((field) => !explained.includes(field));
    const parts = [
      ...(shape ? [`the fields of ${linkTo(shape.name)}`] : []),
      ...listed.map(({ name, type }) => (isPreview || name === "`labels`" ? name : `${name} (${type})`)),
    ];
    const opening = isPreview ? "With `--dry-run`" : place > 0 ? "Or, in other cases" : "It gives";
    const items = explained.map(({ name, type, meaning }) => `\n- ${name} (${type}): ${meaning}`);
    return `${opening}: ${parts.join(", ")}${items.length > 0 ? ", and:" : "."}${items.join("")}`;
  };

  const operations = Object.entries(root.properties ?? {}).sort(([a], [b]) => a.localeCompare(b, "en"));
  return page("Results", "the result types and their doc comments", [
    INTRODUCTION,
    "## Shared shapes",
    ...shapes.flatMap(({ name, meaning, object, keys }) => [
      `### ${name}`,
      meaning,
      tableOf(fieldsOf(object, keys)),
    ]),
    "## Each operation",
    ...operations.flatMap(([name, schema]) => [`### ${name}`, ...formsOf(schema, root).map(formOf)]),
  ]);
}
