import { detectableGain } from "@tauloop/analysis";
import { customersOf } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { SearchPlan } from "./plan.ts";
import { type Stage, workloadOf } from "./workload.ts";

export type SearchPreview = ReturnType<typeof previewSearch>;

/** What a search will do and cost. */
export function previewSearch(store: Store, plan: SearchPlan) {
  const { record, models, resumed } = plan;
  const { id, labels, settings, feedback, validation, config, baseline } = record;
  const { stages, total } = workloadOf(store, plan);
  const spent = store.calls.spent(id);
  const gain = detectableGain({
    customers: validation.map(({ customer }) => customer),
    trials: config.trials,
  });
  const warnings = [...plan.warnings, ...warningsOf(plan, total, gain)];
  const { concurrency: _, maxSteps: __, maxErrors: ___, ...caps } = { ...config.limits, ...models.limits };
  const split = { feedback: feedback.map((task) => task.id), validation: validation.map((task) => task.id) };
  return {
    version: 1 as const,
    id,
    domain: record.provenance.domain,
    resumed,
    labels,
    settings,
    split,
    stages,
    total,
    caps,
    spent,
    detectableGain: gain,
    warnings,

    baseline: baseline?.identity.name ?? null,
    models: Object.entries(models.roles).map(([role, own]) => ({ role, model: own?.model ?? "" })),
    customers: { feedback: customersOf(feedback).length, validation: customersOf(validation).length },
  };
}

function warningsOf({ record, models }: SearchPlan, total: Stage, gain: number | null): string[] {
  const { maxCalls = Infinity, maxCostUsd = Infinity } = models.limits;
  const seen = record.baseline?.identity.customers ?? [];
  return [
    (total.calls > maxCalls || (total.costUsd ?? 0) > maxCostUsd) &&
      "The cap may stop the search early. You can resume it with a higher cap.",
    gain === null &&
      "The validation tasks and trials are too few for the re-measurement to detect a gain reliably.",
    record.validation.some(({ customer }) => seen.includes(customer)) &&
      `The baseline was derived from some of the validation ${domainNamed(record.config.domain).cluster}s.`,
    record.config.matrix && "A search starts from the first cell of the config's matrix.",
    record.config.variants && "A search starts from the config's own agent, and ignores its variants.",
  ].filter((warning) => typeof warning === "string");
}
