import {
  type Coverage,
  type EpisodeStatus,
  FIGURE_LABELS,
  type Figure,
  type FigureLabel,
  type Identity,
  isCaution,
  labelsOf,
} from "@tauloop/core";
import {
  describeCoverage,
  describeJudge,
  describeModel,
  figureWords,
  labelWords,
  STATUS_NAMES,
  safeLine,
} from "@tauloop/render";

export function Status({ of }: { of: EpisodeStatus }) {
  return <span class={`status ${of}`}>{STATUS_NAMES[of]}</span>;
}

/** What must stand beside any reward or count of a run. */
export function Labels({ of }: { of: Identity }) {
  return <LabelTags labels={labelsOf(of)} />;
}

function LabelTags({ labels }: { labels: FigureLabel[] }) {
  return (
    <span class="tags">
      {labels.map((label) => (
        <span key={label} class={isCaution(label) ? "tag caution" : "tag"} title={FIGURE_LABELS[label]}>
          {labelWords(label)}
        </span>
      ))}
    </span>
  );
}

/** A figure with all that must be read beside it. */
export function WholeFigure({ of }: { of: Figure }) {
  const { value, uncertainty, basis } = figureWords(of);
  return (
    <>
      <b class="name">{value}</b> <LabelTags labels={of.labels} />
      <small>{uncertainty}</small>
      <small>{basis}</small>
    </>
  );
}

export function describeAgent({ agent, candidate }: Identity): string {
  return safeLine(describeModel(agent) + (candidate ? ` + ${candidate.name}` : ""));
}

/** Who played each role. */
export function Roles({ of, more = {} }: { of: Identity; more?: Record<string, string | undefined> }) {
  const rows = {
    Agent: describeAgent(of),
    User: describeModel(of.user),
    Judge: describeJudge(of.judge),
    ...more,
  };
  return (
    <dl class="roles">
      {Object.entries(rows).map(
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
  return <Meter parts={parts} full={of.planned} label={describeCoverage(of)} />;
}

/** A bar of episodes, in `parts` that are named by the class that colours them. */
export function Meter({ parts, full, label }: { parts: object; full: number; label?: string }) {
  return (
    <span class="meter" {...(label && { role: "img", "aria-label": label, title: label })}>
      {Object.entries(parts).map(([part, episodes]) => (
        <span key={part} class={part} style={{ width: `${(100 * episodes) / (full || 1)}%` }} />
      ))}
    </span>
  );
}
