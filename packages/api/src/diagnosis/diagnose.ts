import { findPatterns } from "@tauloop/analysis";
import { coverageOf, didYouMean, type EpisodeKey, ORIGINAL_GRADING, Refusal, type Run } from "@tauloop/core";
import {
  countSuggestions,
  currentAnnotations,
  type EpisodeDiagnosis,
  listSuggestions,
  loadTaxonomy,
  outcomeOf,
  readReplay,
  readState,
  summarise,
  type Taxonomy,
} from "@tauloop/diagnosis";
import { CATEGORIES, PARTY_NAMES } from "@tauloop/domains";
import type { z } from "zod";
import {
  caps,
  checkInput,
  config,
  described,
  expose,
  grading,
  listOf,
  oneOf,
  option,
  runArgument,
  string,
  task,
  toggle,
  wholeNumber,
} from "../fields.ts";
import type { Previewed } from "../library.ts";
import { operation, type Plan } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { diagnosisBlocks, suggestPreviewBlocks } from "../views/diagnosis.ts";
import { forkJobPreviewBlocks } from "../views/fork-job.ts";
import { diagnosed, tracedRun } from "./diagnosed.ts";
import type { ForkJobEnd, ForkJobPreview } from "./fork-job.ts";
import { planReplays } from "./replay.ts";
import { planSuggestions, type SuggestPreview } from "./suggest.ts";

export type Diagnosis = ReturnType<typeof diagnosisOf> & {
  /** After `suggest`: the failed episodes that got no usable suggestion. */
  unanswered?: (EpisodeKey & { problem: string })[];
  /** After `replay`, if any episode failed. */
  replayJob?: ForkJobEnd;
};
export type DiagnosedEpisode = Diagnosis["episodes"][number];

const options = {
  grading,
  category: option(
    "name",
    string,
    "only episodes with this kind of finding, or in this category of `taxonomy`",
  ),
  party: option("party", oneOf(PARTY_NAMES), `only failures caused by: ${PARTY_NAMES.join(", ")}`),
  all: toggle("list every episode that has findings, not just the most serious"),
  suggest: option(
    "config",
    config,
    "ask this config's analyst model why each episode failed; this calls a model",
  ),
  replay: toggle("find each failure's decisive step by rerunning it from chosen steps; this calls models"),
  config: option("config", config, "models and limits for --replay; an imported run needs this"),
  expose,
  ...caps,
};
type Input = z.input<z.ZodObject<typeof options>> & { run: string; task?: string | number; trial?: number };
/** Without `replay`, the only preview is the analyst's. */
export type DiagnoseWithAnalyst = Previewed<Input & { replay?: false }, ["run"], SuggestPreview, Diagnosis>;

const more = described(listOf(string).default([]), {
  description: "TASK [TRIAL], to see those episodes in detail; or more runs, to find shared failures",
});

export default operation({
  summary: "Find where each episode failed and who caused it, or the failures that several runs share.",
  examples: [
    "diagnose demo",
    "diagnose demo 2 1",
    "diagnose baseline careful",
    "diagnose demo --category unsupported-claim",
    "diagnose demo 6 1 --replay",
    "diagnose baseline --suggest configs/analyst.yaml --dry-run",
  ],
  arguments: ["run"],
  trailing: ["task", "trial"],
  input: { run: string, task: task.optional(), trial: wholeNumber(0).optional(), ...options },
  conflicts: [
    ["replay", "suggest"],
    ["replay", "grading"],
  ],
  formats: [],
  command: { arguments: ["run", "more"], input: { run: runArgument, more, ...options }, route },
  async plan(scope, input, call): Promise<Plan<SuggestPreview | ForkJobPreview, Diagnosis>> {
    const { task: taskId, trial, category, party, suggest } = input;
    if (input.config && !input.replay)
      throw new Refusal("invalid-option", {
        key: "config",
        message: "This option applies only to a replay.",
        fix: "Add --replay, or leave the config out.",
      });
    const run = scope.store.runs.get(input.run);
    if (taskId !== undefined) outcomeOf(scope.store, run, { taskId, trial: trial ?? 0 });
    const wanted = category === undefined ? undefined : matcher(loadTaxonomy(scope.workspace), category);
    const all = (await diagnosed(scope, run, input.grading)).episodes;
    const chosen = all.filter(
      (episode) =>
        episode.taskId === (taskId ?? episode.taskId) &&
        episode.trial === (trial ?? episode.trial) &&
        (!party || episode.cause?.party === party) &&
        (!wanted ||
          [...episode.findings.filter(({ rejected }) => !rejected), episode.cause ?? { taxonomy: null }].some(
            wanted,
          )),
    );
    const suggestions = suggest
      ? await planSuggestions(scope, call, run, chosen, { ...input, suggest })
      : undefined;
    const replays = input.replay ? await planReplays(scope, call, run, chosen, input) : undefined;
    const execute = async (): Promise<Diagnosis> => {
      const unanswered = await suggestions?.execute();
      const replayJob = await replays?.execute();
      return { ...diagnosisOf(scope, run, all, chosen, input.grading), unanswered, replayJob };
    };
    return { ...(suggestions ?? replays), execute };
  },
  preview: (preview) =>
    "analyst" in preview ? suggestPreviewBlocks(preview) : forkJobPreviewBlocks(preview),
  view: (diagnosis, { all, category, task }) => ({
    title: `Diagnosis of ${diagnosis.run}`,
    blocks: diagnosisBlocks(diagnosis, { all, category, detailed: task !== undefined }),
    exit: Boolean(diagnosis.unanswered?.length || diagnosis.replayJob?.unfinished) && "ungraded",
  }),
});

/** The words after the run are a task and a trial, or more runs. A number is always a task. */
function route({ store }: Scope, typed: Record<string, unknown>): { name: string; input: object } {
  const { run, more: words } = checkInput({ run: string, more }, typed);
  const [first, second, ...rest] = words;
  const namesRuns =
    first !== undefined &&
    !/^\d+$/.test(first) &&
    (!/^-?[\d.]+$/.test(second ?? "0") || store.runs.has(first));
  if (namesRuns) {
    const flag = ["category", "party", "suggest", "replay"].find((name) => typed[name] !== undefined);
    if (flag)
      throw new Refusal("invalid-option", { message: `--${flag} takes one run.`, fix: "Name only one." });
    return { name: "patterns", input: { runs: [run, ...words], grading: typed.grading } };
  }
  if (rest.length > 0 || !/^\d+$/.test(second ?? "0")) {
    throw new Refusal("invalid-option", {
      message: `"${words.slice(1).join(" ")}" is not a trial number.`,
      fix: "Give a run, a task and a trial (counting from 0), or give only runs.",
    });
  }
  return { name: "diagnose", input: { ...typed, task: first, trial: second && Number(second) } };
}

function diagnosisOf(
  scope: Scope,
  run: Run,
  all: EpisodeDiagnosis[],
  chosen: EpisodeDiagnosis[],
  grading = ORIGINAL_GRADING,
) {
  const { store } = scope;
  const { id } = run;
  const taxonomy = loadTaxonomy(scope.workspace);
  scope.recordLook(id);
  const { episodes, ...counts } = summarise(chosen, taxonomy);
  const suggestionsOf = byEpisode(listSuggestions(store, id));
  const annotationsOf = byEpisode(currentAnnotations(store, id));
  return {
    version: 1 as const,
    run: id,
    /** The grading that the statuses come from. */
    grading,
    labels: run.provenance.labels,
    /** The coverage of the episodes chosen. */
    coverage: coverageOf(episodes),
    ...counts,
    episodes: episodes.map((episode) => ({
      ...episode,
      /** The agent's writes, and how the end state differs from the expected one. */
      state: readState(store, id, episode) ?? null,
      /** What `--replay` found: the decisive `step`, and the passes `before` and `after` it. */
      replay: readReplay(store, id, episode),
      /** What analyst models suggested, from `--suggest`. */
      suggestions: suggestionsOf(episode),
      /** People's current annotations. */
      annotations: annotationsOf(episode),
    })),
    /** The whole run's failures, grouped by the pattern of their cause. */
    patterns: findPatterns([tracedRun(scope, run, all)]).patterns,
    /** What each analyst has suggested for the episodes chosen. It is in none of the other counts. */
    suggested: countSuggestions(episodes.flatMap(suggestionsOf)),
    /** The version of the taxonomy of failure categories. */
    taxonomyVersion: taxonomy.version,
  };
}

function byEpisode<Item extends EpisodeKey>(items: Item[]): (episode: EpisodeKey) => Item[] {
  return ({ taskId, trial }) => items.filter((item) => item.trial === trial && item.taskId === taskId);
}

function matcher(
  { entries }: Taxonomy,
  typed: string,
): (found: { category?: string; taxonomy: string | null }) => boolean {
  const name = typed
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
  const known = [...Object.keys(CATEGORIES), ...entries.map(({ id }) => id)];
  if (known.includes(name))
    return ({ category, taxonomy }) => category === name || `${taxonomy}/`.startsWith(`${name}/`);
  throw new Refusal("not-found", {
    message: `"${typed}" is neither a kind of finding nor an entry of the taxonomy.`,
    fix: `${didYouMean(name, known)}\`tauloop taxonomy\` lists the valid names.`,
  });
}
