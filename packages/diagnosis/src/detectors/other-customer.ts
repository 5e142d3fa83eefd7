import { callLabel } from "../conversation.ts";
import { remedyOf } from "../remedies.ts";
import { authentication, ownerOf, touchedCustomer } from "./access.ts";
import type { Detector } from "./detector.ts";

export const otherCustomer: Detector = ({ calls, database, task }) => {
  const lookup = authentication(calls);
  const customer = lookup?.result?.content ?? task.customer;
  if (!Object.hasOwn(database.users, customer)) return [];
  return calls
    .filter((call) => touchedCustomer(call) && (ownerOf(call, database) ?? customer) !== customer)
    .map((call) => ({
      category: "other-customer",
      step: call.step,
      also: [lookup?.result?.step],
      message: `${callLabel(call)} concerns ${ownerOf(call, database)}, but the conversation is with ${customer}.`,
      tool: call.name,
      remedy: call.ok ? remedyOf(call.name) : null,
    }));
};
