import type { EpisodeRow, Hit, RunPage } from "@tauloop/api/review";
import { count, keyOf } from "@tauloop/core";
import { amount, safeLine } from "@tauloop/render";
import { episodePath, useQuery, withQuery } from "../shared/addresses.ts";
import { Status } from "../shared/labels.tsx";
import { Panel } from "../shared/screen.tsx";
import { usePageState } from "../shared/stored.ts";
import type { Selection } from "./selection.ts";

const PAGE = 50;

interface ListProps {
  run: RunPage;
  selection: Selection;
  /** The phrase has changed, and its episodes have yet to come. */
  searching: boolean;
}

export function EpisodeList({ run, selection, searching }: ListProps) {
  const { filtered } = selection;
  const queue = searching ? [] : selection.queue;
  const [query] = useQuery();
  const [shown, setShown] = usePageState("listed", PAGE);
  const annotated = queue.filter(({ authors }) => authors.length > 0).length;
  return (
    <Panel
      title={filtered ? "Matching episodes" : "Failures"}
      note={
        <span role="status">
          {searching ? "Searching…" : `${count(queue.length, "episode")}, ${amount(annotated)} annotated`}
        </span>
      }
    >
      {!searching && queue.length === 0 && (
        <p class="muted">{filtered ? "No episode matches." : "No episode has failed."}</p>
      )}
      <ul class="episodes">
        {queue.slice(0, shown).map((episode) => (
          <Row
            key={keyOf(episode)}
            episode={episode}
            href={withQuery(episodePath({ run: run.id, ...episode }), query)}
            hit={run.hits?.[keyOf(episode)]}
          />
        ))}
      </ul>
      {queue.length > shown && (
        <button type="button" class="quiet" onClick={() => setShown(shown + 10 * PAGE)}>
          <span class="fold">{count(queue.length - shown, "more episode")}</span>
        </button>
      )}
    </Panel>
  );
}

function Row({ episode, href, hit }: { episode: EpisodeRow; href: string; hit?: Hit }) {
  const { taskId, trial, status, categories, gist = "", authors } = episode;
  const [before, match, after] = hit?.excerpt.map(safeLine) ?? [];
  return (
    <li>
      <a class="episode" href={hit?.step === undefined ? href : `${href}#step-${hit.step}`}>
        <b>
          Task {taskId}, trial {trial}
        </b>
        <Status of={status} />
        <span class="tags">
          {categories.map((category) => (
            <span key={category} class="tag">
              {category}
            </span>
          ))}
          {authors.length > 0 && <span class="tag person">annotated by {safeLine(authors.join(", "))}</span>}
        </span>
        <span class="gist">
          {hit ? (
            <>
              In {hit.place}: {before}
              <mark>{match}</mark>
              {after}
            </>
          ) : (
            safeLine(gist)
          )}
        </span>
      </a>
    </li>
  );
}
