import type { EpisodePage } from "@tauloop/api/review";
import { contentOf, type Message } from "@tauloop/core";
import { CauseChain } from "../episode/cause.tsx";
import { EndState } from "../episode/end-state.tsx";
import { Result, useAttempts } from "../episode/episode-title.tsx";
import { Findings } from "../episode/findings.tsx";
import { Judgement } from "../episode/judgement.tsx";
import { useFolding } from "../episode/reading-position.ts";
import { AnchorPrefix, StepLinks } from "../episode/text-blocks.tsx";
import { FaultsAndErrors, Scenario, Transcript } from "../episode/transcript.tsx";
import { episodeName, episodePath, gradingOf, runName, useQuery, withQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import { useData } from "../shared/data.ts";
import { Roles } from "../shared/labels.tsx";
import { NoPage } from "../shared/no-page.tsx";
import { Screen, Waiting } from "../shared/screen.tsx";

export function EpisodesCompared() {
  const [{ a, b }, setQuery] = useQuery();
  const loaded = useData<EpisodePage[]>(a && b ? withQuery("/compare/episodes", { a, b }) : undefined);
  const [first, second] = loaded.data ?? [];
  if (loaded.refused && !first) {
    return (
      <NoPage reason={loaded.error}>
        {!`${a}${b}`.includes("/") && (
          <a class="button primary" href={withQuery("/compare", { a, b })}>
            Compare the two runs
          </a>
        )}
      </NoPage>
    );
  }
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
        <Waiting on={loaded} />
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
  episode: EpisodePage;
  other: EpisodePage;
  onChoose(episode: string): void;
}

function Side({ name, episode, other, onChoose }: SideProps) {
  const [unfolded, setUnfolded] = useFolding(`unfolded-${name}`);
  const attempts = useAttempts(episode);
  const grading = gradingOf(episode);
  const played = episode.messages.length > 0 && other.messages.length > 0;
  const divergence = played ? firstDifferingCall(episode.messages, other.messages) : undefined;
  return (
    <AnchorPrefix.Provider value={`${name}-`}>
      <div class="side">
        <div>
          <header class="title">
            <h2>
              <a href={withQuery(episodePath(episode), { grading })}>
                {runName(episode.run, grading)}, trial {episode.trial}
              </a>
            </h2>
            <Result of={episode} />
          </header>
          <Roles of={episode.provenance} />
          <div class="heading">
            <p class="note">
              {played && <Parting own={episode.messages} other={other.messages} />}
              {divergence === undefined ? (
                whyNoDivergence(episode, other)
              ) : (
                <>
                  Its first tool call that differs is at <StepLinks steps={[divergence]} />
                </>
              )}
            </p>
            <Choice
              label={`Episode ${name.toUpperCase()}`}
              value={episodeName(episode, grading)}
              options={attempts}
              onChoose={onChoose}
            />
          </div>
        </div>
        <div class="stack">
          <CauseChain episode={episode} />
          <FaultsAndErrors episode={episode} />
          <EndState episode={episode} />
          <Findings episode={episode} />
          <Judgement episode={episode} />
        </div>
        <div class="stack">
          <Scenario episode={episode} />
          <Transcript
            episode={episode}
            unfolded={unfolded}
            onUnfold={setUnfolded}
            marking={{ current: divergence }}
          />
        </div>
      </div>
    </AnchorPrefix.Provider>
  );
}

/** Arms that share replies have the same steps until one of them acts differently. */
function Parting({ own, other }: Record<"own" | "other", Message[]>) {
  const theirs = other.map(contentOf);
  const step = own.findIndex((message, place) => contentOf(message) !== theirs[place]);
  if (step < 0)
    return <>{own.length === other.length ? "The two are identical. " : "It ends where they diverge. "}</>;
  return (
    <>
      The two diverge at <StepLinks steps={[step]} />.{" "}
    </>
  );
}

function whyNoDivergence({ messages }: EpisodePage, other: EpisodePage): string {
  if (messages.length === 0) return "It has no conversation yet.";
  if (other.messages.length === 0) return "The other episode has no conversation to compare with.";
  if (messages.every(({ role }) => role !== "tool")) return "It made no tool call.";
  return "The other episode made all of these tool calls, in the same order.";
}

/** The step of the first tool call that is not the other episode's call at the same place in its order. */
function firstDifferingCall(own: Message[], other: Message[]): number | undefined {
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
