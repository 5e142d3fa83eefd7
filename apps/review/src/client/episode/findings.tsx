import { evidenceOf } from "@tauloop/diagnosis";
import { type Finding, REMEDIES } from "@tauloop/domains";
import { safeLine, safeText } from "@tauloop/render";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Toggles } from "../shared/choice.tsx";
import { isInView } from "../shared/in-view.ts";
import { useKeys } from "../shared/keys.tsx";
import { Diagnosing, Panel } from "../shared/screen.tsx";
import type { EpisodeProps } from "../writes/annotator.ts";
import { Colleagues } from "./colleagues.tsx";
import { Generated, StepLinks } from "./text-blocks.tsx";

const NONE_MARKED = "No finding is left to accept or reject.";

export function Findings({ episode, annotator }: EpisodeProps) {
  const { findings, diagnosed } = episode;
  const rulings = new Map(annotator?.opinion.findings?.map(({ id, accepted }) => [id, accepted]));
  const next = annotator && findings.find(({ id }) => !rulings.has(id));
  const list = useRef<HTMLUListElement>(null);
  const byKey = useRef(false);
  const marked = () => list.current?.querySelector("[aria-current]");
  const show = () => (next ? marked()?.scrollIntoView({ block: "nearest" }) : NONE_MARKED);
  const rule = (accepted: boolean) => {
    if (!next) return NONE_MARKED;
    // Were this key to show the finding, the next key would rule on it in this one's place.
    if (!isInView(marked())) return "The marked finding is out of view. Press g to go to it.";
    byKey.current = true;
    return annotator.set({ findings: [{ id: next.id, accepted }] }, true);
  };
  useKeys(annotator ? { y: () => rule(true), x: () => rule(false), g: show } : {});
  useLayoutEffect(() => {
    if (byKey.current) show();
    byKey.current = false;
  }, [next?.id]);
  return (
    <Panel title="Findings" note={findings.length > 1 && "most serious first"}>
      {findings.length === 0 && diagnosed && <p class="muted">None.</p>}
      <ul ref={list} class="items findings">
        {findings.map((finding) => (
          <Item
            key={finding.id}
            episode={episode}
            finding={finding}
            annotator={annotator}
            ruling={rulings.get(finding.id)}
            marked={finding === next}
          />
        ))}
      </ul>
      <Diagnosing of={episode} />
    </Panel>
  );
}

interface ItemProps extends EpisodeProps {
  finding: Finding;
  ruling?: boolean;
  /** It is the one that `y` and `x` rule on. */
  marked: boolean;
}

function Item({ episode, finding, annotator, ruling, marked }: ItemProps) {
  const { id, category, steps, message, basis, remedy } = finding;
  return (
    <li aria-current={marked || undefined}>
      <div class="heading">
        <h3>{category}</h3>
        {annotator && (
          <Toggles
            label={`Your ruling on ${id}`}
            value={ruling}
            options={[
              [true, "Accept"],
              [false, "Reject"],
            ]}
            onChoose={(accepted) =>
              annotator.set({ findings: [{ id, accepted: Boolean(accepted) }] }, accepted !== undefined)
            }
          />
        )}
        <Colleagues
          episode={episode}
          annotator={annotator}
          ruling={({ findings }) => {
            const theirs = findings?.find((one) => one.id === id);
            return theirs && (theirs.accepted ? "Accept" : "Reject");
          }}
        />
      </div>
      <p>{safeText(message)}</p>
      <span class="tags">
        <StepLinks steps={steps} />
        <span class={`tag from-${basis}`}>from {evidenceOf(category)}</span>
        {remedy && <span class="tag">{REMEDIES[remedy]}</span>}
      </span>
    </li>
  );
}

export function Suggestions({ episode: { suggestions } }: EpisodeProps) {
  if (suggestions.length === 0) return null;
  return (
    <Panel title="A model's suggestion" note="generated text, not counted in any figure">
      <ul class="items">
        {suggestions.map(({ model, createdAt, category, hypothesis, fix, steps }) => (
          <li key={createdAt}>
            <div class="heading">
              <h3>{category}</h3>
              <StepLinks steps={steps} />
            </div>
            <Generated>{fix ? `${hypothesis}\nProposed fix: ${fix}` : hypothesis}</Generated>
            <span class="note">{safeLine(model)}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
