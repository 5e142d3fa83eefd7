import type { EpisodePage } from "@tauloop/api/review";
import { isUserToolStep } from "@tauloop/core";
import type { WriteReadBack } from "@tauloop/domains";
import { SPEAKERS, safeText } from "@tauloop/render";
import { useMemo } from "preact/hooks";
import { PassRate } from "./replay.tsx";
import { type Row, rowsOf } from "./rows.ts";
import { Body, Reasoning, SideEvents } from "./step-parts.tsx";
import { useAnchor } from "./text-blocks.tsx";
import { Unfolded } from "./tool-result.tsx";

/** Which steps stand out, and how to cite one. */
export interface Marking {
  current?: number;
  cited?: number[];
  /** Where the reviewer puts the cause. */
  blamed?: number | null;
  /** The step that a search found, which starts unfolded. */
  found?: number;
  cite?(step: number): void;
}

type Conversation = Pick<EpisodePage, "messages" | "sideEvents" | "findings" | "state"> &
  Partial<Pick<EpisodePage, "cause" | "reasoning" | "replay">>;

export function Steps({ of, marking = {} }: { of: Conversation; marking?: Marking }) {
  const anchor = useAnchor();
  const { messages, sideEvents, findings, reasoning = [] } = of;
  const { current, cited = [], cite } = marking;
  // Drawn once, and not again at each key that moves, cites or types.
  const rows = useMemo(() => {
    const writes = [...(of.state?.writes ?? [])];
    return rowsOf(messages).map((row) => ({
      ...row,
      body: <Body row={row} write={takeWrite(writes, row)} />,
    }));
  }, [messages, of.state]);
  return (
    <>
      <ol class="steps">
        {rows.map(({ step, message: { role }, call, body }) => {
          const first = role === "tool" || !call?.index;
          const found = first ? findings.filter((finding) => finding.step === step) : [];
          const caused = first && of.cause?.step === step;
          const blamed = first && marking.blamed === step;
          const marks = [
            role,
            step === current && "current",
            (found.length > 0 || caused) && "at-fault",
            !first && "further",
          ];
          return (
            <li
              key={`${step}.${call?.index}`}
              id={first ? anchor(step) : undefined}
              tabIndex={-1}
              class={marks.filter(Boolean).join(" ")}
            >
              <a class="index" href={`#${anchor(step)}`} aria-label={`Step ${step}`}>
                {step}
              </a>
              <span class="speaker">{role === "tool" ? "Result" : SPEAKERS[role]}</span>
              <div class="body">
                {first && <PassRate replay={of.replay} step={step} />}
                {first && (
                  <Reasoning
                    of={reasoning.filter((one) => one.step === step)}
                    open={step === marking.found}
                  />
                )}
                {first && <SideEvents events={sideEvents.filter((event) => event.step === step)} />}
                {(found.length > 0 || caused || blamed) && (
                  <span class="tags">
                    {caused && <span class="tag bad">cause</span>}
                    {blamed && <span class="tag person">your cause</span>}
                    {found.map(({ id, category, message }) => (
                      <span key={id} class="tag bad" title={safeText(message)}>
                        {category}
                      </span>
                    ))}
                  </span>
                )}
                {isUserToolStep(messages, step) && role !== "tool" && first && (
                  <span class="note">The user's own tool, which the agent does not see.</span>
                )}
                {step === marking.found ? <Unfolded.Provider value>{body}</Unfolded.Provider> : body}
              </div>
              {cite && first && (
                <button
                  type="button"
                  class="quiet cite"
                  aria-label={`Cite step ${step}`}
                  aria-pressed={cited.includes(step)}
                  onClick={() => cite(step)}
                >
                  Cite
                </button>
              )}
            </li>
          );
        })}
      </ol>
      <PassRate replay={of.replay} step={messages.length} />
      <Reasoning of={reasoning.filter(({ step }) => step >= messages.length)} />
      <SideEvents events={sideEvents.filter((event) => event.step >= messages.length)} />
    </>
  );
}

/** Takes from `writes` the one whose result this row is. Both are in the order of the calls. */
function takeWrite(writes: WriteReadBack[], { message, call }: Row): WriteReadBack | undefined {
  const at = writes.findIndex(({ step, name }) => step === call?.step && name === call.name);
  return message.role === "tool" && at >= 0 ? writes.splice(at, 1)[0] : undefined;
}
