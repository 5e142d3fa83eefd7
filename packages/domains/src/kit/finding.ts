import { type Basis, CATEGORIES, CATEGORY_NAMES, type Category, type Stage } from "./categories.ts";
import { gravity, type Remedy } from "./remedies.ts";
import type { ReplayCall } from "./replay.ts";

/** An edit to the agent's writes. `write` indexes `StateReadBack.writes`; an insertion goes before it. */
export type Correction =
  { edit: "replace" | "insert"; write: number; call: ReplayCall } | { edit: "remove"; write: number };

/** Something that a program found in an episode. */
export interface Finding {
  /** Unique within the episode and the same at every diagnosis, such as `wrong-write@14`. Annotations cite it. */
  id: string;
  /** The kind of finding. `tauloop taxonomy` explains each. */
  category: Category;
  /** The step to look at first: an index into the messages, or `null` where there are none. */
  step: number | null;
  /** Every cited step in order, `step` included. */
  steps: number[];
  /** The finding in words. It may quote what models said, so show it as text only. */
  message: string;
  basis: Basis;
  /** Whether the mistake was in choosing, acting or reporting; `null` only for `unexplained`. */
  stage: Stage | null;
  /** What putting it right would take; `null` where nothing took effect. */
  remedy: Remedy | null;
  /** Its entry in the taxonomy, such as `decision/wrong-write`; `null` if the taxonomy leaves it out. */
  taxonomy: string | null;
  /** The tool that it is about. */
  tool?: string;
  /** The arguments at fault. */
  arguments?: string[];
  /** For a finding about the end state: the edit that brings it nearer the expected one. */
  correction?: Correction;
  /** Someone has rejected it and nobody has accepted it, so it is in no count. */
  rejected?: true;
}

/** What a detector says; its category supplies the rest. */
export type Observation = Pick<
  Finding,
  "category" | "step" | "message" | "tool" | "arguments" | "correction"
> &
  Partial<Pick<Finding, "stage" | "remedy">> & {
    /** Further steps to cite. */
    also?: (number | undefined)[];
  };

/** Completes an episode's observations, and ranks them: the gravest remedy first. */
export function toFindings(
  observations: Observation[],
  entryOf: (category: Category) => string | null,
): Finding[] {
  const seen = new Map<string, number>();
  return observations
    .map(({ category, step, also = [], message, ...rest }): Finding => {
      const stem = step === null ? category : `${category}@${step}`;
      const nth = (seen.get(stem) ?? 0) + 1;
      seen.set(stem, nth);
      const { basis, stage } = CATEGORIES[category];
      const cited = [step, ...also].filter((at) => typeof at === "number");
      return {
        id: nth === 1 ? stem : `${stem}.${nth}`,
        category,
        step,
        steps: [...new Set(cited)].sort((a, b) => a - b),
        message,
        basis,
        stage,
        remedy: null,
        taxonomy: entryOf(category),
        ...rest,
      };
    })
    .sort(byGravity);
}

export function byGravity(a: Finding, b: Finding): number {
  return (
    gravity(a.remedy) - gravity(b.remedy) ||
    CATEGORY_NAMES.indexOf(a.category) - CATEGORY_NAMES.indexOf(b.category) ||
    (a.step ?? 0) - (b.step ?? 0)
  );
}
