import { count } from "@tauloop/core";
import { amount, safeLine } from "@tauloop/render";
import { useState } from "preact/hooks";
import { keyOf } from "../../episode-key.ts";
import type { EpisodeRow } from "../../server/run-page.ts";
import type { Hit } from "../../server/search.ts";
import { episodePath, useQuery, withQuery } from "../shared/addresses.ts";
import { Status } from "../shared/marks.tsx";
import { Panel, Waiting } from "../shared/screen.tsx";
import type { Selection } from "./selection.ts";

const PAGE = 50;

export function EpisodeList({
  run,
  selection: { queue, filtered, search },
}: {
  run: string;
  selection: Selection;
}) {
  const [query] = useQuery();
  const [shown, setShown] = useState(PAGE);
  const annotated = queue.filter(({ authors }) => authors.length > 0).length;
  const settled = !search || search.data;
  return (
    <Panel
      title={filtered ? "Matching episodes" : "Failures"}
      note={
        <span role="status">
          {settled && `${count(queue.length, "episode")}, ${amount(annotated)} annotated`}
        </span>
      }
    >
      {search && <Waiting on={search} />}
      {settled && queue.length === 0 && (
        <p class="muted">{filtered ? "No episode matches." : "No episode has failed."}</p>
      )}
      <ul class="episodes">
        {queue.slice(0, shown).map((episode) => (
          <Row
            key={keyOf(episode)}
            episode={episode}
            href={withQuery(episodePath({ run, ...episode }), query)}
            hit={search?.data?.[keyOf(episode)]}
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
      <a href={hit?.step === undefined ? href : `${href}#step-${hit.step}`}>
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
