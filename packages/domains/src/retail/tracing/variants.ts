import type { ReplayCall } from "../../kit/replay.ts";
import type { WritePair } from "../../kit/state.ts";
import { sentences } from "../../kit/text.ts";
import { anyOf, type Contrast, sideNamed } from "../../kit/tracing.ts";
import type { OrderItem, Tables, Variant } from "../tables.ts";

const SIZES: Record<string, string> = { S: "small", M: "medium", L: "large" };

/** One contrast for each item that got another variant than expected. People name variants by options and price. */
export function variantContrasts(pair: WritePair, tables: Tables): Contrast[] {
  return itemsOf(pair.expected, tables).flatMap((item) => {
    const [given, wanted] = [pair.made, pair.expected].map((call) => replacementOf(item, call, tables));
    return given && wanted && given !== wanted ? [variantContrast(item, given, wanted, pair, tables)] : [];
  });
}

function variantContrast(
  item: OrderItem,
  given: Variant,
  wanted: Variant,
  { made }: WritePair,
  tables: Tables,
): Contrast {
  const options = Object.keys(wanted.options).filter((name) => given.options[name] !== wanted.options[name]);
  const wordsOf = ({ options: values }: Variant, skipOld: boolean): RegExp =>
    anyOf(
      options
        .filter((name) => !skipOld || values[name] !== item.options[name])
        .map((name) => values[name] ?? "")
        .filter((value) => !/^(yes|no|none)$/i.test(value))
        .map((value) => SIZES[value] ?? value),
    );
  const [own, others] = [
    namesOf([item]),
    namesOf(orderItems(made, tables).filter(({ name }) => name !== item.name)),
  ];
  const describe = ({ item_id, options: values }: Variant): string =>
    `${item_id} (${item.name}: ${options.map((name) => values[name]).join(", ")})`;
  return {
    what: "variant",
    made: describe(given),
    due: describe(wanted),
    sideOf(text, speaker) {
      const about = sentences(text)
        .filter((one) => own.test(one) || !others.test(one))
        .join("\n");
      // The agent describes the old item too, so an option that stays the same tells nothing there.
      const due = wordsOf(wanted, speaker === "agent");
      return (
        sideNamed(text, speaker, marksOf(given), marksOf(wanted)) ??
        sideNamed(about, speaker, wordsOf(given, speaker === "agent" && !due.test(about)), due)
      );
    },
  };
}

/** People name a product by the last word of its name: "the boots" for Hiking Boots. */
export function namesOf(items: { name: string }[]): RegExp {
  const words = items.map(({ name }) => name.replace(/s$/, "").split(/[ -]/).at(-1) ?? "");
  return anyOf(words.flatMap((word) => [word, `${word}s`]));
}

const idsIn = (call: ReplayCall, argument: string): string[] =>
  [call.arguments[argument] ?? []].flat().map(String);

function orderItems(call: ReplayCall, { orders }: Tables): OrderItem[] {
  return orders[String(call.arguments.order_id)]?.items ?? [];
}

/** Those that the call names, or else all of its order's. */
export function itemsOf(call: ReplayCall, tables: Tables): OrderItem[] {
  const ids = idsIn(call, "item_ids");
  return orderItems(call, tables).filter(({ item_id }) => ids.length === 0 || ids.includes(item_id));
}

/** The variant that a call puts in an item's place. */
function replacementOf(item: OrderItem, call: ReplayCall, { products }: Tables): Variant | undefined {
  const id = idsIn(call, "new_item_ids")[idsIn(call, "item_ids").indexOf(item.item_id)];
  return products[item.product_id]?.variants[id ?? ""];
}

/** What names a variant beyond doubt: its id or its price. */
function marksOf({ item_id, price }: Variant): RegExp {
  const cents = price.toFixed(2);
  return anyOf([item_id, cents, cents.replace(/(\d)(\d{3}\.)/, "$1,$2")]);
}
