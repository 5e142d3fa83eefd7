import { type Basis, CATEGORIES, type Category, type StateDifference } from "@tauloop/domains";

export const BASIS_NAMES: Record<Basis, string> = { records: "the run's records", text: "the message text" };

/** The records behind a finding in one of these taxonomy groups are the agent's tool calls. */
const ABOUT_CALLS = ["decision", "policy-misunderstanding", "tool-interaction"];

/** Where a kind of finding gets its evidence. */
export function evidenceOf(category: Category): string {
  const { basis, group } = CATEGORIES[category];
  return basis === "records" && ABOUT_CALLS.includes(group) ? "the tool calls" : BASIS_NAMES[basis];
}

/** Why a field differs from the expected state, if no step changed it. */
export const describeMissingWrite = ({ expectedWrite }: StateDifference): string =>
  `${expectedWrite?.requestor === "user" ? "the user's" : "the"} expected ${expectedWrite?.name ?? "write"} is missing`;
