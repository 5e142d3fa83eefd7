import type { EpisodePage } from "@tauloop/api/review";
import { useLocation } from "preact-iso/router";
import type { EpisodeAddress } from "../shared/addresses.ts";
import { useKeys } from "../shared/keys.tsx";
import { useAnnotator } from "../writes/annotator.ts";
import { useOutbox } from "../writes/outbox-sync.ts";
import { AnnotationForm } from "./annotation-form.tsx";
import { CauseChain } from "./cause.tsx";
import { Conversation } from "./conversation.tsx";
import { EndState } from "./end-state.tsx";
import { Findings, Suggestions } from "./findings.tsx";
import { History } from "./history.tsx";
import { focusHypothesis } from "./hypothesis-field.tsx";
import { Judgement } from "./judgement.tsx";
import { ReplayPanel } from "./replay.tsx";
import { FaultsAndErrors } from "./transcript.tsx";

/** The keys that act on something that the episode shows. */
const WHILE_LOADING = Object.fromEntries(
  [..."jkfcerhwyxg"].map((key) => [key, () => "The episode has not loaded."]),
);

interface WorkbenchProps {
  address: EpisodeAddress;
  episode?: EpisodePage;
  /** The address of the queue's next episode. */
  next?: string;
}

/** The evidence, the form and the transcript. The form is there before the episode, so typing never has to wait. */
export function Workbench({ address, episode, next }: WorkbenchProps) {
  const { route } = useLocation();
  const outbox = useOutbox();
  const annotator = useAnnotator(episode ?? address);
  const finish = () => {
    outbox.release();
    if (next) return route(next);
    (document.activeElement as HTMLElement | null)?.blur();
    return "There is no next episode to go to.";
  };
  useKeys({ ...(episode ? {} : WHILE_LOADING), a: focusHypothesis, "Ctrl+Enter": finish });
  return (
    <div class="workbench">
      {episode && (
        <div class="outcome stack">
          <CauseChain episode={episode} annotator={annotator} />
          {episode.replay && <ReplayPanel replay={episode.replay} />}
          <FaultsAndErrors episode={episode} />
          <EndState episode={episode} />
        </div>
      )}
      <div class="aside-columns">
        {episode && (
          <div class="evidence stack">
            <Findings episode={episode} annotator={annotator} />
            <Judgement episode={episode} annotator={annotator} />
            <Suggestions episode={episode} />
          </div>
        )}
        <div class="notes stack">
          <AnnotationForm
            address={address}
            episode={episode}
            annotator={annotator}
            more={Boolean(next)}
            onDone={finish}
          />
          {episode && <History episode={episode} author={annotator.author} />}
        </div>
      </div>
      {episode && <Conversation episode={episode} annotator={annotator} />}
    </div>
  );
}
