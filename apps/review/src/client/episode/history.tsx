import type { EpisodePage } from "@tauloop/api/review";
import { count } from "@tauloop/core";
import { type Annotation, sameAuthor, saysNothing } from "@tauloop/diagnosis";
import { minuteOf, safeLine } from "@tauloop/render";
import { Folded, Panel } from "../shared/screen.tsx";
import { OpinionSummary } from "./opinion-summary.tsx";
import { AnchorPrefix, attemptPrefix } from "./text-blocks.tsx";

/** What colleagues say, what anyone said of earlier attempts, and every entry that led there. */
export function History({ episode, author }: { episode: EpisodePage; author: string }) {
  const { annotations, earlierAnnotations, history } = episode;
  if (history.length === 0) return null;
  const standing = [...annotations.filter((one) => !sameAuthor(one.author, author)), ...earlierAnnotations];
  return (
    <Panel title="Annotations" note={standing.length === 0 && "none by a colleague"}>
      <ul class="items">
        {standing.map((one) => (
          <Entry key={one.id} of={one} episode={episode} />
        ))}
      </ul>
      <Folded summary={`history of ${count(history.length, "entry", "entries")}`}>
        <ul class="items">
          {history.toReversed().map((one) => (
            <Entry key={one.id} of={one} episode={episode} />
          ))}
        </ul>
      </Folded>
    </Panel>
  );
}

function Entry({ of, episode }: { of: Annotation; episode: EpisodePage }) {
  const earlier = of.conversation !== episode.conversation;
  const attempt = episode.attempts.lastIndexOf(of.conversation) + 1;
  return (
    <li>
      <div class="heading">
        <h3>{safeLine(of.author)}</h3>
        <time class="note" dateTime={of.createdAt}>
          {minuteOf(of.createdAt)}
        </time>
      </div>
      {earlier && <span class="tag caution">on attempt {attempt}, which ended in an error</span>}
      {of.retract && (
        <p class="note">
          {saysNothing(of) ? "Withdrew the whole annotation." : "Withdrew a part. This remains:"}
        </p>
      )}
      <AnchorPrefix.Provider value={earlier ? attemptPrefix(episode.run, attempt) : ""}>
        <OpinionSummary opinion={of} />
      </AnchorPrefix.Provider>
    </li>
  );
}
