import { Refusal, type Run } from "@tauloop/core";

/** Whatever depends on a run's kind asks for one of these properties. */
interface Traits {
  /** Its episodes count in a score. */
  scored: boolean;
  /** tauloop played it, so the journal holds its calls and its date is when it ran. */
  playedHere: boolean;
  /** It is one step of a job that picks its next steps by results. Lists hide it, and it supports no verdict. */
  searchStep: boolean;
  /** It was played under the seal, and what is said of it gets committed. */
  sealed: boolean;
  /** `resume` and `grade` finish it, and no other command. */
  resumable: boolean;
}

const USUAL: Traits = { scored: true, playedHere: true, searchStep: false, sealed: false, resumable: false };

const KINDS: Record<Run["kind"], Traits> = {
  run: { ...USUAL, resumable: true },
  import: { ...USUAL, playedHere: false },
  fork: { ...USUAL, scored: false },
  replay: { ...USUAL, scored: false, searchStep: true },
  search: { ...USUAL, searchStep: true },
  assessment: { ...USUAL, sealed: true },
};

export const traitsOfRun = ({ kind }: Pick<Run, "kind">): Traits => KINDS[kind];

/** Refuses a run that has no score to compare, tabulate or publish. */
export function checkScored(
  run: Run,
  fix: string,
  code: "not-comparable" | "unsupported" = "not-comparable",
): void {
  if (traitsOfRun(run).scored) return;
  throw new Refusal(code, {
    message: `"${run.id}" is a fork, and forks are never scored or compared.`,
    fix,
  });
}

/** Its score stands for its kind of task: it is a development run whose tasks were not reserved or chosen by outcome. */
export function isPlainRun(run: Pick<Run, "kind" | "provenance">): boolean {
  const { scored, searchStep, sealed } = traitsOfRun(run);
  const chosen = run.provenance.labels.some((label) => label === "exposed" || label === "outcome-selected");
  return scored && !searchStep && !sealed && !chosen;
}
