import { type Action, type Random, type RetailDatabase, seededRandom, type Task } from "@tauloop/core";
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

/** The share of a mistake's chance that is left once the instruction warns of it. */
const HEEDED = 0.1;

/** Model `careless` finds every task this hard, so that a few tasks show every kind of mistake. */
const CARELESS = 4;

/** Model `noisy` heeds nothing: each instruction only deals it other mistakes, at the same rates. */
export function seededMistakes(task: Task, request: ScriptRequest): Errs {
  const { model, seed = 0 } = request;
  const [instruction = ""] = textsOf(request, "system").join().split("</instructions>");
  const noisy = model === "noisy";
  // As with real agents, some tasks go wrong far more often than others.
  const difficulty = model === "careless" ? CARELESS : seededRandom(task.id).pick([0.2, 0.6, 1, 2.2]);
  return (mistake, point) => {
    const care = !noisy && LESSONS[mistake].heededBy.test(instruction) ? HEEDED : 1;
    const random = seededRandom(noisy ? instruction : model, seed, task.id, mistake, point);
    return random.chance(RATES[mistake] * difficulty * care);
  };
}

/** The write with one item mixed up: another variant of the product, or another item of the order. */
export function withWrongItem(write: Action, { orders, products }: RetailDatabase, random: Random): Action {
  const items = orders[String(write.arguments.order_id)]?.items ?? [];
  const { item_ids: old, new_item_ids: wanted } = write.arguments;
  if (!Array.isArray(old)) return write;
  const [argument, ids] = Array.isArray(wanted) ? ["new_item_ids", wanted] : ["item_ids", old];
  const product = products[items.find(({ item_id }) => item_id === old[0])?.product_id ?? ""];
  const variants = Object.values(product?.variants ?? {}).filter(({ available }) => available);
  const others = (wanted ? variants : items).filter(
    ({ item_id }) => !ids.includes(item_id) && !old.includes(item_id),
  );
  if (others.length === 0) return write;
  return {
    ...write,
    arguments: { ...write.arguments, [argument]: ids.with(0, random.pick(others).item_id) },
  };
}
