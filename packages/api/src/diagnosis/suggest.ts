import { type Caps, costOf, hashJson, Refusal, type Run, shortHash } from "@tauloop/core";
import {
  ANALYST_ASKS,
  type EpisodeDiagnosis,
  loadTaxonomy,
  openQuestions,
  suggest,
} from "@tauloop/diagnosis";
import { preflightRoles } from "@tauloop/harness";
import { priceOf } from "@tauloop/models";
import type { ConfigInput } from "../fields.ts";
import { capsIn, configSource } from "../inputs.ts";
import type { Call, PreviewOf } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";

const CHARACTERS_PER_TOKEN = 3;
const REPLY_TOKENS = 1000;

export type SuggestPreview = PreviewOf<typeof planSuggestions>;

/** Plans the model's pass over the failed ones among `episodes`. It gives those left without a suggestion. */
export async function planSuggestions(
  scope: Scope,
  call: Call,
  run: Run,
  episodes: EpisodeDiagnosis[],
  input: Caps & { suggest: ConfigInput },
) {
  const { store } = scope;
  const checked = await preflightRoles(scope.env, configSource(scope, input.suggest), ["analyst"]);
  const limits = { ...checked.settings.limits, ...capsIn(input) };
  const settings = { ...checked.settings, limits };
  const { analyst } = settings.roles;
  if (!analyst)
    throw new Refusal("invalid-config", {
      key: "roles.analyst",
      message: "A model for the analyst is required.",
      fix: "Add analyst: { provider: ..., model: ... } under roles.",
    });
  const context = await scope.context(run.provenance);
  // An import does not record the agent's tools, and may lack the user's guidelines.
  const { tools, userGuidelines } = run.setting;
  const setting = {
    ...run.setting,
    tools: tools ?? (await context.tau2.describe()).tools,
    userGuidelines: userGuidelines ?? (await context.tau2.describe()).userGuidelines,
  };
  const subject = { store, run: { ...run, setting }, analyst, taxonomy: loadTaxonomy(scope.workspace) };
  const questions = openQuestions(subject, episodes);
  if (questions.length === 0 && !call.dryRun) return { preview: undefined, execute: () => [] };

  // The analyst has a budget of its own, so its calls count in no run's cost.
  const job = `${run.id}#analyst-${shortHash(hashJson(analyst))}`;
  const calls = questions.length;
  const characters = questions.reduce((sum, { prompt }) => sum + JSON.stringify(prompt).length, 0);
  const costUsd = costOf(
    priceOf(analyst, settings.providers),
    characters / CHARACTERS_PER_TOKEN,
    calls * REPLY_TOKENS,
  );
  return spend(scope, call, {
    context,
    tasks: store.runs.tasks(run.id),
    settings,
    reads: run.id,
    preview: {
      version: 1 as const,
      run: run.id,
      analyst: { provider: analyst.provider, model: analyst.model },
      expected: { calls, costUsd },
      /** If every first reply is turned down. */
      mostCalls: calls * ANALYST_ASKS,
      limits,
      spent: store.calls.spent(job),
      warnings: checked.warnings,
    },
    begin: () => ({
      id: job,
      async schedule(driver) {
        const left = await suggest(
          subject,
          questions,
          (messages, thread, position) => driver.ask("analyst", { messages }, { run: job, thread, position }),
          limits.concurrency,
        );
        // Otherwise the journal would answer the next attempt with the very replies that were turned down.
        if (!driver.stopped) for (const { key } of left) store.calls.supersede(job, key, 0);
        return left;
      },
    }),
    conclude: ({ outcome }) => outcome.map(({ taskId, trial, problem }) => ({ taskId, trial, problem })),
  });
}
