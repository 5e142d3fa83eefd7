import { type Action, type Customer, scenarioText, type Task } from "@tauloop/core";

const listed = (ids: unknown): string => [ids].flat().join(", ");

/** A write in words: as something to do, and as something done. */
export function describeWrite({ name, arguments: given }: Pick<Action, "name" | "arguments">): {
  todo: string;
  done: string;
} {
  const words = (todo: string, done: string, rest: string) => ({
    todo: `${todo} ${rest}`,
    done: `${done} ${rest}`,
  });
  const order = `order ${given.order_id}`;
  const address = [given.address1, given.address2, given.city, given.state, given.zip, given.country]
    .filter(Boolean)
    .join(", ");
  const swap = `${listed(given.item_ids)} in ${order} for ${listed(given.new_item_ids)}, settling the difference with ${given.payment_method_id}`;
  switch (name) {
    case "cancel_pending_order":
      return words("cancel", "cancelled", `${order} (reason: ${given.reason})`);
    case "exchange_delivered_order_items":
      return words("exchange", "exchanged", swap);
    case "modify_pending_order_items":
      return words("modify", "modified", `the items, swapping ${swap}`);
    case "return_delivered_order_items":
      return words(
        "request",
        "requested",
        `the return of ${listed(given.item_ids)} from ${order}, refunded to ${given.payment_method_id}`,
      );
    case "modify_pending_order_payment":
      return words("change", "changed", `the payment method of ${order} to ${given.payment_method_id}`);
    case "modify_pending_order_address":
      return words("change", "changed", `the shipping address of ${order} to ${address}`);
    default:
      return words("change", "changed", `the default address to ${address}`);
  }
}

/** How a customer identifies themselves, by what their scenario lets them know, and the lookup that follows. */
export function identification(task: Task, { email, name, address }: Customer) {
  if (scenarioText(task).includes(email)) {
    return { words: `My email is ${email}.`, name: "find_user_id_by_email", arguments: { email } };
  }
  return {
    words: `I am ${name.first_name} ${name.last_name}, zip code ${address.zip}.`,
    name: "find_user_id_by_name_zip",
    arguments: { ...name, zip: address.zip },
  };
}

export function factsToTell(task: Task): string[] {
  return task.definition.evaluation_criteria?.communicate_info ?? [];
}
