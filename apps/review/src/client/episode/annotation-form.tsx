import { safeText } from "@tauloop/render";
import type { RefObject } from "preact";
import { Toggles } from "../shared/choice.tsx";
import type { EpisodeData } from "../shared/data.ts";
import { Panel } from "../shared/screen.tsx";
import type { Opinion } from "./amendment.ts";
import type { Annotator } from "./annotator.ts";
import { CategoryField } from "./category-field.tsx";
import { StepLinks } from "./passages.tsx";

interface FormProps {
  episode: EpisodeData;
  annotator: Annotator;
  hypothesisField: RefObject<HTMLTextAreaElement | null>;
  /** Moves on, where the queue has more. */
  onDone?(): void;
}

export function AnnotationForm({ episode, annotator, hypothesisField, onDone }: FormProps) {
  const { opinion, edit, notice, unsaved } = annotator;
  const saveAndGo = async (): Promise<void> => {
    if (await annotator.save()) onDone?.();
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void annotator.save();
  };
  return (
    <Panel
      title="Your annotation"
      note={unsaved ? <span class="tag caution">not saved yet</span> : "alters no grade"}
    >
      <form
        onSubmit={submit}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && saveAndGo()}
      >
        <label>
          Author
          <input
            ref={annotator.authorField}
            autocomplete="name"
            maxLength={200}
            placeholder="Your name"
            value={annotator.author}
            onInput={({ currentTarget }) => annotator.setAuthor(currentTarget.value)}
          />
        </label>
        <CategoryField
          taxonomy={episode.taxonomy}
          value={opinion.category}
          onChoose={(category) => edit({ category })}
        />
        <label>
          Hypothesis
          <textarea
            ref={hypothesisField}
            rows={4}
            placeholder="What went wrong, and why?"
            value={opinion.hypothesis ?? ""}
            onInput={({ currentTarget }) => edit({ hypothesis: currentTarget.value })}
          />
        </label>
        <div class="heading">
          <span class="label">Evidence</span>
          {opinion.steps ? (
            <StepLinks steps={opinion.steps} />
          ) : (
            <span class="note">press Cite on a step</span>
          )}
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
            onChoose={(confidence) => edit({ confidence: confidence ?? "" })}
          />
        </div>
        <div class="heading">
          <span class="label">For training</span>
          <Toggles<Opinion["training"]>
            label="For training"
            value={opinion.training}
            options={[
              ["approved", "Approve"],
              ["rejected", "Exclude"],
            ]}
            onChoose={(training) => edit({ training: training ?? "" })}
          />
        </div>
        <div class="buttons">
          <button type="submit" class="primary">
            Save
          </button>
          {onDone && (
            <button type="button" title="Ctrl+Enter" onClick={saveAndGo}>
              Save and next
            </button>
          )}
          {unsaved ? (
            <button type="button" class="quiet" onClick={annotator.discard}>
              Discard
            </button>
          ) : (
            annotator.withdraw && (
              <button
                type="button"
                class="quiet"
                title="Take back all that you said. The history keeps it."
                onClick={annotator.withdraw}
              >
                Withdraw
              </button>
            )
          )}
        </div>
        <p role="status" class={notice?.failed ? "warning" : "note"}>
          {notice && safeText(notice.text)}
        </p>
      </form>
    </Panel>
  );
}
