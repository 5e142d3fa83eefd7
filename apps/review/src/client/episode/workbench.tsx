import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { EpisodeData } from "../shared/data.ts";
import { useKeys } from "../shared/keys.ts";
import { AnnotationForm } from "./annotation-form.tsx";
import { useAnnotator } from "./annotator.ts";
import { EndState } from "./end-state.tsx";
import { Findings, Suggestions } from "./findings.tsx";
import { History } from "./history.tsx";
import { Judgement } from "./judgement.tsx";
import { Scenario, Transcript } from "./transcript.tsx";

interface WorkbenchProps {
  episode: EpisodeData;
  /** The address of the queue's next episode. */
  next?: string;
  onSaved(): void;
}

/** The transcript, the evidence and the form, side by side. */
export function Workbench({ episode, next, onSaved }: WorkbenchProps) {
  const { route } = useLocation();
  const annotator = useAnnotator(episode, onSaved);
  const [current, goTo] = useCurrentStep(episode.messages.length);
  const [unfolded, setUnfolded] = useState(false);
  const hypothesisField = useRef<HTMLTextAreaElement>(null);
  const flagged = episode.findings.flatMap(({ step }) => step ?? []).sort((a, b) => a - b);
  const unruled = episode.findings.find(
    ({ id }) => !annotator.opinion.findings?.some((ruling) => ruling.id === id),
  );
  useKeys({
    j: () => goTo((current ?? -1) + 1),
    k: () => goTo((current ?? 1) - 1),
    f: () => goTo(flagged.find((step) => step > (current ?? -1)) ?? flagged[0]),
    c: () => current !== undefined && annotator.cite(current),
    e: () => setUnfolded(!unfolded),
    y: () => unruled && annotator.ruleOnFinding(unruled.id, true),
    x: () => unruled && annotator.ruleOnFinding(unruled.id, false),
    a: () => (annotator.author ? hypothesisField : annotator.authorField).current?.focus(),
  });
  return (
    <div class="workbench">
      <div class="evidence stack">
        <Findings episode={episode} annotator={annotator} />
        <EndState episode={episode} />
        <Judgement episode={episode} annotator={annotator} />
        <Suggestions episode={episode} />
      </div>
      <div class="conversation stack">
        <Scenario episode={episode} />
        <Transcript
          episode={episode}
          unfolded={unfolded}
          onUnfold={setUnfolded}
          marking={{ current, cited: annotator.opinion.steps ?? [], cite: annotator.cite }}
        />
      </div>
      <div class="notes stack">
        <AnnotationForm
          episode={episode}
          annotator={annotator}
          hypothesisField={hypothesisField}
          onDone={next ? () => route(next) : undefined}
        />
        <History episode={episode} />
      </div>
    </div>
  );
}

/** The step that the address names, as `#step-N`. */
function useCurrentStep(steps: number): [number | undefined, (step?: number) => void] {
  const [current, setCurrent] = useState<number>();
  const follow = (): void => {
    const step = /^#step-(\d+)$/.exec(location.hash)?.[1];
    setCurrent(step && Number(step) < steps ? Number(step) : undefined);
    const element = document.getElementById(`step-${step}`);
    element?.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? "start" : "center" });
  };
  useEffect(() => {
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [steps]);
  const goTo = (step?: number): void => {
    if (step === undefined || step < 0 || step >= steps) return;
    history.replaceState(null, "", `#step-${step}`);
    document.getElementById(`step-${step}`)?.focus({ preventScroll: true });
    follow();
  };
  return [current, goTo];
}
