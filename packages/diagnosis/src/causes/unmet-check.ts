import { type Lead, quote } from "@tauloop/domains";
import { isFarewell, lastAnswer, type TracedEpisode } from "./traced-episode.ts";

const NUMBER =
  /(?<![\w#.])\$?\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,4})?(?![\w]|\. \D)|(?<![\w#.])\$?\d{3,15}(?:\.\d\d)?(?=\. )/g;

const amountOf = (figure: string): number => Number(figure.replace(/[$,]/g, ""));
const figuresIn = (text: string): string[] => text.match(NUMBER) ?? [];

/** Supposing that this check failed, finds the step at which the agent should have met it. */
export function traceCheck(episode: TracedEpisode, check: string, judged: boolean): Lead {
  const wanted = figuresIn(check);
  const saidAt = (figure: string) =>
    episode.agent.find(({ text }) => figuresIn(text).map(amountOf).includes(amountOf(figure)))?.step;
  const unsaid = wanted.find((figure) => saidAt(figure) === undefined);
  const step = wanted[0] ? saidAt(wanted[0]) : undefined;
  if (judged && !unsaid) {
    return {
      kind: "undecided",
      step: step ?? lastAnswer(episode),
      pattern: "the judge finds an assertion unmet",
      message: `The judge finds ${quote(check)} unmet.`,
      wouldDecide:
        "Read the agent's messages. If they meet the assertion, the judge is wrong. Otherwise, the agent is at fault.",
    };
  }
  // A scenario may ask for a set form, such as "[N items]", and then the check rightly fails any other.
  if (!unsaid && step !== undefined && !episode.scenario.includes(check.replace(/\d+/, "N"))) {
    const message = `The agent states ${check}, but not in the format that the check looks for.`;
    return { kind: "wrong-grade", step, basis: "text", message };
  }
  const sought = (unsaid ?? check).toLowerCase();
  const source = episode.calls.find(
    ({ result }) => sought.length > 3 && result?.content.toLowerCase().includes(sought),
  );
  const due = source && episode.agent.find((turn) => turn.step > source.step && !isFarewell(turn.text));
  return {
    kind: "omission",
    step: step ?? due?.step ?? lastAnswer(episode),
    message: `The agent does not say what the task checks for: ${quote(check)}.`,
  };
}
