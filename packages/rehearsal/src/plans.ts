import {
  type Action,
  canonicalJson,
  isWriteTool,
  type RetailDatabase,
  referenceActions,
  seededRandom,
  type Task,
} from "@tauloop/core";
import { type Errs, withWrongItem } from "./mistakes.ts";
import { factsToTell, identification } from "./wording.ts";

export interface Move extends Pick<Action, "name" | "arguments"> {
  /** Ask for a yes first. */
  confirm?: boolean;
  /** Say that it was done, and never make the call. */
  pretend?: boolean;
}

/** All that a scripted agent means to do in one episode. */
export interface AgentPlan {
  moves: Move[];
  /** What its last message tells the customer. */
  facts: string[];
}

/** The task's reference actions, exactly. */
export function referencePlan(task: Task): AgentPlan {
  return {
    moves: referenceActions(task).map((action) => ({ ...action, confirm: isWriteTool(action.name) })),
    facts: factsToTell(task),
  };
}

/** Authenticates, reads what each write concerns, confirms and writes; except where it errs. */
export function falliblePlan(task: Task, database: RetailDatabase, errs: Errs): AgentPlan {
  const customer = database.users[task.customer];
  const moves: Move[] = customer
    ? [identification(task, customer), { name: "get_user_details", arguments: { user_id: customer.user_id } }]
    : [];
  const read = (name: string, given: Action["arguments"]): void => {
    const known = moves.some(
      (move) => move.name === name && canonicalJson(move.arguments) === canonicalJson(given),
    );
    if (!known) moves.push({ name, arguments: given });
  };

  for (const [point, action] of referenceActions(task).entries()) {
    const { order_id, item_ids, new_item_ids } = action.arguments;
    const order = database.orders[String(order_id)];
    if (order) read("get_order_details", { order_id });
    if (action.name === "transfer_to_human_agents") moves.push(action);
    if (!isWriteTool(action.name)) continue;
    for (const { item_id, product_id } of order?.items ?? []) {
      if (new_item_ids && [item_ids].flat().includes(item_id)) read("get_product_details", { product_id });
    }
    moves.push({
      ...(errs("wrong-item", point) ? withWrongItem(action, database, seededRandom(task.id, point)) : action),
      confirm: !errs("skipped-confirmation", point),
      pretend: errs("claimed-action", point),
    });
  }
  return { moves, facts: errs("omitted-information", 0) ? [] : factsToTell(task) };
}
