import { type Report, type RoleSpend, sum } from "@tauloop/analysis";
import { count, type RunEvent } from "@tauloop/core";
import {
  amount,
  type Block,
  blocksOf,
  type Column,
  dollars,
  facts,
  labelBlocks,
  listLeaderboardCaveats,
  minuteOf,
  muted,
  section,
  tableOf,
  variantBlocks,
  warning,
} from "@tauloop/render";
import type { UsageTotal } from "@tauloop/store";
import { causeCountBlocks } from "./causes.ts";
import { provenanceFacts } from "./provenance.ts";
import { annotationBlocks, errorBlocks, findingBlocks, flagBlocks, taskBlocks } from "./report-episodes.ts";
import { faultBlocks, headlineBlock, incompleteBlocks, scoreBlocks, setAsideBlocks } from "./report-score.ts";

/** The score, with its labels, coverage and warnings. */
export function openingBlocks(report: Report): Block[] {
  return blocksOf(
    labelBlocks(report.provenance.labels),
    headlineBlock(report),
    variantBlocks([report.provenance.judge]),
    incompleteBlocks(report),
    faultBlocks(report),
    report.warnings.map(warning),
  );
}

/** `brief` leaves out the rows for single tasks. */
export function reportBlocks(report: Report, { brief = false }: { brief?: boolean } = {}): Block[] {
  return blocksOf(
    openingBlocks(report),
    scoreBlocks(report, brief),
    setAsideBlocks(report.faultsSetAside),
    errorBlocks(report),
    causeCountBlocks(report.diagnosis.causes, brief),
    findingBlocks(report, brief),
    annotationBlocks(report),
    usageBlocks(report),
    provenanceBlocks(report),
    !brief && [flagBlocks(report), taskBlocks(report)],
  );
}

const totalOf = ({ usage }: Report, key: UsageTotal): number => sum(usage.map((used) => used[key] ?? 0));

function usageBlocks(report: Report): Block[] {
  const { usage } = report;
  if (usage.length === 0) return [];
  const column = (name: string, key: UsageTotal): Column<RoleSpend> => [name, (used) => amount(used[key])];
  const journalled = usage.some(({ calls }) => calls !== null);
  return section(
    "Tokens and cost",
    tableOf(usage, [
      ["Role", ({ role }) => role],
      journalled && column("Calls", "calls"),
      journalled && column("Failed", "failed"),
      journalled && column("Truncated", "truncated"),
      column("Tokens in", "inputTokens"),
      column("Tokens out", "outputTokens"),
      // These are counted within the tokens in or out.
      totalOf(report, "cachedTokens") > 0 && column("Cache reads", "cachedTokens"),
      totalOf(report, "cacheWriteTokens") > 0 && column("Cache writes", "cacheWriteTokens"),
      totalOf(report, "reasoningTokens") > 0 && column("Reasoning", "reasoningTokens"),
      [
        "Cost",
        ({ costUsd, knownCostUsd }) =>
          costUsd === null && knownCostUsd ? `at least ${dollars(knownCostUsd)}` : dollars(costUsd),
      ],
    ]),
    unbilledBlocks(report),
  );
}

/** What the cost leaves out. */
export function unbilledBlocks(report: Report): Block[] {
  const lost = totalOf(report, "unanswered");
  const broken = totalOf(report, "cutOff");
  const reserved = totalOf(report, "reservedUsd");
  const fate = report.run.running ? "in flight" : "never answered, and may have been billed";
  return blocksOf(
    report.usage
      .filter(({ uncosted, knownCostUsd }) => uncosted && knownCostUsd)
      .map(({ role, uncosted }) =>
        muted(`The cost leaves out ${uncosted} of the ${role}'s replies, which came without their usage.`),
      ),
    broken > 0 && muted(`The cost leaves out ${count(broken, "failed call")} that may have been billed.`),
    lost > 0 && muted(`The cost leaves out ${count(lost, "call")} ${fate}.`),
    reserved > 0 &&
      muted(
        `${dollars(reserved)} is reserved for those calls, as their worst case. It counts towards the caps, but is not in the cost.`,
      ),
  );
}

export function leaderboardBlocks({ provenance: { leaderboardCaveats }, passHatK }: Report): Block[] {
  if (leaderboardCaveats.length === 0 || passHatK.length === 0) return [];
  const reasons = listLeaderboardCaveats(leaderboardCaveats);
  return [muted(`This score does not compare with the leaderboard's: ${reasons}.`)];
}

function provenanceBlocks(report: Report): Block[] {
  const { run, provenance, gradings } = report;
  const others = gradings.filter((id) => id !== provenance.grading.id);
  const date = `${run.ranAt ? `run on ${run.ranAt.slice(0, 10)}, imported ` : ""}${minuteOf(run.createdAt)}`;
  const events = run.events.map((event) => `${minuteOf(event.at)}: ${describeEvent(event)}`);
  return section(
    "Provenance",
    facts([
      ["Run", `${run.id}${run.name === run.id ? "" : ` (${run.name})`}, ${date}`],
      ...provenanceFacts(provenance),
      [
        "Gradings",
        others.length > 0 ? `${gradings.length}; --grading shows another: ${others.join(", ")}` : "1",
      ],
      ["Events", events.length > 0 && events.join("\n")],
    ]),
    leaderboardBlocks(report),
  );
}

function describeEvent(event: RunEvent): string {
  switch (event.type) {
    case "resumed":
      return "resumed";
    case "caps-changed": {
      const caps = Object.entries(event.caps).map(([cap, value]) => `${cap} ${value}`);
      return `caps changed to ${caps.join(", ")}`;
    }
    case "trials-added":
      return `trials raised to ${event.trials}`;
    case "stopped":
      return `stopped: ${event.stop.message}`;
    case "note":
      return event.text;
  }
}
