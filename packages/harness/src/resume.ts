import { type Caps, coverageOf, distinctProblems, isOneOfManyForks, Refusal } from "@tauloop/core";
import { checkModels, type ModelSettings } from "@tauloop/models";
import type { Context } from "./context.ts";
import { runDrift } from "./drift.ts";
import { currentLimits, episodeRoles, isFree, settingsFor } from "./roles.ts";

/** What `resume` may change, on the record. */
export interface ResumeChanges {
  caps: Caps;
  /** The new total. */
  trials?: number;
}

/** Checks that the job of a run can go on under its stored configs. It changes nothing. */
export async function planResume(context: Context, id: string, { caps, trials }: ResumeChanges) {
  const { store } = context;
  const named = store.runs.get(id);
  const { account: job } = named;
  if (named.kind === "search") {
    throw new Refusal("unsupported", {
      message: `"${id}" is part of a search, and cannot be resumed on its own.`,
      fix: `Resume the search with \`tauloop optimize --resume ${job}\`.`,
    });
  }
  if (named.provenance.labels.includes("stepped")) {
    throw new Refusal("unsupported", {
      message: `Your program played the agent in "${id}", so tauloop cannot finish its conversations.`,
      fix: `\`tauloop grade ${id}\` finishes the grading, and \`tauloop env CONFIG --resume ${job}\` lets your program continue the run.`,
    });
  }
  if (isOneOfManyForks(named)) {
    throw new Refusal("unsupported", {
      message: `"${id}" is one of the forks of \`${named.kind === "replay" ? "diagnose --replay" : "fork --failures"}\`.`,
      fix: "Run that command again, with higher caps if a cap stopped it. It continues where it stopped.",
    });
  }
  const stored = store.jobs.runsOf(job);
  const tasks = store.runs.tasks(id);
  const armSettings = stored.flatMap(({ config }) =>
    config
      ? settingsFor(
          { ...config, limits: currentLimits(store, job, config.limits, caps) },
          episodeRoles(tasks),
        )
      : [],
  );
  const [first] = armSettings;
  if (!first) {
    throw new Refusal("unsupported", {
      message: `"${id}" was imported, so it cannot be resumed.`,
      fix: `To regrade it, use \`tauloop grade ${id}\`.`,
    });
  }
  store.lock(job)();
  // The baseline's, with the providers of every arm.
  const settings: ModelSettings = {
    ...first,
    providers: Object.assign({}, ...armSettings.map((arm) => arm.providers)),
  };

  const drift = (await Promise.all(stored.map((run) => runDrift(context, run)))).flat();
  if (drift.length > 0) throw new Refusal("changed", distinctProblems(drift));
  if (trials !== undefined && trials < named.trials) {
    throw new Refusal("invalid-option", {
      message: `The run already has ${named.trials} trials, and that number cannot be lowered.`,
      fix: `--trials is the new total: give more than ${named.trials}.`,
    });
  }
  const checked = armSettings.map((arm) => checkModels(arm, context.env));
  const problems = distinctProblems(checked.flatMap((arm) => arm.problems));
  if (problems.length > 0) throw new Refusal("invalid-config", problems);

  const warnings = [...new Set(checked.flatMap((arm) => arm.warnings))];
  if (store.calls.spent(job).calls >= (settings.limits.maxCalls ?? Number.POSITIVE_INFINITY)) {
    warnings.push("The cap on calls is used up, so no call will be made. Raise it with --max-calls.");
  }
  if (stored.length > 1 && (trials ?? 0) > (named.stopping?.trials ?? named.trials))
    warnings.push(
      "Adding trials beyond those planned means that a comparison needs a much smaller p-value for a new verdict.",
    );
  const runs = stored.map((run) => ({ ...run, trials: Math.max(trials ?? 0, run.trials) }));
  const coverage = coverageOf(runs.flatMap((run) => store.outcomes(run)));
  return { job, runs, tasks, coverage, settings, free: armSettings.every(isFree), warnings };
}
