import type { EpisodePage } from "@tauloop/api/review";
import { describeCause, type Opinion, saysNothing } from "@tauloop/diagnosis";
import { safeLine } from "@tauloop/render";
import type { EpisodeAddress } from "../shared/addresses.ts";
import { Toggles } from "../shared/choice.tsx";
import { Panel } from "../shared/screen.tsx";
import type { Annotator, EpisodeProps } from "../writes/annotator.ts";
import { askForAuthor } from "../writes/author-prompt.tsx";
import { CategoryField } from "./category-field.tsx";
import { CauseField } from "./cause.tsx";
import { Colleagues } from "./colleagues.tsx";
import { HypothesisField } from "./hypothesis-field.tsx";
import { StepLinks } from "./text-blocks.tsx";

interface FormProps {
  address: EpisodeAddress;
  episode?: EpisodePage;
  annotator: Annotator;
  /** Whether the queue has more. */
  more: boolean;
  onDone(): void;
}

export function AnnotationForm({ address, episode, annotator, more, onDone }: FormProps) {
  const { author, opinion, set, undo } = annotator;
  const unplayed = episode?.status === "pending" && !episode.ending;
  return (
    <Panel
      title="Your annotation"
      note={
        <button type="button" class="quiet" title="Change the name" onClick={askForAuthor}>
          {author ? `as ${safeLine(author)}` : "no name yet"}
        </button>
      }
    >
      <div class="form">
        <HypothesisField episode={episode ?? address} readOnly={unplayed} />
        {episode && !unplayed && <Rulings episode={episode} annotator={annotator} />}
        {/* No button takes another's place, so a double click cannot press two. */}
        <div class="buttons">
          <button type="button" class="primary" title="Ctrl+Enter" onClick={onDone}>
            {more ? "Save and next" : "Save"}
          </button>
          <button
            type="button"
            class="quiet"
            title="Withdraw your whole annotation. It stays in the history."
            disabled={!episode || saysNothing(opinion)}
            onClick={() => set(opinion, false)}
          >
            Withdraw
          </button>
          <button
            type="button"
            class="quiet"
            title="Restore what you withdrew"
            disabled={!undo}
            onClick={({ detail }) => detail < 2 && undo?.()}
          >
            Undo
          </button>
        </div>
      </div>
    </Panel>
  );
}

function Rulings({ episode, annotator }: Required<EpisodeProps>) {
  const { opinion, set } = annotator;
  const choose = <Part extends keyof Opinion>(part: Part, value: Opinion[Part]): void =>
    set({ [part]: value || opinion[part] }, Boolean(value));
  const colleagues = (ruling: (opinion: Opinion) => string | undefined) => (
    <Colleagues episode={episode} annotator={annotator} ruling={ruling} />
  );
  return (
    <>
      <CategoryField
        taxonomy={episode.taxonomy}
        value={opinion.category}
        onChoose={(category) => choose("category", category)}
      />
      {colleagues(({ category }) => category)}
      {(episode.status === "failed" || opinion.cause) && (
        <CauseField episode={episode} annotator={annotator} />
      )}
      {colleagues(({ cause }) => cause && describeCause(cause))}
      <div class="heading">
        <span class="label">Evidence</span>
        {opinion.steps ? <StepLinks steps={opinion.steps} /> : <span class="note">press Cite on a step</span>}
      </div>
      <div class="heading">
        <span class="label">Confidence</span>
        <Toggles<Opinion["confidence"]>
          label="Confidence"
          value={opinion.confidence}
          options={[
            ["low", "Low"],
            ["medium", "Medium"],
            ["high", "High"],
          ]}
          onChoose={(confidence) => choose("confidence", confidence)}
        />
      </div>
      {episode.ending && (
        <div class="heading">
          <span class="label">For training</span>
          <Toggles<Opinion["training"]>
            label="For training"
            value={opinion.training}
            options={[
              ["approved", "Approve"],
              ["rejected", "Exclude"],
            ]}
            barred={episode.notForTraining ? "approved" : undefined}
            onChoose={(training) => choose("training", training)}
          />
          {colleagues(({ training }) => training && (training === "approved" ? "Approve" : "Exclude"))}
          {episode.notForTraining && <p class="note">{episode.notForTraining}</p>}
        </div>
      )}
    </>
  );
}
