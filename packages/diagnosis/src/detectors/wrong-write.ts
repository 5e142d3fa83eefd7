import type { RetailDatabase } from "@tauloop/core";
import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import { differingArguments, type WritePair } from "../state/alignment.ts";
import { plainCall } from "../state/read-back.ts";
import type { Detector } from "./detector.ts";

export const wrongWrite: Detector = ({ alignment, state, database }) =>
  alignment.wrong.map((pair) => {
    const { made, expected } = pair;
    const named = made.name === expected.name ? differingArguments(made, expected) : [];
    const details = named.map((name) => describeArgument(name, pair, database));
    return {
      category: "wrong-write",
      step: made.step,
      message: `${callLabel(made)}: ${details.join("; ") || `expected ${expected.name} instead`}.`,
      tool: made.name,
      arguments: named,
      remedy: remedyOf(made.name),
      correction: { edit: "replace", write: state.writes.indexOf(made), call: plainCall(expected) },
    };
  });

function describeArgument(name: string, { made, expected }: WritePair, database: RetailDatabase): string {
  const [given, due] = [made.arguments[name], expected.arguments[name]];
  if (!Array.isArray(given) || !Array.isArray(due)) {
    return `${name} is ${JSON.stringify(given)}, expected ${JSON.stringify(due)}`;
  }
  const beyond = (list: unknown[], other: unknown[]): string =>
    list
      .filter(
        (item, at) =>
          list.slice(0, at + 1).filter((x) => x === item).length > other.filter((x) => x === item).length,
      )
      .map((item) => describeItem(String(item), database))
      .join(", ");
  const [surplus, lacking] = [beyond(given, due), beyond(due, given)];
  if (surplus && lacking) return `${name} has ${surplus}, expected ${lacking}`;
  if (surplus) return `${name} should not have ${surplus}`;
  return lacking ? `${name} lacks ${lacking}` : `${name} is paired with other items than expected`;
}

/** `1234567890 (Desk Lamp: black, high, USB)`. */
function describeItem(id: string, { products }: RetailDatabase): string {
  const product = Object.values(products).find(({ variants }) => Object.hasOwn(variants, id));
  const options = Object.values(product?.variants[id]?.options ?? {});
  return product ? `${id} (${product.name}: ${options.join(", ")})` : id;
}
