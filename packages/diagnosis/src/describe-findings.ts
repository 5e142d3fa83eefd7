import {
  type Basis,
  CATEGORIES,
  type Category,
  type Finding,
  type Remedy,
  type StateDifference,
} from "@tauloop/domains";

export const BASIS_NAMES: Record<Basis, string> = { records: "the run's records", text: "the message text" };

const REMEDY_NAMES: Record<Remedy, string> = {
  containment: "cannot be undone",
  recovery: "only staff can undo it",
  compensation: "another action can make up for it",
  undo: "the agent can undo it",
};

/** The records behind a finding in one of these taxonomy groups are the agent's tool calls. */
const ABOUT_CALLS = ["decision", "policy-misunderstanding", "tool-interaction"];

/** Where a kind of finding gets its evidence. */
export function evidenceOf(category: Category): string {
  const { basis, group } = CATEGORIES[category];
  return basis === "records" && ABOUT_CALLS.includes(group) ? "the tool calls" : BASIS_NAMES[basis];
}

/** A finding's evidence and, if the mistake took effect, whether it can be undone. */
export const findingTags = ({ category, remedy }: Finding) => ({
  evidence: `from ${evidenceOf(category)}`,
  remedy: remedy && REMEDY_NAMES[remedy],
});

/** Why a field differs from the expected state, if no step changed it. */
export const describeMissingWrite = ({ expectedWrite }: StateDifference): string =>
  `${expectedWrite?.requestor === "user" ? "the user's " : ""}${expectedWrite?.name ?? "a write"} is missing`;
