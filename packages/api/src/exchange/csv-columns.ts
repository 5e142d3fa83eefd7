import { agentCalls, spreadOf, sum } from "@tauloop/analysis";
import { AXES, type EpisodeOutcome, Refusal } from "@tauloop/core";
import { readDiagnosis } from "@tauloop/diagnosis";
import { type ExportSource, readSource } from "@tauloop/exchange";
import { diagnosed } from "../diagnosis/diagnosed.ts";
import type { Scope } from "../scope.ts";

/** A matrix's name stands for its runs. */
export function sourcesOf({ store }: Scope, names: string[], grading?: string): ExportSource[] {
  const idsOf = (name: string) => (store.runs.has(name) ? name : store.jobs.named(name).map(({ id }) => id));
  return [...new Set(names.flatMap(idsOf))].map((id) => readSource(store, id, grading));
}

export const withColumns = (scope: Scope, sources: ExportSource[]) =>
  Promise.all(sources.map(async (source) => ({ ...source, more: await csvColumns(scope, source) })));

/** What a notebook groups an episode by, beyond its outcome: its setup, its latency and the cause of its failure. */
async function csvColumns(
  scope: Scope,
  { store, run, grading }: ExportSource,
): Promise<(outcome: EpisodeOutcome, place: number) => object> {
  const { episodes } = await diagnosed(scope, run, grading.id).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    scope.notice(`Some failures of ${run.id} have no cause, since it cannot be diagnosed: ${error.message}`);
    return readDiagnosis(store, run, { grading: grading.id });
  });
  const [callsOf, axes] = [agentCalls(store, run), store.jobs.axesOf(run)];
  const { domain, agent, user, candidate, protocol } = run.provenance;
  const setup = {
    domain,
    experiment: run.account,
    ...Object.fromEntries(AXES.map((axis) => [`axis_${axis}`, axes?.[axis]])),
    ...{ candidate_name: candidate?.name, agent_provider: agent.provider, agent_params: agent.params },
    ...{ user_params: user.params, seed: protocol.seed, tags: store.runs.tags(run.id).join(" ") },
  };
  return (outcome, place) => {
    const { seconds, cachedTokens, reasoningTokens } = callsOf(outcome);
    const spread = outcome.ending && spreadOf(seconds);
    const cause = episodes[place]?.cause;
    return {
      ...setup,
      agent_cached_tokens: cachedTokens,
      agent_reasoning_tokens: reasoningTokens,
      agent_replies: spread && seconds.length,
      agent_seconds: spread && Number(sum(seconds).toFixed(3)),
      reply_seconds_median: spread && Number(spread.median.toFixed(4)),
      ...{
        cause_step: cause?.step,
        cause_party: cause?.party,
        cause_kind: cause?.kind,
        cause_pattern: cause?.pattern,
      },
    };
  };
}
