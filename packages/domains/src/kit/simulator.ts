import { type Message, scenarioText, type Task } from "@tauloop/core";

/** A user who states its request uses more of the scenario's words than this share. */
const LEAST_SHARED = 0.2;
const FEWEST_TURNS = 3;

/** The longer words of a text, in any language. Counting bytes lets two Chinese characters be one. */
function wordsIn(text: string): Set<string> {
  const segments = new Intl.Segmenter("en", { granularity: "word" }).segment(text.toLowerCase());
  const words = Array.from(segments, ({ segment }) => segment);
  return new Set(words.filter((word) => new TextEncoder().encode(word).length >= 5));
}

/**
 * Whether the simulated user seems not to play its scenario, as when a small model takes the agent's part. It gives
 * none of the scenario's ids, hardly uses the words of its request, and lets the agent look nothing up.
 */
export function neverStatesRequest(task: Pick<Task, "definition">, messages: Message[]): boolean {
  const turns = messages.filter(({ role }) => role === "user");
  if (turns.length < FEWEST_TURNS || messages.some((one) => one.role === "tool" && !one.error)) return false;
  const said = wordsIn(turns.map(({ content }) => content?.slice(0, 2000)).join("\n"));
  if ([...wordsIn(scenarioText(task))].some((word) => /\d/.test(word) && said.has(word))) return false;
  const { instructions } = task.definition.user_scenario;
  const request = [
    ...wordsIn(typeof instructions === "string" ? instructions : (instructions.reason_for_call ?? "")),
  ];
  return request.filter((word) => said.has(word)).length < LEAST_SHARED * request.length;
}
