import { count } from "@tauloop/core";
import { describeJudge, safeLine, safeText } from "@tauloop/render";
import { Toggles } from "../shared/choice.tsx";
import { Folded, Panel } from "../shared/screen.tsx";
import type { EpisodeProps } from "../writes/annotator.ts";
import { Colleagues } from "./colleagues.tsx";
import { Generated, Recorded } from "./text-blocks.tsx";

/** The judge's verdict and reasoning on each assertion, and the reviewer's own verdict. */
export function Judgement({ episode, annotator }: EpisodeProps) {
  const { grade, provenance, ending } = episode;
  const { verdicts = [], rejectedReplies = [], error } = grade ?? {};
  const assertions = [...new Set([...episode.assertions, ...verdicts.map(({ assertion }) => assertion)])];
  if (assertions.length === 0 && !error) return null;
  return (
    <Panel
      title="Judge"
      note={
        provenance.judge.needed
          ? safeLine(describeJudge(provenance.judge))
          : "no assertion counts in the reward"
      }
    >
      {error && (
        <Recorded failed label="Grading error:">
          {safeText(error)}
        </Recorded>
      )}
      <ul class="items">
        {assertions.map((assertion, index) => {
          const verdict = verdicts.find((one) => one.assertion === assertion);
          return (
            <li key={assertion}>
              <p>
                <span class={`status ${verdict ? (verdict.met ? "passed" : "failed") : "pending"}`}>
                  {verdict ? (verdict.met ? "met" : "not met") : "not judged"}
                </span>{" "}
                {safeText(assertion)}
              </p>
              {verdict && <Generated>{verdict.reasoning}</Generated>}
              {annotator && ending && episode.assertions.includes(assertion) && (
                <div class="heading">
                  <span class="note">Your verdict</span>
                  <Toggles
                    label={`Your verdict on assertion ${index + 1}`}
                    value={
                      annotator.opinion.assertions?.find((ruling) => ruling.assertion === assertion)?.met
                    }
                    options={[
                      [true, "Met"],
                      [false, "Not met"],
                    ]}
                    onChoose={(met) =>
                      annotator.set({ assertions: [{ assertion, met: Boolean(met) }] }, met !== undefined)
                    }
                  />
                </div>
              )}
              <Colleagues
                episode={episode}
                annotator={annotator}
                ruling={(opinion) => {
                  const theirs = opinion.assertions?.find((one) => one.assertion === assertion);
                  return theirs && (theirs.met ? "Met" : "Not met");
                }}
              />
            </li>
          );
        })}
      </ul>
      {rejectedReplies.length > 0 && (
        <Folded summary={count(rejectedReplies.length, "rejected reply", "rejected replies")}>
          {rejectedReplies.map((reply, index) => (
            <Generated key={index}>{reply}</Generated>
          ))}
        </Folded>
      )}
    </Panel>
  );
}
