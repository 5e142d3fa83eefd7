import { BASIS_NAMES } from "@tauloop/analysis";
import { type Finding, REMEDIES } from "@tauloop/diagnosis";
import { safeLine, safeText } from "@tauloop/render";
import { Toggles } from "../shared/choice.tsx";
import type { EpisodeData } from "../shared/data.ts";
import { Diagnosing, Panel } from "../shared/screen.tsx";
import type { Annotator } from "./annotator.ts";
import { Generated, StepLinks } from "./passages.tsx";

export function Findings({ episode, annotator }: { episode: EpisodeData; annotator?: Annotator }) {
  const { findings, diagnosed } = episode;
  return (
    <Panel title="Findings" note={findings.length > 1 && "the gravest first"}>
      {findings.length === 0 && diagnosed && <p class="muted">None.</p>}
      <ul class="items">
        {findings.map((finding) => (
          <Item key={finding.id} finding={finding} annotator={annotator} />
        ))}
      </ul>
      <Diagnosing of={episode} />
    </Panel>
  );
}

function Item({ finding, annotator }: { finding: Finding; annotator?: Annotator }) {
  const { id, category, steps, message, basis, stage, remedy } = finding;
  return (
    <li>
      <div class="heading">
        <h3>{category}</h3>
        {annotator && (
          <Toggles
            label={`Your ruling on ${id}`}
            value={annotator.opinion.findings?.find((ruling) => ruling.id === id)?.accepted}
            options={[
              [true, "Accept"],
              [false, "Reject"],
            ]}
            onChoose={(accepted) => annotator.ruleOnFinding(id, accepted)}
          />
        )}
      </div>
      <p>{safeText(message)}</p>
      <span class="tags">
        <StepLinks steps={steps} />
        <span class={`tag from-${basis}`}>rests on {BASIS_NAMES[basis]}</span>
        {stage && <span class="tag">fault of {stage}</span>}
        {remedy && (
          <span class="tag" title={REMEDIES[remedy]}>
            needs {remedy}
          </span>
        )}
      </span>
    </li>
  );
}

export function Suggestions({ episode: { suggestions } }: { episode: EpisodeData }) {
  if (suggestions.length === 0) return null;
  return (
    <Panel title="A model's suggestion" note="generated text, in no count">
      <ul class="items">
        {suggestions.map(({ model, createdAt, category, hypothesis, steps }) => (
          <li key={createdAt}>
            <div class="heading">
              <h3>{category}</h3>
              <StepLinks steps={steps} />
            </div>
            <Generated>{hypothesis}</Generated>
            <span class="note">{safeLine(model)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
