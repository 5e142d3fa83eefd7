import type { EpisodePage } from "@tauloop/api/review";
import { AGENT_FAULTS, count, TASK_FLAGS } from "@tauloop/core";
import { replyText, safeText } from "@tauloop/render";
import { episodePath, runPath } from "../shared/addresses.ts";
import { Folded, Panel } from "../shared/screen.tsx";
import { type Marking, Steps } from "./steps.tsx";
import { AnchorPrefix, attemptPrefix, Generated, Recorded } from "./text-blocks.tsx";
import { Unfolded } from "./tool-result.tsx";

export function Scenario({ episode: { task, fork, forks } }: { episode: EpisodePage }) {
  return (
    <>
      {task.flags.map((flag) => (
        <p key={flag} class="warning">
          This task has a known defect: {TASK_FLAGS[flag]}.
        </p>
      ))}
      {fork && (
        <p class="warning">
          Forked at step {fork.step}
          {fork.edit !== undefined && ", which was edited,"} from{" "}
          <a href={`${episodePath(fork)}#step-${fork.step}`}>
            {fork.run}, trial {fork.trial}
          </a>
          . The steps before it are replayed.
        </p>
      )}
      {forks.length > 0 && (
        <p class="note links">
          Forks of this episode:
          {forks.map(({ id, step }) => (
            <a key={id} href={runPath(id)}>
              {id}, at step {step}
            </a>
          ))}
        </p>
      )}
      <details class="panel scenario">
        <summary>
          <h2>Scenario</h2>
          <span class="preview">{safeText(task.scenario)}</span>
          <span class="fold">hidden from the agent</span>
        </summary>
        <p>{safeText(task.scenario)}</p>
      </details>
    </>
  );
}

interface TranscriptProps {
  episode: EpisodePage;
  unfolded: boolean;
  onUnfold(unfolded: boolean): void;
  marking: Marking;
}

export function Transcript({ episode, unfolded, onUnfold, marking }: TranscriptProps) {
  const { messages, ending } = episode;
  const legend = (
    <span class="keys">
      <span class="said">generated text</span>
      <span class="recorded">record</span>
      <button type="button" class="quiet" onClick={() => onUnfold(!unfolded)}>
        {unfolded ? "Fold all" : "Unfold all"}
      </button>
    </span>
  );
  return (
    <Panel title={ending || messages.length === 0 ? "Transcript" : "Partial transcript"} note={legend}>
      {messages.length === 0 && (
        <p class="muted">No step is stored{episode.status === "pending" && " yet"}.</p>
      )}
      <Unfolded.Provider value={unfolded}>
        <Steps of={episode} marking={marking} />
      </Unfolded.Provider>
    </Panel>
  );
}

/** The agent's fault or the errors that ended the episode's attempts. */
export function FaultsAndErrors({ episode }: { episode: EpisodePage }) {
  return (
    <>
      <Fault episode={episode} />
      <ExecutionErrors episode={episode} />
    </>
  );
}

function Fault({ episode: { ending, faultDetail } }: { episode: EpisodePage }) {
  if (!ending?.fault) return null;
  return (
    <Panel
      title={`Agent fault: ${AGENT_FAULTS[ending.fault]}`}
      note="counts as failed; tau2 would retry or drop it"
    >
      {faultDetail && <Recorded failed>{safeText(faultDetail.message)}</Recorded>}
      {faultDetail?.reply && <Generated>{replyText(faultDetail.reply)}</Generated>}
    </Panel>
  );
}

function ExecutionErrors({ episode: { executionErrors, ending, run } }: { episode: EpisodePage }) {
  return executionErrors.map(({ cause, message, messages }, attempt) => {
    const superseded = ending !== undefined || attempt < executionErrors.length - 1;
    return (
      <Panel
        key={attempt}
        title={`Execution error in attempt ${attempt + 1}`}
        note={superseded && "superseded"}
      >
        <Recorded failed label={cause}>
          {safeText(message)}
        </Recorded>
        {superseded && messages.length > 0 && (
          <Folded summary={`this attempt's ${count(messages.length, "step")}`}>
            <AnchorPrefix.Provider value={attemptPrefix(run, attempt + 1)}>
              <Steps of={{ messages, sideEvents: [], findings: [], state: null }} />
            </AnchorPrefix.Provider>
          </Folded>
        )}
      </Panel>
    );
  });
}
