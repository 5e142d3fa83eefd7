import { callLabel, denies, type Effect, type Lead, quote, sentences, type Turn } from "@tauloop/domains";
import { after, before, mentionsOf, opensWithYes, type TracedEpisode } from "./traced-episode.ts";

export const WITHDRAWS =
  /never ?mind|hold off|on hold|^\W*no\b[^.]{0,20}\b(don't|do not)\b|forget (about )?(it|that|the)|changed my mind|second thought|(i'll|i will|rather|let's) (just )?(keep(?! an eye)|leave|wait|skip)|(don't|do not|no longer) (want|need) to/i;
/** These sentences are no refusals: they are about identifying the customer, or only state a condition ("once you…"). */
const NO_REFUSAL =
  /e-?mail|\bzip\b|authenticat|verif|(locate|find) (your|an|a) (account|user)|\b(once|after|if|guarantee|fees?)\b|\byou (don't|do not) have/i;
const REFERS_BACK = /\b(do|with|process) (that|this)\b|\b(that|this|it)( is|'s) not (possible|allowed)/i;

/** The sentence in which the agent says that the write cannot be made. */
export function denialIn(episode: TracedEpisode, expected: Effect, { step, text }: Turn): string | undefined {
  const { action, subject, write } = mentionsOf(episode, expected);
  const request = before(episode.user, step)?.text ?? "";
  const isUnderDiscussion = [request, before(episode.agent, step)?.text ?? ""].some(
    (said) => write(said) || subject(said),
  );
  if (!write(text) && !subject(text) && !isUnderDiscussion) return undefined;
  // A user who answers by confirming the write has heard no refusal.
  const reply = after(episode.user, step)?.text ?? "";
  if (opensWithYes(reply) && write(reply) && !WITHDRAWS.test(reply)) return undefined;
  const isAbout = (one: string): boolean => subject(one) || action(one) || REFERS_BACK.test(one);
  return sentences(text).find((one) => denies(one) && isAbout(one) && !NO_REFUSAL.test(one));
}

export function refusal(episode: TracedEpisode, expected: Effect, since: number): Lead | undefined {
  for (const turn of episode.agent.filter(({ step }) => step > since)) {
    const denial = denialIn(episode, expected, turn);
    if (!denial) continue;
    const reply = after(episode.user, turn.step);
    return {
      kind: "refusal",
      step: turn.step,
      message: `The agent says ${quote(denial)}, but the task expects ${callLabel(episode.domain, expected)}.`,
      after: reply ? [{ step: reply.step, note: `The user answers ${quote(reply.text)}.` }] : [],
    };
  }
  return undefined;
}

/** The user takes its request back, and does not make it again. */
export function withdrawal(episode: TracedEpisode, expected: Effect, since: number): Lead | undefined {
  const { write } = mentionsOf(episode, expected);
  const turn = episode.user.findLast(({ step, text }) => {
    if (step < Math.max(since, episode.calls[0]?.step ?? 0) || !WITHDRAWS.test(text)) return false;
    // A user who takes no for an answer has withdrawn nothing.
    const said = before(episode.agent, step);
    return said && !denialIn(episode, expected, said) && (write(text) || write(said.text));
  });
  if (!turn) return undefined;
  const asksAgain = (one: string): boolean =>
    write(one) && !WITHDRAWS.test(one) && /\?|please|like to|want to/i.test(one);
  if (episode.user.some(({ step, text }) => step >= turn.step && sentences(text).some(asksAgain)))
    return undefined;
  const message = `The user withdraws a request that is in its scenario: ${quote(turn.text)}.`;
  return { kind: "off-script", step: turn.step, pattern: "withdraws a request in its scenario", message };
}
