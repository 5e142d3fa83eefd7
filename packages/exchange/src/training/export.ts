import { basename, join } from "node:path";
import { count, Refusal, type WorkspacePaths } from "@tauloop/core";
import type { EpisodeDiagnosis } from "@tauloop/diagnosis";
import { readLanes, recordUse } from "@tauloop/ledger";
import type { Tau2 } from "@tauloop/tau2";
import { exactJson } from "../exact-json.ts";
import { namesFolder, writeOutput } from "../export/output.ts";
import { type ExportSource, readSource } from "../export/source.ts";
import { customersOf, type Dataset, datasetCard, labelsOf, unapprovedIn } from "./card.ts";
import { agentContext } from "./conversation.ts";
import {
  countOmissions,
  describeOmissions,
  type GradedEpisode,
  gradedEpisodes,
  type Omissions,
  type Selection,
} from "./episodes.ts";
import { demonstrations, preferences, rowOf } from "./examples.ts";

export type TrainingFormat = Dataset["kind"];

interface TrainingRequest extends Selection {
  format: TrainingFormat;
  /** A `.jsonl` file, whose card goes beside it, or a folder. */
  out: string;
}

/** What may need Python. */
interface Services {
  startTau2(): Promise<Tau2>;
  diagnose(source: ExportSource): Promise<EpisodeDiagnosis[]>;
}

/** Writes the use to the ledger and to the run's record, then the dataset and its card. */
export async function exportTrainingData(
  workspace: WorkspacePaths,
  source: ExportSource,
  request: TrainingRequest,
  { startTau2, diagnose }: Services,
  keys: readonly string[] = [],
) {
  const { format: kind, out } = request;
  const { run } = source;
  const lanes = readLanes(workspace);
  const episodes: GradedEpisode[] = [];
  for (const one of kind === "dpo" ? withForks(source) : [source]) {
    episodes.push(
      ...gradedEpisodes(one, lanes, await diagnose(one), request, isRehearsal(one) && !isRehearsal(source)),
    );
  }
  const examples = kind === "dpo" ? preferences(episodes) : demonstrations(episodes);
  const omissions = countOmissions(episodes);
  if (examples.length === 0) throw nothingToExport(kind, run.id, omissions);

  const used = examples.flatMap(({ chosen, parting }) => (parting ? [chosen, parting.rejected] : [chosen]));
  const sources = [...new Set(used.map((episode) => episode.source))];
  const context = await agentContext(run, startTau2);
  const dataset: Dataset = { kind, run, context, examples, sources, omissions, selection: request };
  const single = /\.jsonl?$/i.test(out) && !namesFolder(out);
  const [path, card] = single
    ? [out, out.replace(/\.jsonl?$/i, ".card.md")]
    : [join(out, "train.jsonl"), join(out, "README.md")];
  const files = [
    { path, chunks: linesOf(dataset) },
    { path: card, chunks: [datasetCard(dataset, basename(path))] },
  ];
  const signature = new RegExp(`^(\\{"tauloop":|---\\ntauloop: )\\{"kind":"${kind}"`);
  writeOutput({ files, signature }, () => record(workspace, source, dataset), keys);
  return {
    ...{ path, card, omissions, examples: examples.length },
    ...{ unapproved: unapprovedIn(dataset), customers: customersOf(dataset), labels: labelsOf(dataset) },
  };
}

const isRehearsal = ({ run }: ExportSource): boolean => run.provenance.labels.includes("rehearsal");

/** The run and its forks, theirs included; for a fork, also the one episode that it left. */
function withForks(source: ExportSource): ExportSource[] {
  const { store, run } = source;
  const family = [source];
  // A fork is always newer than its source.
  for (const other of store.runs.list()) {
    if (family.some((member) => member.run.id === other.fork?.run)) family.push(readSource(store, other.id));
  }
  const { fork } = run;
  if (!fork) return family;
  const parent = readSource(store, fork.run);
  const outcomes = parent.outcomes.filter(
    ({ taskId, trial }) => taskId === fork.taskId && trial === fork.trial,
  );
  return [...family, { ...parent, outcomes }];
}

function* linesOf({ examples, context, selection }: Dataset): Generator<string> {
  for (const example of examples) yield `${exactJson(rowOf(example, context, selection.keepReasoning))}\n`;
}

function record(workspace: WorkspacePaths, { store, run }: ExportSource, dataset: Dataset): void {
  const { kind, examples, sources } = dataset;
  if (!sources.every(isRehearsal)) {
    recordUse(workspace, {
      use: "training-export",
      subject: run.id,
      tasks: examples.map(({ chosen }) => chosen.task),
    });
  }
  const text = `Exported ${count(examples.length, `${kind} example`)}, ${unapprovedIn(dataset)} of them unapproved.`;
  store.runs.addEvent(run.id, { type: "note", text });
}

function nothingToExport(kind: TrainingFormat, run: string, omissions: Omissions): Refusal {
  const lack =
    kind === "sft"
      ? "has no passed episode that is eligible for training"
      : "has no usable pair. A pair is a pass and a failure that are identical up to the agent's turn that caused the failure";
  const fixes = [
    omissions.unapproved > 0 &&
      "Approve episodes in `tauloop ui` or with `tauloop annotate RUN TASK TRIAL --training approved`, or add --include-unapproved, which the dataset card will record.",
    omissions.breach > 0 && "A pass that breaks the policy is used only if a person approves it.",
    kind === "dpo" && "`tauloop fork` makes such pairs, because it continues from a failure's cause.",
  ];
  return new Refusal("no-evidence", {
    message: [`Run "${run}" ${lack}.`, ...describeOmissions(omissions)].join(" "),
    fix: fixes.filter(Boolean).join(" "),
  });
}
