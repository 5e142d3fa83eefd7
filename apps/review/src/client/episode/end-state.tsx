import type { EpisodePage } from "@tauloop/api/review";
import { count, groupBy } from "@tauloop/core";
import { describeMissingWrite } from "@tauloop/diagnosis";
import type { StateDifference } from "@tauloop/domains";
import { safeLine } from "@tauloop/render";
import { Folded, Panel } from "../shared/screen.tsx";
import { Arguments, jsonText, Recorded, StepLinks } from "./text-blocks.tsx";

/** Differences are grouped by their record and by the write that made them, or never came. */
const causeOf = ({ table, id, step, expectedWrite }: StateDifference): string =>
  `${table} ${id} ${step ?? expectedWrite?.name}`;

export function EndState({ episode: { state } }: { episode: EpisodePage }) {
  if (!state) return null;
  const { matches, differences, expectedWrites, doubt, unmet = [] } = state;
  if (doubt) {
    return (
      <Panel title="End state" note="unknown">
        <p>{safeLine(doubt.message)}</p>
      </Panel>
    );
  }
  return (
    <Panel
      title="End state"
      note={
        matches
          ? "as expected"
          : unmet.length > 0
            ? `fails ${count(unmet.length, "check")}`
            : `differs in ${count(differences.length, "field")}`
      }
    >
      {unmet.map((check) => (
        <Recorded key={check} failed label="Fails">
          {safeLine(check)}
        </Recorded>
      ))}
      <ul class="items">
        {[...groupBy(differences, causeOf)].map(([cause, own]) => (
          <Differences key={cause} differences={own} />
        ))}
      </ul>
      {expectedWrites.length === 0 ? (
        <p class="muted">The task expects no write.</p>
      ) : (
        <Folded summary={`the task's ${count(expectedWrites.length, "expected write")}`}>
          {expectedWrites.map((write, index) => (
            <Recorded key={index} label={safeLine(write.name)}>
              {write.requestor === "user" && "(the user's tool)"}
              <Arguments of={write.arguments} />
            </Recorded>
          ))}
        </Folded>
      )}
    </Panel>
  );
}

function Differences({ differences }: { differences: [StateDifference, ...StateDifference[]] }) {
  const [{ table, id, step }] = differences;
  return (
    <li>
      <div class="heading">
        <h3>{safeLine(`${table} ${id}`)}</h3>
        {step === null ? (
          <span class="note">{describeMissingWrite(differences[0])}</span>
        ) : (
          <StepLinks steps={[step]} />
        )}
      </div>
      {differences.map(({ field, expected, actual }) => (
        <Recorded key={field} label={safeLine(field)}>
          <dl class="arguments difference">
            <div>
              <dt>expected</dt>
              <dd class="expected">{jsonText(expected)}</dd>
            </div>
            <div>
              <dt>actual</dt>
              <dd class="actual">{jsonText(actual)}</dd>
            </div>
          </dl>
        </Recorded>
      ))}
    </li>
  );
}
