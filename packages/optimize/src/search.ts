import { compareRuns, untilDecided } from "@tauloop/analysis";
import { type Context, isFree, type JobPlan } from "@tauloop/harness";
import { recordUse } from "@tauloop/ledger";
import { begunStep, Evaluator, Halted } from "./evaluator.ts";
import type { SearchPlan } from "./plan.ts";
import { winnerOf } from "./pool.ts";
import { propose } from "./proposal.ts";
import { resultOf, type SearchResult } from "./result.ts";
import { type Course, playRounds } from "./rounds.ts";
import { addSearch, type SearchRecord } from "./search-record.ts";

/** The re-measurement stops once it rules out a gain this large. */
const LEAST_GAIN = 0.05;

/** A search as a job. Steps that it has taken before are read back, and cost nothing. */
export function searchJob(context: Context, plan: SearchPlan): JobPlan<SearchResult> {
  const { store, workspace } = context;
  const { record, models, caps, resumed } = plan;
  const { id } = record;
  const tasks = [...record.feedback, ...record.validation];
  const course: Course = { pool: [], rounds: [] };
  return {
    context,
    id,
    tasks,
    budgets: [{ account: id, settings: models, changedCaps: caps }],
    resumes: resumed ? [id] : [],
    episodesAhead: () => episodesAhead(record, course),
    async schedule(driver) {
      if (!isFree(models)) recordUse(workspace, { use: "optimisation", subject: id, tasks });
      addSearch(store, record);
      const evaluator = new Evaluator(context, driver, record);
      const { agentInstruction } = await context.tau2.describe();
      try {
        await playRounds(
          {
            record,
            evaluate: (trial) => evaluator.evaluate(trial),
            propose: (request) => propose(evaluator, request),
            begun: (step) => begunStep(store, record, step),
          },
          course,
        );
        return resultOf({ store, agentInstruction }, record, course, {
          remeasured: await remeasure(evaluator, course),
        });
      } catch (error) {
        if (!(error instanceof Halted)) driver.stopOn(error);
        return resultOf({ store, agentInstruction }, record, course, { stopped: driver.stopped });
      }
    },
  };
}

/** About this many episodes follow the round in progress, if no race stops early. */
function episodesAhead({ settings, validation, config }: SearchRecord, { rounds }: Course): number {
  const later = settings.rounds - rounds.length - 1;
  const perRound = 2 * settings.minibatch * settings.trials;
  return later < 0 ? 0 : later * perRound + 2 * validation.length * config.trials;
}

/** The races that chose the winner flatter it. These seeds chose nothing, and trials are added only while in doubt. */
async function remeasure(evaluator: Evaluator, { pool }: Course) {
  const { store } = evaluator.context;
  const { baseline, validation: tasks, config } = evaluator.record;
  const winner = winnerOf(pool);
  if (!winner) return undefined;
  const { trials, stopEarly } = config;
  const stopping = trials > 1 ? { gain: stopEarly?.gain ?? LEAST_GAIN, trials, comparisons: 1 } : undefined;
  const fresh = { tasks, draw: "fresh", trials };
  const first = await evaluator.runFor({ ...fresh, step: "baseline-fresh", candidate: baseline, stopping });
  const second = await evaluator.runFor({
    ...fresh,
    step: "winner-fresh",
    candidate: winner.candidate,
    stopping: first.stopping,
  });
  const ids = [first.id, second.id];
  await untilDecided(store)({
    get arms() {
      return ids.map((id) => store.runs.get(id));
    },
    execute: (runs, total) => evaluator.execute(runs, total),
  });
  return compareRuns(store, ids);
}
