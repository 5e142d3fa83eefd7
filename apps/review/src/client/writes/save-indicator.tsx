import { count } from "@tauloop/core";
import { safeText } from "@tauloop/render";
import { OpinionSummary } from "../episode/opinion-summary.tsx";
import { episodePath } from "../shared/addresses.ts";
import { askForAuthor } from "./author-prompt.tsx";
import type { Entry, SaveState } from "./outbox.ts";
import { useOutbox } from "./outbox-sync.ts";

const WORDS: Record<SaveState, string> = {
  unsaved: "Unsaved",
  saving: "Saving…",
  saved: "Saved",
  failed: "Failed to save",
};

/** The state of every change that this browser holds, whichever episode or tab it was made in. */
export function SaveIndicator() {
  const outbox = useOutbox();
  const { state, failure } = outbox;
  const waiting = outbox.having("typing", "ready");
  return (
    <div class="save-state">
      {waiting.some(({ change }) => !change.author) && (
        <button type="button" class="quiet" onClick={askForAuthor}>
          Give your name
        </button>
      )}
      <output class={`status ${state}`} aria-label="Your changes">
        {WORDS[state]}
      </output>
      {state === "failed" && (
        <div class="panel trouble" role="alert">
          {failure && waiting.length > 0 && (
            <p>
              {safeText(failure)} This browser keeps {count(waiting.length, "change")}, and keeps trying.
            </p>
          )}
          <ul class="items">
            {outbox.having("refused").map((entry) => (
              <Refused key={entry.change.id} entry={entry} />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

function Refused({ entry }: { entry: Entry }) {
  const outbox = useOutbox();
  const { change, refusal = "" } = entry;
  return (
    <li>
      <a href={episodePath(change)}>
        {change.run}, task {change.taskId}, trial {change.trial}
      </a>
      <p class="actual">{safeText(refusal)}</p>
      <OpinionSummary opinion={change.say ?? {}} />
      <div class="actions">
        <button type="button" onClick={() => outbox.retry()}>
          Try again
        </button>
        {/* The next refused change moves up into this place, so a double click's second half is ignored. */}
        <button type="button" class="quiet" onClick={({ detail }) => detail < 2 && outbox.discard(entry)}>
          Discard
        </button>
      </div>
    </li>
  );
}
