import { readEpisode } from "@tauloop/analysis";
import { capitalised, type EpisodeKey, keyOf } from "@tauloop/core";
import {
  assertionsOf,
  attemptsOf,
  conversationHash,
  listAnnotations,
  listSuggestions,
  trainingBar,
} from "@tauloop/diagnosis";
import { domainNamed } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import { rowOf, type ViewOptions } from "./run-page.ts";

export type EpisodeData = ReturnType<typeof readEpisodePage>;

/** These findings are about the whole episode. Their ids name its last step, which is not at fault. */
const OF_NO_STEP = ["runtime-error", "grading-error", "unmet-assertion", "disputed-grade", "unexplained"];

export function readEpisodePage(store: Store, run: string, episode: EpisodeKey, options: ViewOptions) {
  const view = readEpisode(store, run, { ...episode, ...options });
  return {
    ...view,
    findings: view.findings.map((finding) =>
      OF_NO_STEP.includes(finding.category) ? { ...finding, step: null, steps: [] } : finding,
    ),
    /** As the run's page has it. */
    row: rowOf(view, view.annotations),
    /** The hash of the attempt on show, and of each attempt in order. */
    conversation: conversationHash(view.messages),
    attempts: attemptsOf(store, run, episode).map(({ messages }) => conversationHash(messages)),
    /** What its domain calls the group that the task belongs to, such as `Customer`. */
    cluster: capitalised(domainNamed(view.provenance.domain).cluster),
    /** Why it cannot be approved for training. */
    notForTraining: trainingBar(store, run)(episode),
    forks: store.runs
      .list()
      .flatMap(({ id, kind, fork }) =>
        kind === "fork" && fork?.run === run && keyOf(fork) === keyOf(episode) ? { id, step: fork.step } : [],
      ),
    /** The task's assertions, judged or not. */
    assertions: assertionsOf(store, run, episode.taskId),
    /** Every annotation ever made of it, oldest first. */
    history: listAnnotations(store, run, episode),
    suggestions: listSuggestions(store, run, episode),
    taxonomy: options.taxonomy.entries,
    running: store.isRunning(run),
    /** Where it left the episode that it was forked from. */
    fork: store.runs.get(run).fork,
  };
}

export type Trials = ReturnType<typeof trialsOn>[number];

/** Every finished conversation on a task, by run, with its status under the original grading. Ids repeat across domains. */
export function trialsOn(store: Store, taskId: string, domain?: string) {
  return store.runs
    .list()
    .filter(({ kind, provenance }) => kind !== "replay" && provenance.domain === domainNamed(domain).name)
    .map((run) => ({
      run: run.id,
      trials: store
        .outcomes(run)
        .filter((outcome) => outcome.taskId === taskId && outcome.ending)
        .map(({ trial, status }) => ({ trial, status })),
    }))
    .filter(({ trials }) => trials.length > 0);
}
