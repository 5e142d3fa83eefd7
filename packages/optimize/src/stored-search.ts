import { armsToContinue, compareRuns } from "@tauloop/analysis";
import { coverageOf } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { begunStep, evaluationSchema, Halted } from "./evaluator.ts";
import { winnerOf } from "./pool.ts";
import { recordedProposal, UNRECORDED } from "./proposal.ts";
import { resultOf, type SearchResult } from "./result.ts";
import { type Course, playRounds } from "./rounds.ts";
import { runOfStep, type SearchRecord } from "./search-record.ts";

export interface StoredSearch extends SearchResult {
  finished: boolean;
}

/** A search as far as it has got. Its rounds are played again on its recorded steps, without a model or Python. */
export async function readStoredSearch(store: Store, record: SearchRecord): Promise<StoredSearch> {
  const { id, settings } = record;
  const reached = <Step>(step: Step | undefined): Promise<Step> =>
    step ? Promise.resolve(step) : Promise.reject(new Halted());
  const endedUnrecorded = (round: number) =>
    !record.recordsRejections && round === settings.rounds && !store.isRunning(id) ? UNRECORDED : undefined;
  const course: Course = { pool: [], rounds: [] };
  await playRounds(
    {
      record,
      evaluate: (trial) => reached(store.entries("search-step", evaluationSchema).get(id, trial.step)),
      propose: ({ round }) => reached(recordedProposal(store, record, round) ?? endedUnrecorded(round)),
      begun: (step) => begunStep(store, record, step),
    },
    course,
  ).catch((error) => {
    if (!(error instanceof Halted)) throw error;
  });

  const fresh = ["baseline-fresh", "winner-fresh"].flatMap((step) => runOfStep(store, record, step) ?? []);
  const ids = fresh.map((run) => run.id);
  const prompt = store.jobs.runsOf(id)[0]?.setting.agentPrompt ?? "";
  const agentInstruction = /<instructions>([\s\S]*?)<\/instructions>/.exec(prompt)?.[1] ?? "";
  const remeasured = fresh.length === 2 ? compareRuns(store, ids) : undefined;
  const result = resultOf({ store, agentInstruction }, record, course, { remeasured });
  const measured =
    remeasured &&
    fresh.every((run) => coverageOf(store.outcomes(run)).pending === 0) &&
    armsToContinue(store, fresh).length === 0;
  return {
    ...result,
    finished: course.rounds.length === settings.rounds && Boolean(!winnerOf(course.pool) || measured),
  };
}
