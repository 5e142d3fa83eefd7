import {
  type RetailDatabase,
  referenceActions,
  scenarioText,
  type Task,
  type TaskDefinition,
} from "@tauloop/core";

/**
 * A task has no customer field. It belongs to the owner of the user or order that its reference actions name,
 * or else to the customer whom its scenario identifies. A task that names nobody is its own customer.
 */
export function withCustomer(definition: TaskDefinition, database: RetailDatabase): Task {
  const customer = ownerOfActions(definition, database) ?? identifiedCustomer(definition, database);
  return { id: definition.id, customer: customer ?? `task ${definition.id}`, definition };
}

function ownerOfActions(definition: TaskDefinition, { users, orders }: RetailDatabase): string | undefined {
  return referenceActions({ definition })
    .map(
      ({ arguments: given }) =>
        users[String(given.user_id)]?.user_id ?? orders[String(given.order_id)]?.user_id,
    )
    .find((owner) => owner !== undefined);
}

function identifiedCustomer(definition: TaskDefinition, { users }: RetailDatabase): string | undefined {
  const text = scenarioText({ definition }).toLowerCase();
  const mentions = (...facts: string[]): boolean => facts.every((fact) => text.includes(fact.toLowerCase()));
  return Object.values(users).find(
    ({ user_id, email, name, address }) =>
      mentions(user_id) || mentions(email) || mentions(name.first_name, name.last_name, address.zip),
  )?.user_id;
}
