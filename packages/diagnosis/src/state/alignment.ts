import { canonicalJson } from "@tauloop/core";
import type { ReplayCall } from "@tauloop/tau2";
import { targetOf } from "../conversation.ts";
import { overlaps } from "./fields.ts";
import type { Effect, StateReadBack, WriteReadBack } from "./read-back.ts";

export interface WritePair {
  made: WriteReadBack;
  expected: Effect;
}

/** The agent's writes set against the reference's. Only writes that bear on a differing field are listed. */
export interface Alignment {
  /** The same write, whether or not it bears on a difference. */
  same: WritePair[];
  wrong: WritePair[];
  extra: WriteReadBack[];
  missing: Effect[];
}

type Likeness = (made: ReplayCall, expected: ReplayCall) => boolean;

const sameTool: Likeness = (a, b) => a.name === b.name;
const sameTarget: Likeness = (a, b) => targetOf(a) === targetOf(b);
/** An order takes only one of these, so one of them can stand where another was due. */
const closesOrder = ({ name }: ReplayCall): boolean => /^cancel|_items$/.test(name);

/** From the closest likeness to the loosest. */
const LIKENESSES: Likeness[] = [
  (a, b) => sameTool(a, b) && sameTarget(a, b),
  (a, b) => sameTarget(a, b) && closesOrder(a) && closesOrder(b),
  sameTool,
];

export function align({ writes, expectedWrites, differences }: StateReadBack): Alignment {
  const extra = writes.filter(({ error }) => error === null);
  const missing = expectedWrites.filter(({ error }) => error === null);
  // The latest write is paired first, since it overwrites earlier ones.
  const pairOff = (alike: Likeness): WritePair[] =>
    missing.toReversed().flatMap((expected) => {
      const made = extra.findLast((write) => alike(write, expected));
      if (!made) return [];
      extra.splice(extra.indexOf(made), 1);
      missing.splice(missing.indexOf(expected), 1);
      return [{ made, expected }];
    });
  const matters = ({ changes }: Effect): boolean =>
    changes.some((change) => differences.some((difference) => overlaps(change, difference)));

  const same = pairOff((a, b) => sameTool(a, b) && differingArguments(a, b).length === 0);
  const wrong = LIKENESSES.flatMap(pairOff).filter(
    ({ made, expected }) => matters(made) || matters(expected),
  );
  return { same, wrong, extra: extra.filter(matters), missing: missing.filter(matters) };
}

/** The arguments in which two calls differ. Items may be listed in any order, as long as they pair alike. */
export function differingArguments(made: ReplayCall, expected: ReplayCall): string[] {
  const [a, b] = [comparable(made), comparable(expected)];
  return Object.keys(b).filter((name) => canonicalJson(a[name]) !== canonicalJson(b[name]));
}

function comparable({ arguments: given }: ReplayCall): ReplayCall["arguments"] {
  const { item_ids: items, new_item_ids: replacements } = given;
  if (!Array.isArray(items)) return given;
  if (!Array.isArray(replacements)) return { ...given, item_ids: items.toSorted() };
  const pairs = items.map((item, at) => [item, replacements[at]]).sort();
  return { ...given, item_ids: pairs.map(([item]) => item), new_item_ids: pairs.map(([, item]) => item) };
}
