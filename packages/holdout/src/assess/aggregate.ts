import {
  armResultOf,
  calibrationNote,
  calibrationOf,
  changesBesideTasks,
  describePairing,
  isPlainRun,
  pairRuns,
  type RunFacts,
  readRunFacts,
  scoreOf,
  traitsOfRun,
  unpairedInterval,
  verdictOf,
  warningsOf,
} from "@tauloop/analysis";
import { ARMS, count, customersOf, type Provenance, type Run } from "@tauloop/core";
import { domainNamed, hasNewCustomer, mintedLike } from "@tauloop/domains";
import {
  AGGREGATES_FORMAT,
  type Aggregates,
  type ArmAggregates,
  aggregatesSchema,
  readLedger,
} from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import { pretrainingCaveat } from "../audit/audit.ts";
import { type ByArm, byArm } from "../freeze/arms.ts";
import { type Attempt, runIdOf } from "./attempt.ts";
import { heldIn } from "./held.ts";
import { ServedModels } from "./served.ts";

/** Reduces the sealed evidence to the numbers that may leave the seal. Nothing about a single task is copied. */
export function aggregate(attempt: Attempt, development: Store): Aggregates {
  const { manifest, hash } = attempt.freeze;
  const arms = byArm((arm) => readRunFacts(attempt.store, runIdOf(manifest.name, arm)));
  const { tasks, provenance } = arms.baseline;
  const pairing = pairRuns(tasks, arms.baseline, arms.candidate);
  const minted = provenance.labels.includes("minted");
  const calibration = minted ? calibrationOf(development, mintedLike(tasks)) : undefined;
  // The schema lists what may leave the seal, and parsing drops every other field.
  return aggregatesSchema.parse({
    format: AGGREGATES_FORMAT,
    freeze: manifest.name,
    manifest: hash,
    finishedAt: new Date().toISOString(),
    rehearsal: manifest.rehearsal,
    holdout: {
      id: manifest.holdout,
      minted,
      ...(minted && tasks.every(hasNewCustomer) && { generated: true }),
      tasks: tasks.length,
      customers: customersOf(tasks).length,
      excluded: manifest.excluded.length,
    },
    ...byArm((arm) => armOf(arms[arm], attempt.store, development)),
    test: {
      ...pairing,
      outcome: verdictOf(pairing),
      finding: describePairing(pairing, {
        baseline: "the baseline",
        candidate: "the candidate",
        cluster: domainNamed(provenance.domain).cluster,
      }),
    },
    stoppedEarly: pairing.sequential?.stoppedEarly,
    detectableGain: manifest.detectableGain,
    held: heldIn(
      manifest,
      byArm((arm) => arms[arm].provenance),
    ),
    ...(calibration !== undefined && { calibration }),
    caveats: [
      ...caveatsOf(attempt, arms),
      ...(manifest.rehearsal ? [] : [pretrainingCaveat(tasks)]),
      ...(calibration === undefined ? [] : [calibrationNote(calibration)]),
    ],
  } satisfies Aggregates);
}

function armOf(facts: RunFacts, sealed: Store, development: Store): ArmAggregates {
  return {
    ...armResultOf(facts),
    name: facts.run.name,
    setAside: sealed.calls.setAside(facts.run.id),
    development: developmentGap(facts, development),
  };
}

function caveatsOf(
  { freeze: { lane, manifest }, event: { acceptedPings }, store, resumes }: Attempt,
  arms: ByArm<RunFacts>,
): string[] {
  const ledger = readLedger(lane);
  const earlier = ledger.ofType("assessment").filter(({ holdout }) => holdout !== manifest.holdout).length;
  const { name, excluded, declarations } = manifest;
  const unexpected = new Set(
    ARMS.flatMap((arm) => new ServedModels(store, runIdOf(name, arm)).unexpected).map(({ model }) => model),
  );
  return [
    ...(excluded.length > 0
      ? [`The freeze left out ${count(excluded.length, "task")} of the holdout as exposed.`]
      : []),
    ...(earlier > 0
      ? [
          `The ledger also has ${count(earlier, "assessment")} on other holdouts. The p-value does not allow for repeated tries.`,
        ]
      : []),
    ...declarations,
    ...(acceptedPings?.roles.map(
      (role) => `It was begun although the ${role} failed its ping: ${acceptedPings.reason}`,
    ) ?? []),
    ...ARMS.flatMap((arm) => warningsOf(arms[arm]).map((warning) => `In the ${arm} arm: ${warning}`)),
    ...[...unexpected].map((model) => `The replies of ${model} were set aside and asked for again.`),
    ...resumes.flatMap(({ caps }) =>
      caps ? `Each arm's caps were changed to ${Object.entries(caps).flat().join(" ")}.` : [],
    ),
    ...resumes.flatMap(({ reason }) => (reason ? `A change of served model was accepted: ${reason}` : [])),
  ];
}

/**
 * The gap from the largest development run of the same agent under the same conditions and on the same kind of task,
 * and of equals the latest.
 */
function developmentGap(heldOut: RunFacts, store: Store): ArmAggregates["development"] {
  const ownJudge = heldOut.provenance.judge;
  const alike = mintedLike(heldOut.tasks);
  const chosen = store.runs
    .list()
    .filter((run) => standsBeside(run, heldOut.provenance) && alike(store.runs.tasks(run.id)))
    .map(({ id }) => readRunFacts(store, id))
    .filter(
      ({ provenance: { judge } }) => !judge.needed || !ownJudge.needed || judge.model === ownJudge.model,
    )
    .flatMap((facts) => scoreOf(facts) ?? [])
    .sort((a, b) => a.tasks - b.tasks)
    .at(-1);
  if (!chosen) return null;
  const own = scoreOf(heldOut);
  return {
    ...chosen,
    gap: own ? own.estimate - chosen.estimate : null,
    interval: own ? unpairedInterval(own, chosen) : null,
  };
}

function standsBeside(run: Run, heldOut: Provenance): boolean {
  return (
    traitsOfRun(run).playedHere &&
    isPlainRun(run) &&
    changesBesideTasks(run.provenance, heldOut).length === 0 &&
    run.provenance.labels.includes("minted") === heldOut.labels.includes("minted")
  );
}
