import {
  armResultSchema,
  developmentGapSchema,
  differenceFigure,
  type Figure,
  type FigureBasis,
  gapFigure,
  type Label,
  rangeSchema,
  scoreFigure,
  stoppedEarlySchema,
  unusedRequestsSchema,
} from "@tauloop/core";
import { z } from "zod";
import { hashSchema } from "../events.ts";

export const AGGREGATES_FORMAT = 1;

const share = z.number().nullable();

const runScore = z.object({ run: z.string(), tasks: z.int(), estimate: z.number(), interval: rangeSchema });

const armSchema = z.object({
  ...armResultSchema.pick({ name: true, provenance: true, coverage: true, passHatK: true }).shape,
  /** Up to release 0.2.0, it was not recorded for Retail. */
  doNothingFloor: armResultSchema.shape.doNothingFloor.optional(),
  ...armResultSchema.pick({ agentFaults: true, costUsd: true }).shape,
  development: developmentGapSchema.nullable(),
  setAside: z.array(unusedRequestsSchema).optional(),
});

/** All that leaves the seal. It names no task. Release 0.1.0 wrote none of the optional fields. */
export const aggregatesSchema = z.object({
  /** The format of the stored aggregates. */
  format: z.literal(AGGREGATES_FORMAT),
  /** The freeze's name. */
  freeze: z.string(),
  /** The hash of the freeze's manifest. */
  manifest: hashSchema,
  /** When it finished, in ISO 8601. */
  finishedAt: z.string(),
  /** It used scripted models and development tasks, and supports no claim. */
  rehearsal: z.boolean(),
  /** The holdout's id and size. */
  holdout: z.object({
    id: z.string(),
    minted: z.boolean(),
    /** Its customers and orders are no part of tau2's public database. */
    generated: z.boolean().optional(),
    tasks: z.int(),
    customers: z.int(),
    excluded: z.int(),
  }),
  /** The baseline's scores, coverage, cost and setup. */
  baseline: armSchema,
  /** The same for the candidate. */
  candidate: armSchema,
  /** The candidate's pass^1 minus the baseline's, tested by customer. */
  test: z.object({
    difference: share,
    interval: rangeSchema,
    bounds: rangeSchema,
    p: z.number(),
    decidingP: z.number(),
    tasksUsed: z.int(),
    customersDiffering: z.int(),
    /** By the numbers alone. Whether they support a claim is for the ledger to say: see `Assessment.verdict`. */
    outcome: z.enum(["higher", "lower", "inconclusive"]),
    finding: z.string(),
  }),
  /** Present under a stopping rule, and `null` if every trial ran. */
  stoppedEarly: stoppedEarlySchema.nullish(),
  /** The gain in pass^1 that the design detects with 80% power; `null` if it detects none. */
  detectableGain: share,
  /** What tauloop checked by hash to be as frozen, and what it could check only by name. */
  held: z
    .object({
      /** What tauloop checked to be as it was frozen. */
      byHash: z.array(z.object({ what: z.string(), hash: hashSchema })),
      /** What someone else could change without changing its name. */
      byName: z.array(z.object({ what: z.string(), name: z.string() })),
    })
    .optional(),
  /** For a minted holdout: one agent's pass^1 on minted development tasks, minus that on native ones. */
  calibration: z
    .object({
      native: runScore,
      minted: runScore,
      gap: z.number(),
      interval: rangeSchema,
      labels: z.array(z.string()),
    })
    .nullable()
    .optional(),
  /** What must be read with the numbers, as sentences. */
  caveats: z.array(z.string()),
});
export type Aggregates = z.output<typeof aggregatesSchema>;
export type ArmAggregates = Aggregates["baseline"];

type Arm = "baseline" | "candidate";

/** Each arm's pass^k, the difference in pass^1, and each arm's gap from development. */
export type AssessmentFigures = Record<Arm, Figure[]> & {
  difference: Figure;
  gaps: Record<Arm, Figure | null>;
};

/** Exposure is the ledger's to say, so it joins the labels that the aggregates hold. */
export function assessmentFigures(aggregates: Aggregates, exposed: boolean): AssessmentFigures {
  const basisOf = (name: Arm): FigureBasis => {
    const { coverage, provenance, doNothingFloor } = aggregates[name];
    const labels: Label[] = exposed ? ["exposed", ...provenance.labels] : provenance.labels;
    return { name, coverage, doNothingFloor, provenance: { ...provenance, labels } };
  };
  const scores = (arm: Arm): Figure[] =>
    aggregates[arm].passHatK.map((score) => scoreFigure(score, basisOf(arm)));
  const gap = (arm: Arm): Figure | null => {
    const [[score], { development }] = [scores(arm), aggregates[arm]];
    return score && development ? gapFigure(score, development) : null;
  };
  return {
    gaps: { baseline: gap("baseline"), candidate: gap("candidate") },
    baseline: scores("baseline"),
    candidate: scores("candidate"),
    difference: differenceFigure(aggregates.test, basisOf("baseline"), basisOf("candidate")),
  };
}
