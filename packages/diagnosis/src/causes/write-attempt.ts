import { callLabel, type Effect, instructs, type Lead, type Turn, targetOf } from "@tauloop/domains";
import { MENTIONS_HUMAN } from "./early-exit.ts";
import { failedCall } from "./failed-call.ts";
import { denialIn, refusal, WITHDRAWS, withdrawal } from "./refusal.ts";
import {
  before,
  earliest,
  isFarewell,
  mentionsOf,
  opensWithYes,
  type TracedEpisode,
} from "./traced-episode.ts";

/** Finds what stopped an expected write, such as a failed call or a refusal. A problem that was later fixed is ignored. */
export function endOfAttempt(episode: TracedEpisode, expected: Effect): Lead | undefined {
  const since = lastChoice(episode, expected)?.step ?? 0;
  return earliest([
    failedCall(episode, expected, since),
    refusal(episode, expected, since),
    withdrawal(episode, expected, since),
    lockingWrite(episode, expected),
  ]);
}

/** The user's last turn that still pursues the write, for example by picking another option when one is out of stock. */
function lastChoice(episode: TracedEpisode, expected: Effect): Turn | undefined {
  const { write, subject } = mentionsOf(episode, expected);
  return episode.user.findLast(({ step, text }) => {
    const asked = before(episode.agent, step);
    const exchange = `${asked?.text}\n${text}`;
    const asksAnew =
      instructs(text) && (subject(text) || write(text)) && !(asked && denialIn(episode, expected, asked));
    const givesUp = WITHDRAWS.test(text) || isFarewell(text) || MENTIONS_HUMAN.test(text);
    return subject(exchange) && write(exchange) && (opensWithYes(text) || asksAnew) && !givesUp;
  });
}

/** Finds a write that locked the record against further changes before the expected write was made. */
function lockingWrite(episode: TracedEpisode, expected: Effect): Lead | undefined {
  const { domain, state, user } = episode;
  const lock = state.writes.find(
    (made) =>
      made.error === null &&
      domain.writes[made.name]?.closing &&
      targetOf(domain, made) === targetOf(domain, expected),
  );
  const { write } = mentionsOf(episode, expected);
  if (!lock || !user.some(({ text }) => write(text))) return undefined;
  const message = `${callLabel(domain, lock)} locks the record, so ${expected.name} can no longer be called.`;
  return { kind: "locking-write", step: lock.step, message };
}
