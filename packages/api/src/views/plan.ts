import { ASSUMED_BASELINE, count, describeBuild, groupBy, LABELS, shortHash } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  type Column,
  describeCaps,
  dollars,
  type Fact,
  facts,
  percent,
  tableOf,
  text,
} from "@tauloop/render";
import type { RunPlan } from "../runs/run-preview.ts";
import { describeUse, warningBlocks } from "./shared.ts";

const EXPECTED_COLUMNS: Column<Pick<RunPlan, "expected">>[] = [
  ["Calls", ({ expected }) => amount(expected.calls)],
  ["Cost", ({ expected }) => dollars(expected.costUsd)],
];

export function planBlocks(plan: RunPlan): Block[] {
  const { name, taskIds, customers, trials, limits, provenance, roles } = plan;
  const { candidate } = provenance;
  const { episodes, expected, worstCase, baseline, variants = [] } = plan;
  const arms = plan.cells ?? (baseline && [baseline, ...variants]);
  const notes = (["agent", "user"] as const).flatMap((role) =>
    provenance[role].notes.map((note) => `${role}: ${note}`),
  );
  const helpers = Object.entries(provenance.helpers ?? {}).map(
    ([helper, { model }]) => `${helper} (${model})`,
  );
  const { title, cluster } = domainNamed(provenance.domain);
  const rows: Fact[] = [
    ["Domain", title],
    ["Tasks", `${taskIds.length} (${provenance.tasks.selection}) of ${count(customers, cluster)}`],
    ["Episodes", `${amount(episodes)}, in ${count(trials, "trial")} with seed ${provenance.protocol.seed}`],
    ["Candidate", candidate && !arms && `${candidate.name} (${shortHash(candidate.hash)})`],
    ["Helpers", helpers.length > 0 && `${helpers.join(", ")}; under the caps, and in no estimate`],
    ["Parameters", notes.length > 0 && notes.join("\n")],
    ["tau2", describeBuild(provenance.build)],
    ["Expected", describeUse(expected)],
    ["Worst case", describeUse(worstCase)],
    ["Caps", describeCaps(limits) + (arms ? `, for all ${count(arms.length, "arm")}` : "")],
    ["Can detect", describeGain(plan.detectableGain, provenance.domain)],
    ["Leaderboard", describeCaveats(arms ?? [plan])],
  ];
  return [
    text(`Plan for ${name}`, "strong"),
    ...warningBlocks(provenance.labels.map((label) => LABELS[label])),
    facts(rows),
    arms
      ? tableOf(arms, [
          ["Arm", ({ name }) => name],
          ["Agent", ({ agent }) => agent],
          ["User", ({ user }) => user],
          ["Changes", ({ changes }) => changes.join(", ")],
          ["To run", ({ episodes }) => amount(episodes)],
          ...EXPECTED_COLUMNS,
          ["", ({ run }) => (run ? `kept: ${run}` : "")],
        ])
      : tableOf(roles, [
          ["Role", ({ role }) => role],
          ["Model", ({ provider, model }) => `${provider}: ${model}`],
          ["Calls", ({ calls }) => amount(calls)],
          ["Tokens", ({ inputTokens, outputTokens }) => amount(inputTokens + outputTokens)],
          ["Cost", ({ costUsd }) => dollars(costUsd)],
          ["Estimated from", ({ from }) => from.join(", ") || "typical episodes"],
        ]),
    ...warningBlocks(plan.warnings),
  ];
}

function describeCaveats(arms: Pick<RunPlan, "name" | "leaderboardCaveats">[]): string {
  const groups = groupBy(arms, ({ leaderboardCaveats }) => leaderboardCaveats.join("; "));
  const lines = [...groups].map(([caveats, alike]) => {
    const who = groups.size > 1 ? `${alike.map(({ name }) => name).join(", ")}: ` : "";
    return who + (caveats ? `will not compare, because ${caveats}` : "will compare");
  });
  return lines.join("\n");
}

export function describeGain(gain: number | null, domain: string): string {
  return gain === null
    ? `no gain over a baseline of ${percent(ASSUMED_BASELINE)}: a comparison needs more ${domainNamed(domain).cluster}s or trials`
    : `a gain of about ${Math.round(gain * 100)} points over a baseline of ${percent(ASSUMED_BASELINE)}, four times in five`;
}
