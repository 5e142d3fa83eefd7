import { type Opinion, sameAuthor } from "@tauloop/diagnosis";
import { safeLine } from "@tauloop/render";
import type { EpisodeProps } from "../writes/annotator.ts";

interface ColleaguesProps extends EpisodeProps {
  ruling(opinion: Opinion): string | undefined;
}

/** What everyone but the reviewer says on one question. */
export function Colleagues({ episode, annotator, ruling }: ColleaguesProps) {
  return (
    <span class="tags colleagues">
      {episode.annotations
        .filter((one) => ruling(one) && !sameAuthor(one.author, annotator?.author ?? ""))
        .map((one) => (
          <span key={one.author} class="tag person">
            {safeLine(`${one.author} says: ${ruling(one)}`)}
          </span>
        ))}
    </span>
  );
}
