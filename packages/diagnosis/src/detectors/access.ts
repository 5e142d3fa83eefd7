import { isWriteTool, type RetailDatabase } from "@tauloop/core";
import { type Call, targetOf } from "../conversation.ts";

/** The first look-up by e-mail, or by name and zip code, that found a user. */
export function authentication(calls: Call[]): Call | undefined {
  return calls.find(({ name, ok }) => ok && name.startsWith("find_user_id_by_"));
}

/** Whether a call read a customer's records, or tried to change them. */
export function touchedCustomer({ name, ok }: Call): boolean {
  return isWriteTool(name) || (ok && (name === "get_user_details" || name === "get_order_details"));
}

export function ownerOf(call: Call, { users, orders }: RetailDatabase): string | undefined {
  return (orders[targetOf(call)] ?? users[targetOf(call)])?.user_id;
}
