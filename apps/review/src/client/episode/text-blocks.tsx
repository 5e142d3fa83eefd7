import { safeLine, safeText } from "@tauloop/render";
import { createContext, type RenderableProps } from "preact";
import { useContext } from "preact/hooks";

/** Comes before each step's anchor, so that two episodes can share a page. */
export const AnchorPrefix = createContext("");

export const attemptPrefix = (run: string, attempt: number): string => `${run}-attempt-${attempt}-`;

export function useAnchor(): (step: number) => string {
  const prefix = useContext(AnchorPrefix);
  return (step) => `${prefix}step-${step}`;
}

export function StepLinks({ steps }: { steps: number[] }) {
  const anchor = useAnchor();
  return (
    <span class="step-links">
      {steps.length > 0 && (steps.length === 1 ? "step" : "steps")}
      {steps.map((step) => (
        <a key={step} href={`#${anchor(step)}`} aria-label={`Step ${step}`}>
          {step}
        </a>
      ))}
    </span>
  );
}

/** What a model said. It is never read as Markdown or HTML. */
export function Generated({ children }: { children: string | null | undefined }) {
  return <div class="said">{children?.trim() ? safeText(children.trim()) : <i>(empty)</i>}</div>;
}

/** What a program recorded. */
export function Recorded({ label, failed, children }: RenderableProps<{ label?: string; failed?: boolean }>) {
  return (
    <div class={failed ? "recorded broke" : "recorded"}>
      {label && <b>{label} </b>}
      {children}
    </div>
  );
}

/** A value as JSON, with room to wrap between a list's items. */
export const jsonText = (value: unknown): string =>
  safeText(
    JSON.stringify(value ?? null, null, 1)
      .replace(/([[{])\n *|\n *([\]}])/g, "$1$2")
      .replace(/\n */g, " "),
  );

export function Arguments({ of }: { of: Record<string, unknown> }) {
  return (
    <dl class="arguments">
      {Object.entries(of ?? {}).map(([name, value]) => (
        <div key={name}>
          <dt>{safeLine(name)}</dt>
          <dd>{jsonText(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
