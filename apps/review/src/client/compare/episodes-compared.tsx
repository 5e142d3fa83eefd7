import type { Message } from "@tauloop/core";
import { useState } from "preact/hooks";
import { EndState } from "../episode/end-state.tsx";
import { Result, useAttempts } from "../episode/episode-title.tsx";
import { Findings } from "../episode/findings.tsx";
import { Judgement } from "../episode/judgement.tsx";
import { AnchorPrefix, StepLinks } from "../episode/passages.tsx";
import { Scenario, Transcript } from "../episode/transcript.tsx";
import { episodeName, episodePath, useQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { type EpisodeData, useEpisode } from "../shared/data.ts";
import { Roles } from "../shared/marks.tsx";
import { Screen, Waiting } from "../shared/screen.tsx";

export function EpisodesCompared() {
  const [{ a, b }, setQuery] = useQuery();
  const [left, right] = [useEpisode(a && `/runs/${a}`), useEpisode(b && `/runs/${b}`)];
  const [first, second] = [left.data, right.data];
  return (
    <Screen title="Side by side" trail={[]}>
      <header class="title">
        <h1>
          {first && first.taskId === second?.taskId
            ? `Task ${first.taskId}, side by side`
            : "Two episodes, side by side"}
        </h1>
      </header>
      {a && b ? (
        <Waiting on={first ? right : left} />
      ) : (
        <p class="panel empty">Open an episode, and choose another under “Compare with”.</p>
      )}
      {first && second && (
        <div class="sides">
          <Side name="a" episode={first} other={second} onChoose={(name) => setQuery({ a: name })} />
          <Side name="b" episode={second} other={first} onChoose={(name) => setQuery({ b: name })} />
        </div>
      )}
    </Screen>
  );
}

interface SideProps {
  name: string;
  episode: EpisodeData;
  other: EpisodeData;
  onChoose(episode: string): void;
}

function Side({ name, episode, other, onChoose }: SideProps) {
  const [unfolded, setUnfolded] = useState(false);
  const attempts = useAttempts(episode.taskId);
  const parting = firstOwnCall(episode.messages, other.messages);
  return (
    <AnchorPrefix.Provider value={`${name}-`}>
      <div class="side">
        <div>
          <header class="title">
            <h2>
              <a href={episodePath(episode)}>
                {episode.run}, trial {episode.trial}
              </a>
            </h2>
            <Result of={episode} />
          </header>
          <Roles of={episode.provenance} />
          <div class="heading">
            <p class="note">
              {parting === undefined ? (
                "The other made all of its tool calls, in the same order."
              ) : (
                <>
                  Its first tool call that differs is at <StepLinks steps={[parting]} />
                </>
              )}
            </p>
            <Choice
              label={`Episode ${name.toUpperCase()}`}
              value={episodeName(episode)}
              options={attempts}
              onChoose={onChoose}
            />
          </div>
        </div>
        <div class="stack">
          <Findings episode={episode} />
          <EndState episode={episode} />
          <Judgement episode={episode} />
        </div>
        <div class="stack">
          <Scenario episode={episode} />
          <Transcript
            episode={episode}
            unfolded={unfolded}
            onUnfold={setUnfolded}
            marking={{ current: parting }}
          />
        </div>
      </div>
    </AnchorPrefix.Provider>
  );
}

/** The step of the first tool call that is not the other episode's call at the same place in its order. */
function firstOwnCall(own: Message[], other: Message[]): number | undefined {
  const callsIn = (messages: Message[]) =>
    messages.flatMap((message, step) =>
      (message.role === "tool" ? [] : (message.tool_calls ?? [])).map(({ name, arguments: given }) => ({
        step,
        text: JSON.stringify([name, Object.entries(given ?? {}).sort()]),
      })),
    );
  const theirs = callsIn(other);
  return callsIn(own).find(({ text }, index) => text !== theirs[index]?.text)?.step;
}
