import { count } from "@tauloop/core";
import { safeLine, safeText } from "@tauloop/render";
import { applyEdits, format } from "jsonc-parser";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";

const FOLD_AT = 160;

/** Comes before each step's anchor, so that two episodes can share a page. */
export const AnchorPrefix = createContext("");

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
export function Recorded({
  label,
  failed,
  children,
}: {
  label?: ComponentChildren;
  failed?: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class={failed ? "recorded broke" : "recorded"}>
      {label && <b>{label} </b>}
      {children}
    </div>
  );
}

/** A long record shows its start, and says how much is folded. */
export function Foldable({ text, unfolded }: { text: string; unfolded?: boolean }) {
  const whole = useMemo(() => safeText(indented(text)), [text]);
  if (text.length <= FOLD_AT) return <span>{safeText(text) || "(empty)"}</span>;
  return (
    <details open={unfolded}>
      <summary>
        <span class="preview">{safeLine(text.slice(0, FOLD_AT))}</span>
        <span class="fold">{count(text.length, "character")}</span>
      </summary>
      {whole}
    </details>
  );
}

/** Only white space changes: parsing would reorder keys that are numbers, and turn 25.0 into 25. */
function indented(text: string): string {
  return /^[[{]/.test(text)
    ? applyEdits(text, format(text, undefined, { tabSize: 2, insertSpaces: true }))
    : text;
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
