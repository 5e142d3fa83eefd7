import { seededRandom, type Task } from "@tauloop/core";
import { LESSONS } from "./lessons.ts";
import { type ScriptRequest, textsOf } from "./script.ts";

/** The chance of each mistake, at each point where it can be made, on a task of middling difficulty. */
const RATES = {
  "wrong-item": 0.1,
  "skipped-confirmation": 0.08,
  "claimed-action": 0.06,
  "omitted-information": 0.12,
};
export type Mistake = keyof typeof RATES;

/** Whether the agent makes a mistake at a numbered point of its plan. */
export type Errs = (mistake: Mistake, point: number) => boolean;

/** The share of a mistake's chance that is left once the instruction or a check warns of it. */
const HEEDED = 0.1;

/** Model `careless` finds every task this hard, so that a few tasks show every kind of mistake. */
const CARELESS = 4;

/** Model `noisy` heeds nothing: each instruction or check only deals it other mistakes, at the same rates. */
export function seededMistakes(task: Task, request: ScriptRequest): Errs {
  const { model, seed = 0 } = request;
  const [instruction = ""] = textsOf(request, "system").join().split("</instructions>");
  const checks = textsOf(request, "tool").flatMap((text) => text.split("## Check: ").slice(1));
  const told = [instruction, ...new Set(checks)].join("\n");
  const noisy = model === "noisy";
  // As with real agents, some tasks go wrong far more often than others.
  const difficulty = model === "careless" ? CARELESS : seededRandom(task.id).pick([0.2, 0.6, 1, 2.2]);
  return (mistake, point) => {
    const care = !noisy && LESSONS[mistake].heededBy.test(told) ? HEEDED : 1;
    const random = seededRandom(noisy ? told : model, seed, task.id, mistake, point);
    return random.chance(RATES[mistake] * difficulty * care);
  };
}
