import { annotationLines, type Opinion } from "@tauloop/diagnosis";
import { safeText } from "@tauloop/render";
import { StepLinks } from "./text-blocks.tsx";

/** Shows every part of an annotation, with its steps as links. */
export function OpinionSummary({ opinion: { steps = [], ...said } }: { opinion: Opinion }) {
  return (
    <>
      {annotationLines(said).map((line) => (
        <p key={line}>{safeText(line)}</p>
      ))}
      {steps.length > 0 && <StepLinks steps={steps} />}
    </>
  );
}
