import {
  describeCoverage,
  describeJudge,
  describeModel,
  type Identity,
  STATUS_NAMES,
} from "@tauloop/analysis";
import { type Coverage, type EpisodeStatus, LABELS } from "@tauloop/core";
import { safeLine } from "@tauloop/render";

export function Status({ of }: { of: EpisodeStatus }) {
  return <span class={`status ${of}`}>{STATUS_NAMES[of]}</span>;
}

/** What must stand beside any score or reward of a run. */
export function Labels({ of: { labels, judge } }: { of: Identity }) {
  return (
    <span class="tags">
      {labels.map((label) => (
        <span
          key={label}
          class={label === "custom" || label === "imported" ? "tag" : "tag caution"}
          title={LABELS[label]}
        >
          {label === "exposed" ? LABELS.exposed : label}
        </span>
      ))}
      {judge.needed && judge.variant && (
        <span
          class="tag caution"
          title={`The judge is ${describeJudge(judge)}, where tau2's own is GPT-4.1.`}
        >
          judge variant
        </span>
      )}
    </span>
  );
}

export function describeAgent({ agent, candidate }: Identity): string {
  return safeLine(describeModel(agent) + (candidate ? ` + ${candidate.name}` : ""));
}

/** Who played each role. */
export function Roles({
  of,
  more = [],
}: {
  of: Identity;
  more?: [label: string, value: string | undefined][];
}) {
  const rows = [
    ["Agent", describeAgent(of)],
    ["User", describeModel(of.user)],
    ["Judge", describeJudge(of.judge)],
    ...more,
  ];
  return (
    <dl class="roles">
      {rows.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{safeLine(value)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function Progress({ of }: { of: Coverage }) {
  const parts = {
    passed: of.passed,
    failed: of.failed,
    execution_error: of.executionErrors + of.gradingErrors,
  };
  return (
    <span class="meter" role="img" aria-label={describeCoverage(of)} title={describeCoverage(of)}>
      {Object.entries(parts).map(([status, episodes]) => (
        <span key={status} class={status} style={{ width: `${(100 * episodes) / of.planned}%` }} />
      ))}
    </span>
  );
}
