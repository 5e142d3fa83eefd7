import { describeReplay, type Replay } from "@tauloop/diagnosis";
import { safeText } from "@tauloop/render";
import { Panel } from "../shared/screen.tsx";
import { StepLinks } from "./text-blocks.tsx";

export function ReplayPanel({ replay }: { replay: Replay }) {
  return (
    <Panel title="Replay" note={replay.step !== null && <StepLinks steps={[replay.step]} />}>
      <p>{safeText(describeReplay(replay))}</p>
    </Panel>
  );
}

/** How the continuations from just before a step fared. Down the transcript, these bars draw the pass rate. */
export function PassRate({ replay, step }: { replay?: Replay | null; step: number }) {
  const rate = replay?.steps.find((one) => one.step === step);
  if (!rate) return null;
  return (
    <span class="pass-rate note">
      <span class="meter" aria-hidden>
        <span class="passed" style={{ flexGrow: rate.passed }} />
        <span class="failed" style={{ flexGrow: rate.graded - rate.passed }} />
      </span>
      {rate.passed} of {rate.graded} passed from here
      {replay?.step === step && <span class="tag caution">decisive step</span>}
    </span>
  );
}
