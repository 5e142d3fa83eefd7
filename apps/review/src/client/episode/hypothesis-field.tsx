import { useRef, useState } from "preact/hooks";
import { type Annotated, useAnnotator } from "../writes/annotator.ts";
import { useOutbox } from "../writes/outbox-sync.ts";

const ID = "hypothesis";

/** Brings the whole form into view, with the caret at the end of the hypothesis. */
export function focusHypothesis(): void {
  const field = document.getElementById(ID) as HTMLTextAreaElement;
  field.closest(".panel")?.scrollIntoView({ block: "nearest" });
  field.focus();
  field.setSelectionRange(field.value.length, field.value.length);
}

export function HypothesisField({ episode, readOnly }: { episode: Annotated; readOnly: boolean }) {
  const outbox = useOutbox();
  // A resumed run may replace the attempt in mid-sentence. The sentence stays with the one that it was begun on.
  const [begunOn, setBegunOn] = useState<string>();
  const annotator = useAnnotator({ ...episode, conversation: begunOn ?? episode.conversation });
  const { hypothesis = "" } = annotator.opinion;
  // The hypothesis is trimmed, so the field adds the spaces that were just typed around it.
  const [typed, setTyped] = useState("");
  const shown =
    typed.trim() && hypothesis.endsWith(typed.trim())
      ? hypothesis.slice(0, -typed.trim().length) + typed
      : hypothesis;
  // The warning outlasts the focus: were it to go at a click, the button would move from under the pointer.
  const replaced = useRef(false);
  replaced.current ||= begunOn !== undefined && begunOn !== episode.conversation;
  const type = (words: string): void => {
    setTyped(words);
    setBegunOn(begunOn ?? episode.conversation);
    annotator.type(words);
  };
  return (
    <div>
      <label class="label" for={ID}>
        Hypothesis
      </label>
      <textarea
        id={ID}
        rows={3}
        placeholder={readOnly ? "There is no conversation to annotate yet." : "What went wrong, and why?"}
        readOnly={readOnly}
        value={shown}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onBlur={() => {
          setBegunOn(undefined);
          outbox.release();
        }}
      />
      {replaced.current && (
        <p class="warning">The episode has been run again. Your text stays with the earlier attempt.</p>
      )}
    </div>
  );
}
