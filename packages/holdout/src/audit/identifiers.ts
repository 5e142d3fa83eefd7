import { customersWith, type Database } from "@tauloop/domains";

/** A reserved customer's identifier, found in a candidate's text. */
export interface Mention {
  file: string;
  line: number;
  identifier: string;
  customer: string;
}

/**
 * Finds user ids, e-mail addresses, record and payment ids and full names, in any letter case.
 * A name that an unreserved customer also bears proves nothing, and is passed over.
 */
export function findIdentifiers(
  files: Record<string, string>,
  customers: ReadonlySet<string>,
  database: Database,
): Mention[] {
  const everyone = [...customersWith(database, customers)];
  const commonNames = new Set(everyone.flatMap(([id, { name }]) => (customers.has(id) ? [] : name)));
  const identifiers = everyone
    .filter(([id]) => customers.has(id))
    .flatMap(([customer, { name, identifiers }]) =>
      [...identifiers, ...(!name || commonNames.has(name) ? [] : [name])].map((identifier) => ({
        identifier,
        customer,
      })),
    );
  return Object.entries(files).flatMap(([file, text]) =>
    identifiers.flatMap(({ identifier, customer }) => {
      const pattern = identifier.replaceAll(".", "\\.").replaceAll(" ", "\\s+");
      const at = text.search(new RegExp(`(?<![a-z0-9])${pattern}(?![a-z0-9])`, "i"));
      return at < 0 ? [] : [{ file, line: text.slice(0, at).split("\n").length, identifier, customer }];
    }),
  );
}
