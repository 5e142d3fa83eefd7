import { replyText, SIDE_EVENTS, SPEAKERS } from "@tauloop/analysis";
import { count, type Message, type SideEvent } from "@tauloop/core";
import type { WriteReadBack } from "@tauloop/diagnosis";
import { safeLine, safeText } from "@tauloop/render";
import type { EpisodeData } from "../shared/data.ts";
import { Arguments, Foldable, Generated, jsonText, Recorded, useAnchor } from "./passages.tsx";

/** Which steps stand out, and how to cite one. */
export interface Marking {
  current?: number;
  cited?: number[];
  cite?(step: number): void;
}

interface StepsProps {
  of: Pick<EpisodeData, "messages" | "sideEvents" | "findings" | "state">;
  unfolded?: boolean;
  marking?: Marking;
}

export function Steps({ of: { messages, sideEvents, findings, state }, unfolded, marking = {} }: StepsProps) {
  const anchor = useAnchor();
  const { current, cited = [], cite } = marking;
  const late = sideEvents.filter((event) => event.step >= messages.length);
  return (
    <>
      <ol class="steps">
        {messages.map((message, step) => {
          const found = findings.filter((finding) => finding.step === step);
          const marks = [message.role, step === current && "current", found.length > 0 && "at-fault"];
          return (
            <li key={step} id={anchor(step)} tabIndex={-1} class={marks.filter(Boolean).join(" ")}>
              <a class="index" href={`#${anchor(step)}`} aria-label={`Step ${step}`}>
                {step}
              </a>
              <span class="speaker">{message.role === "tool" ? "Tool" : SPEAKERS[message.role]}</span>
              <div class="body">
                <SideEvents events={sideEvents.filter((event) => event.step === step)} />
                <Body message={message} unfolded={unfolded} />
                {state?.writes
                  .filter((write) => write.step === step)
                  .map((write, index) => (
                    <Changes key={index} of={write} />
                  ))}
                {found.length > 0 && (
                  <span class="tags">
                    {found.map(({ id, category, message }) => (
                      <span key={id} class="tag bad" title={safeText(message)}>
                        {category}
                      </span>
                    ))}
                  </span>
                )}
              </div>
              {cite && (
                <button
                  type="button"
                  class="cite"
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
      <SideEvents events={late} />
    </>
  );
}

function Body({ message, unfolded }: { message: Message; unfolded?: boolean }) {
  if (message.role === "tool") {
    return (
      <Recorded failed={message.error}>
        <Foldable text={message.content ?? ""} unfolded={unfolded} />
      </Recorded>
    );
  }
  const calls = message.tool_calls ?? [];
  return (
    <>
      {(message.content || calls.length === 0) && <Generated>{message.content}</Generated>}
      {calls.map((call, index) => (
        <Recorded key={index} label={safeLine(call.name)}>
          <Arguments of={call.arguments} />
        </Recorded>
      ))}
    </>
  );
}

/** A tool's answer is only a claim; this is what the write did to the database. */
function Changes({ of: { changes, error } }: { of: WriteReadBack }) {
  const summary =
    error === null ? `${count(changes.length, "field")} changed` : "turned down, so nothing changed";
  const records = [...new Set(changes.map(({ table, id }) => `${table} ${id}`))].join(", ");
  return (
    <Recorded label="State read back:">
      {summary}
      {records && ` in ${safeLine(records)}`}
      <dl class="arguments changes">
        {changes.map(({ id, field, before, after }) => (
          <div key={`${id}/${field}`}>
            <dt>{safeLine(field)}</dt>
            <dd>
              {before !== null && (
                <>
                  <del>{jsonText(before)}</del> →{" "}
                </>
              )}
              <ins>{jsonText(after)}</ins>
            </dd>
          </div>
        ))}
      </dl>
    </Recorded>
  );
}

function SideEvents({ events }: { events: SideEvent[] }) {
  return events.map(({ kind, text, draft }, index) => (
    <div key={index} class="side-event">
      <b>Side event: {SIDE_EVENTS[kind]}</b> (no grader sees it)
      <div>{safeText(text)}</div>
      {draft && <Generated>{`Held back: ${replyText(draft)}`}</Generated>}
    </div>
  ));
}
