import { canonicalJson, ORIGINAL_GRADING, type RoleConfig, type Run, sumKnown } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { Store } from "@tauloop/store";

export interface Use {
  calls: number;
  inputTokens: number;
  outputTokens: number;
}

type Role = "agent" | "user" | "judge";

const RUNS_CONSULTED = 3;

/** A role's use in one run, summed over `episodes`. */
type Sample = Use & { run: string; episodes: number; costUsd: number | null };

/**
 * A role's mean use per episode in the latest finished runs of this domain that gave it this model, or else in the latest
 * imports. What a run paid counts only if its price was today's. An import's counts only if today's is unknown.
 */
export function earlierUse(
  store: Store,
  role: Role,
  config: RoleConfig,
  maxSteps: number,
  domain?: string,
  priced = true,
): (Use & { costUsd: number | null; runs: string[] }) | undefined {
  const runs = store.runs.list().filter(({ provenance }) => provenance.domain === domain);
  const wasCutShorter = (run: Run): boolean =>
    (run.provenance.protocol.maxSteps ?? 0) < maxSteps &&
    store.outcomes(run).some(({ ending }) => ending?.reason === "max_steps");
  const meanOf = (kind: Run["kind"], read: typeof useInRun) => {
    const samples: Sample[] = [];
    for (const run of runs.toReversed()) {
      const sample = run.kind === kind && read(store, run, role, config);
      if (sample && !wasCutShorter(run) && samples.push(sample) === RUNS_CONSULTED) break;
    }
    return samples.length > 0 ? perEpisode(samples) : undefined;
  };
  const own = meanOf("run", useInRun);
  if (own) return own;
  const imported = meanOf("import", useInImport);
  return imported && priced ? { ...imported, costUsd: null } : imported;
}

function perEpisode(samples: Sample[]) {
  const total = (key: keyof Use | "costUsd" | "episodes"): number =>
    samples.reduce((sum, sample) => sum + (sample[key] ?? 0), 0);
  const mean = (key: keyof Use | "costUsd"): number => total(key) / total("episodes");
  return {
    calls: mean("calls"),
    inputTokens: mean("inputTokens"),
    outputTokens: mean("outputTokens"),
    costUsd: samples.some(({ costUsd }) => costUsd === null) ? null : mean("costUsd"),
    runs: samples.map(({ run }) => run),
  };
}

function useInRun(store: Store, run: Run, role: Role, config: RoleConfig): Sample | undefined {
  const then = run.config?.roles[role];
  if (then?.provider !== config.provider || then.model !== config.model) return undefined;
  const usage = store.calls
    .usage({ run: run.id, grading: ORIGINAL_GRADING })
    .find((row) => row.role === role);
  if (!usage || usage.inputTokens === null || usage.outputTokens === null) return undefined;
  const outcomes = store.outcomes(run);
  // Half-finished conversations would inflate the mean.
  if (outcomes.some(({ status }) => status === "pending")) return undefined;
  const calls = usage.calls - usage.failed - usage.unanswered;
  const episodes = role === "judge" ? calls : outcomes.filter(({ ending }) => ending).length;
  const { inputTokens, outputTokens } = usage;
  const samePrice = canonicalJson(then.price ?? null) === canonicalJson(config.price ?? null);
  return episodes > 0 && calls > 0
    ? { run: run.id, episodes, calls, inputTokens, outputTokens, costUsd: samePrice ? usage.costUsd : null }
    : undefined;
}

/** `openai/gpt-4.1-2025-04-14` and `gpt-4.1` are one model. */
const bareName = (model: string): string => model.toLowerCase().replace(/^.*\/|-\d{4}-?\d\d-?\d\d$/g, "");

function useInImport(store: Store, run: Run, role: Role, { model }: RoleConfig): Sample | undefined {
  const { provenance } = run;
  if (role === "judge" || bareName(provenance[role].model ?? "") !== bareName(model)) return undefined;
  const used = store
    .outcomes(run)
    .flatMap(({ ending }) => (ending?.usage[role].inputTokens ? ending.usage[role] : []));
  if (used.length === 0) return undefined;
  return {
    run: run.id,
    episodes: used.length,
    // An import's calls are not counted.
    calls: used.length * domainNamed(provenance.domain).typicalUse[role].calls,
    inputTokens: sumKnown(used.map(({ inputTokens }) => inputTokens)) ?? 0,
    outputTokens: sumKnown(used.map(({ outputTokens }) => outputTokens ?? 0)) ?? 0,
    costUsd: sumKnown(used.map(({ costUsd }) => costUsd)),
  };
}
