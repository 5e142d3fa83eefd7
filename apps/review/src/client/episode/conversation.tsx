import { isUserToolStep } from "@tauloop/core";
import { useState } from "preact/hooks";
import { useQuery } from "../shared/addresses.ts";
import { useKeys } from "../shared/keys.tsx";
import type { EpisodeProps } from "../writes/annotator.ts";
import { isStepInView, stepAfter, stepInAddress, useCurrentStep, useFolding } from "./reading-position.ts";
import { Scenario, Transcript } from "./transcript.tsx";

/** The scenario and the transcript, with the keys that move through the steps and act on the marked one. */
export function Conversation({ episode, annotator }: Required<EpisodeProps>) {
  const { messages } = episode;
  const [current, goTo] = useCurrentStep(messages.length);
  // A search's link names the step that holds the phrase, which must not be folded away.
  const [{ q }] = useQuery();
  const [found] = useState(() => (q ? stepInAddress() : undefined));
  const [unfolded, setUnfolded] = useFolding();
  const flagged = [episode.cause, episode.replay, ...episode.findings]
    .flatMap((found) => found?.step ?? [])
    .filter((step) => step < messages.length)
    .sort((a, b) => a - b);
  const { steps: cited = [] } = annotator.opinion;
  const cite = (step: number): void => annotator.set({ steps: [step] }, !cited.includes(step));
  const blame = (step: number) => {
    if (episode.status !== "failed") return "Only a failure has a cause.";
    const byUser = messages[step]?.role === "user" || isUserToolStep(messages, step);
    return annotator.set({ cause: { step, party: byUser ? "user" : "agent" } }, true);
  };
  const onMarkedStep = (action: (step: number) => unknown) => () =>
    current !== undefined && isStepInView(current)
      ? action(current)
      : "No marked step is in view. Press j to mark one.";
  useKeys({
    j: () => goTo(stepAfter(current)),
    k: () => goTo(Math.max(0, stepAfter(current) - (isStepInView(current) ? 2 : 1))),
    f: () =>
      flagged.length > 0
        ? goTo(flagged.find((step) => step > (current ?? -1)) ?? flagged[0])
        : "No step has the cause or a finding.",
    c: onMarkedStep(cite),
    h: onMarkedStep(blame),
    e: () => setUnfolded(!unfolded),
  });
  return (
    <div class="conversation stack">
      <Scenario episode={episode} />
      <Transcript
        episode={episode}
        unfolded={unfolded}
        onUnfold={setUnfolded}
        marking={{ current, cited, cite, found, blamed: annotator.opinion.cause?.step }}
      />
    </div>
  );
}
