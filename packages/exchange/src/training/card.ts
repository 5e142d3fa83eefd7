import { partsOf } from "@tauloop/agent";
import {
  capitalised,
  compareIds,
  count,
  describeBuild,
  LABELS,
  type Label,
  type Run,
  shortHash,
} from "@tauloop/core";
import { clusterWord, domainNamed } from "@tauloop/domains";
import { type Block, type Fact, facts, heading, list, text, toMarkdown } from "@tauloop/render";
import { describeJudge, type ExportSource } from "../export/source.ts";
import type { AgentContext } from "./conversation.ts";
import { describeOmissions, type Omissions, reasoningOf, type Selection } from "./episodes.ts";
import { DATASET_FORMAT, type Example } from "./examples.ts";

/** What a dataset is made of. */
export interface Dataset {
  kind: "sft" | "dpo";
  run: Run;
  context: AgentContext;
  examples: Example[];
  /** The runs that gave an episode. */
  sources: ExportSource[];
  omissions: Omissions;
  selection: Selection;
}

export const unapprovedIn = ({ examples }: Dataset): number =>
  examples.filter(({ chosen }) => chosen.approvedBy.length === 0).length;

export const labelsOf = ({ sources }: Dataset): Label[] => [
  ...new Set(sources.flatMap(({ run }) => run.provenance.labels)),
];

/** Those of its tasks, and those that the candidates who wrote its episodes were derived from. */
export function customersOf({ examples, sources }: Dataset): string[] {
  const inherited = sources.flatMap(({ run }) => run.provenance.candidate?.customers ?? []);
  // A task that names nobody has no user id to list.
  const own = examples
    .map(({ chosen }) => chosen.task.customer)
    .filter((customer) => !customer.startsWith("task "));
  return [...new Set([...own, ...inherited])].sort();
}

/** A candidate may list some customers and still descend from one that lists none. */
const hasUnknownAncestor = ({ candidate, provenance }: Run): boolean =>
  candidate ? !partsOf(candidate.files).complete : provenance.candidate?.customers === null;

/** A Hugging Face dataset card. Its `customers` and `unknownAncestor` lines are those of a `candidate.yaml`. */
export function datasetCard(dataset: Dataset, dataFile: string): string {
  const { kind, run, sources } = dataset;
  const metadata = {
    tauloop: { kind, format: DATASET_FORMAT, run: run.id, labels: labelsOf(dataset) },
    customers: customersOf(dataset),
    unknownAncestor: sources.some((source) => hasUnknownAncestor(source.run)),
    configs: [{ config_name: "default", data_files: dataFile }],
  };
  const lines = Object.entries(metadata).map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`);
  const title = `tau2 ${domainNamed(run.provenance.domain).title} ${kind.toUpperCase()} data from run ${run.id}`;
  return `---\n${lines.join("")}---\n\n${toMarkdown({ title, blocks: blocksOf(dataset) })}`;
}

function blocksOf(dataset: Dataset): Block[] {
  const { kind, examples, sources, omissions } = dataset;
  const tasks = [...new Set(examples.map(({ chosen }) => chosen.task.id))].sort(compareIds);
  const approvers = [...new Set(examples.flatMap(({ chosen }) => chosen.approvedBy))];
  const unapproved = unapprovedIn(dataset);
  const clusters = `${clusterWord(customersOf(dataset))}s`;
  const rows = kind === "sft" ? "passed episode" : "preference pair";
  return [
    text(
      `${count(examples.length, rows)} in TRL's conversational format, with tools. The user's turns are a simulator's.`,
    ),
    ...labelsOf(dataset).map((label) => text(LABELS[label], "warning")),
    heading("Selection"),
    list([
      `Approved by a person: ${examples.length - unapproved}${approvers.length > 0 ? ` (${approvers.join(", ")})` : ""}.`,
      ...(unapproved > 0 ? [`Unapproved, let in by \`--include-unapproved\`: ${unapproved}.`] : []),
      ...describeOmissions(omissions),
      ...notesOn(dataset),
    ]),
    heading("Exposure"),
    text(
      `A model trained on this is derived from these ${clusters}. List them under \`customers\` in its \`candidate.yaml\`.`,
    ),
    facts([
      [capitalised(clusters), customersOf(dataset).join(", ")],
      ["Tasks", tasks.join(", ")],
    ]),
    ...sources.flatMap(provenanceOf),
  ];
}

function notesOn({ kind, selection, examples, run, context, sources }: Dataset): string[] {
  const { withFinding, withoutFinding, keepReasoning } = selection;
  const reasoned = keepReasoning ? examples.filter(({ chosen }) => reasoningOf(chosen).size > 0).length : 0;
  const otherPrompts = sources.filter((source) => source.run.setting.agentPrompt !== run.setting.agentPrompt);
  return [
    kind === "dpo" &&
      "Each pair parts at the cause of its failure, as a person placed it or else as a program traced it.",
    withFinding && `Only passes with a finding of: ${withFinding.join(", ")}.`,
    withoutFinding && `No pass with a finding of: ${withoutFinding.join(", ")}.`,
    keepReasoning &&
      `Reasoning is kept as \`reasoning_content\`, and ${reasoned} of the ${examples.length} have any.`,
    ...otherPrompts.map(
      (source) =>
        `Run ${source.run.id} may have had another system prompt; its rows carry that of ${run.id}.`,
    ),
    context.rebuilt &&
      "The imported file has no system prompt or tools. These are the local tau2 build's, with the file's policy.",
  ].filter((note) => typeof note === "string");
}

function provenanceOf({ run, grading }: ExportSource): Block[] {
  const { agent, user, candidate, tasks, data, build } = run.provenance;
  const { fork } = run;
  const rows: Fact[] = [
    ["Made", `${run.createdAt} (${run.kind})`],
    ["Agent", [agent.provider, agent.model ?? "unknown"].filter(Boolean).join(" / ")],
    ["Candidate", candidate ? `${candidate.name} (${shortHash(candidate.hash)})` : "none"],
    ["User simulator", [user.provider, user.model ?? "unknown"].filter(Boolean).join(" / ")],
    ["Grading", `${grading.id} (${grading.source}); judge ${describeJudge(grading)}`],
    ["Task set", `${tasks.selection} (${shortHash(tasks.hash)})`],
    ["Data", data ? shortHash(data.hash) : "unknown"],
    ["tau2 build", describeBuild(build)],
    ["Notes on the agent", agent.notes.length > 0 && agent.notes.join(" ")],
    [
      "Forked from",
      fork && `${fork.run} at step ${fork.step}${fork.edit === undefined ? "" : ", which was edited"}`,
    ],
  ];
  return [heading(`Provenance of run ${run.id}`), facts(rows)];
}
