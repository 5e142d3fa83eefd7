import { minuteOf } from "@tauloop/analysis";
import { count } from "@tauloop/core";
import type { Annotation } from "@tauloop/diagnosis";
import { safeLine, safeText } from "@tauloop/render";
import type { EpisodeData } from "../shared/data.ts";
import { Panel } from "../shared/screen.tsx";
import { StepLinks } from "./passages.tsx";

/** What each person now says, and every entry that led there. */
export function History({ episode: { annotations, history } }: { episode: EpisodeData }) {
  if (history.length === 0) return null;
  return (
    <Panel title="Annotations" note={annotations.length === 0 && "none stands"}>
      <ul class="items">
        {annotations.map((one) => (
          <Entry key={one.id} of={one} />
        ))}
      </ul>
      <details>
        <summary>
          <span class="fold">history of {count(history.length, "entry", "entries")}</span>
        </summary>
        <ul class="items">
          {history.toReversed().map((one) => (
            <Entry key={one.id} of={one} />
          ))}
        </ul>
      </details>
    </Panel>
  );
}

function Entry({ of }: { of: Annotation }) {
  const {
    author,
    createdAt,
    category,
    hypothesis,
    steps = [],
    confidence,
    training,
    findings = [],
    assertions = [],
  } = of;
  const tags = [
    category,
    confidence && `${confidence} confidence`,
    training && `${training} for training`,
    ...findings.map(({ id, accepted }) => `${accepted ? "accepts" : "rejects"} ${id}`),
  ];
  return (
    <li>
      <div class="heading">
        <h3>{safeLine(author)}</h3>
        <time class="note" dateTime={createdAt}>
          {minuteOf(createdAt)}
        </time>
      </div>
      {of.retract && <p class="note">Withdraws what they said before.</p>}
      {hypothesis && <p>{safeText(hypothesis)}</p>}
      {assertions.map(({ assertion, met }) => (
        <p key={assertion}>
          <b>{met ? "Met" : "Not met"}:</b> {safeText(assertion)}
        </p>
      ))}
      <span class="tags">
        {tags.map(
          (tag) =>
            tag && (
              <span key={tag} class="tag">
                {safeLine(tag)}
              </span>
            ),
        )}
        <StepLinks steps={steps} />
      </span>
    </li>
  );
}
