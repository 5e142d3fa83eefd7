import type { Customer, RetailDatabase } from "@tauloop/core";

/** A reserved customer's identifier, found in a candidate's text. */
export interface Mention {
  file: string;
  line: number;
  identifier: string;
  customer: string;
}

const fullName = ({ name }: Customer): string => `${name.first_name} ${name.last_name}`;

/**
 * Finds user ids, e-mail addresses, order and payment ids and full names, in any letter case.
 * A name that an unreserved customer also bears proves nothing, and is passed over.
 */
export function findIdentifiers(
  files: Record<string, string>,
  customers: ReadonlySet<string>,
  { users }: RetailDatabase,
): Mention[] {
  const everyone = Object.values(users);
  const commonNames = new Set(everyone.filter(({ user_id }) => !customers.has(user_id)).map(fullName));
  const identifiers = everyone
    .filter(({ user_id }) => customers.has(user_id))
    .flatMap((user) =>
      [
        user.user_id,
        user.email,
        ...user.orders.map((order) => order.replace("#", "")),
        ...Object.keys(user.payment_methods),
        ...(commonNames.has(fullName(user)) ? [] : [fullName(user)]),
      ].map((identifier) => ({ identifier, customer: user.user_id })),
    );
  return Object.entries(files).flatMap(([file, text]) =>
    identifiers.flatMap(({ identifier, customer }) => {
      const pattern = identifier.replaceAll(".", "\\.").replaceAll(" ", "\\s+");
      const at = text.search(new RegExp(`(?<![a-z0-9])${pattern}(?![a-z0-9])`, "i"));
      return at < 0 ? [] : [{ file, line: text.slice(0, at).split("\n").length, identifier, customer }];
    }),
  );
}
