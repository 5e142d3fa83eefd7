import type { EpisodePage } from "@tauloop/api/review";
import { count, type SideEvent } from "@tauloop/core";
import type { WriteReadBack } from "@tauloop/domains";
import { replyText, SIDE_EVENTS, safeLine, safeText } from "@tauloop/render";
import { useContext } from "preact/hooks";
import type { Row } from "./rows.ts";
import { Arguments, Generated, jsonText, Recorded, useAnchor } from "./text-blocks.tsx";
import { ToolResult, Unfolded } from "./tool-result.tsx";

export function Body({ row: { step, message, call }, write }: { row: Row; write?: WriteReadBack }) {
  const anchor = useAnchor();
  if (message.role === "tool") {
    return (
      <>
        <Recorded failed={message.error}>
          <ToolResult id={anchor(step)} text={message.content ?? ""} />
        </Recorded>
        {write && <Changes of={write} />}
      </>
    );
  }
  return (
    <>
      {(!call || (message.content && call.index === 0)) && <Generated>{message.content}</Generated>}
      {call && (
        <div class="recorded call">
          {call.of > 1 && <span class="nth" data-place={`${call.index + 1} of ${call.of} at once`} />}
          <b>{safeLine(call.name)} </b>
          <Arguments of={call.arguments} />
        </div>
      )}
    </>
  );
}

/** A tool's answer is only a claim; this is what the write did to the database. */
function Changes({ of: { changes, error } }: { of: WriteReadBack }) {
  const summary =
    error === null ? `${count(changes.length, "field")} changed` : "the call failed, so nothing changed";
  const records = [...new Set(changes.map(({ table, id }) => `${table} ${id}`))].join(", ");
  return (
    <Recorded label="State changes:">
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

export function SideEvents({ events }: { events: SideEvent[] }) {
  return events.map(({ kind, text, draft }, index) => (
    <div key={index} class="side-event">
      <b>Side event: {SIDE_EVENTS[kind]}</b> (no grader sees it)
      <div>{safeText(text)}</div>
      {draft && <Generated>{`Held back: ${replyText(draft)}`}</Generated>}
    </div>
  ));
}

export function Reasoning({ of, open }: { of: EpisodePage["reasoning"]; open?: boolean }) {
  const unfolded = useContext(Unfolded);
  return of.map(({ text }, index) => (
    <details key={index} class="reasoning" open={open || unfolded}>
      <summary>
        <span class="preview">{safeLine(text.slice(0, 200))}</span>
        <span class="fold">reasoning, which no grader sees</span>
      </summary>
      <Generated>{text}</Generated>
    </details>
  ));
}
