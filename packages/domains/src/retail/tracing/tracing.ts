import type { Tracing } from "../../kit/tracing.ts";
import type { Tables } from "../tables.ts";
import { itemsOf, namesOf, variantContrasts } from "./variants.ts";

export const tracingOn = (tables: Tables): Tracing => ({
  contrasts(argument, pair) {
    if (argument === "new_item_ids") return variantContrasts(pair, tables);
    // However the user writes a state or a country, the agent must use the records' form.
    const [made = "", due = ""] = [pair.made, pair.expected].map((call) => String(call.arguments[argument]));
    return ["state", "country"].includes(argument) ? [{ what: argument, made, due }] : undefined;
  },
  subjectOf: (write) =>
    write.name === "modify_user_address"
      ? /\b(default|account|profile|user)( \w+)? address|address[^.\n]{0,80}\b(account|profile)\b/i
      : namesOf(itemsOf(write, tables)),
  patternOf({ kind, message }, { expected }) {
    const stuck = kind === "refusal" || kind === "failed-call";
    const mistaken =
      stuck &&
      expected?.name === "modify_pending_order_items" &&
      /deliver|pending/i.test(message.replace(/modify_pending\w+/g, ""));
    return mistaken ? "treats a pending order as not changeable" : undefined;
  },
});
