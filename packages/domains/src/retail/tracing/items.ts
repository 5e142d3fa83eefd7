import type { ReplayCall } from "../../kit/replay.ts";
import { anyOf } from "../../kit/tracing.ts";
import type { OrderItem, Tables, Variant } from "../tables.ts";

/** People name a product by the last word of its name: "the boots" for Hiking Boots. */
export function namesOf(items: { name: string }[]): RegExp {
  const words = items.map(({ name }) => name.replace(/s$/, "").split(/[ -]/).at(-1) ?? "");
  return anyOf(words.flatMap((word) => [word, `${word}s`]));
}

const idsIn = (call: ReplayCall, argument: string): string[] =>
  [call.arguments[argument] ?? []].flat().map(String);

export function orderItems(call: ReplayCall, { orders }: Tables): OrderItem[] {
  return orders[String(call.arguments.order_id)]?.items ?? [];
}

/** Those that the call names, or else all of its order's. */
export function itemsOf(call: ReplayCall, tables: Tables): OrderItem[] {
  const ids = idsIn(call, "item_ids");
  return orderItems(call, tables).filter(({ item_id }) => ids.length === 0 || ids.includes(item_id));
}

/** The variant that a call puts in an item's place. */
export function replacementOf(item: OrderItem, call: ReplayCall, { products }: Tables): Variant | undefined {
  const id = idsIn(call, "new_item_ids")[idsIn(call, "item_ids").indexOf(item.item_id)];
  return products[item.product_id]?.variants[id ?? ""];
}

/** What names a variant beyond doubt: its id or its price. */
export function marksOf({ item_id, price }: Variant): RegExp {
  const cents = price.toFixed(2);
  return anyOf([item_id, cents, cents.replace(/(\d)(\d{3}\.)/, "$1,$2")]);
}
