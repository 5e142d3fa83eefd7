/** A comparison that was looked at more than once: after each trial by a stopping rule, or before trials were added. */
import { ALPHA, type Run, type StoppedEarly, type StoppingRule } from "@tauloop/core";
import { assuming, taskScore } from "../stats/pass-hat-k.ts";
import { rulesOutGain, sequentialP } from "../stats/sequential.ts";
import { episodesByTask, type ScoredEpisode, type ScoredTask, tallyOf } from "../tally.ts";
import { type Pairing, pairArms } from "./pairing.ts";

type Episodes = readonly (ScoredEpisode & { trial: number })[];

interface Side {
  run: Pick<Run, "trials" | "firstTrials" | "createdAt" | "events" | "stopping" | "provenance">;
  outcomes: Episodes;
}

/** The trials that the baseline and the candidate had at one look. */
type Look = [baseline: number, candidate: number];

/** Where a comparison stands under its stopping rule. */
export type Standing = "higher" | "lower" | "no-gain" | "open";

const before = (episodes: Episodes, trials: number): Episodes =>
  episodes.filter(({ trial }) => trial < trials);

const eachTrial = (trials: number): number[] => Array.from({ length: trials }, (_, trial) => trial + 1);

/** Pairs two runs, with p-values that allow for every look that their history gave. */
export function pairRuns(tasks: readonly ScoredTask[], baseline: Side, candidate: Side, k = 1): Pairing {
  const sides = [baseline, candidate];
  const [rule] = sides.flatMap(({ run }) => run.stopping ?? []).sort((a, b) => b.trials - a.trials);
  // An arm that dropped out is set against the same trials of the other, with which it shared its replies.
  const common = Math.min(...sides.map(({ run }) => (run.stopping ? run.trials : Number.POSITIVE_INFINITY)));
  const lookAt = (trials: number): Look => [trialsAt(baseline, trials), trialsAt(candidate, trials)];
  const [first, ...unplanned] = extensions(baseline, candidate, lookAt(common));
  const planned = rule ? eachTrial(Math.min(common, rule.trials)).map(lookAt) : [first];
  const looks = [...planned, ...unplanned].map(([one, other]) =>
    pairArms(tasks, before(baseline.outcomes, one), before(candidate.outcomes, other), k),
  );
  const pairing = overLooks(looks, planned.length, rule?.trials ?? 1);
  if (!rule && unplanned.length === 0) return pairing;

  const standing =
    rule && common < rule.trials && standingOf(tasks, baseline.outcomes, candidate.outcomes, common, rule);
  const reason: StoppedEarly["reason"] = standing === "no-gain" ? standing : "decided";
  const stoppedEarly = standing && standing !== "open" ? { trials: common, reason } : null;
  const trials = rule ? common : Math.min(...lookAt(common));
  return { ...pairing, sequential: { looks: looks.length, trials, rule, stoppedEarly } };
}

const trialsAt = ({ run }: Side, trials: number): number => (run.stopping ? trials : run.trials);

/** The trials of the two runs as planned, and after each addition that was made while both existed. */
function extensions(baseline: Side, candidate: Side, now: Look): [Look, ...Look[]] {
  const since = [baseline.run.createdAt, candidate.run.createdAt].sort()[1] ?? "";
  // A stepped run gets its trials one by one, as its caller begins them.
  const additions = ({ run }: Side) =>
    run.events.flatMap((event) =>
      event.type === "trials-added" && event.trials > (run.stopping?.trials ?? 0)
        ? { trials: event.trials, at: run.provenance.labels.includes("stepped") ? "" : event.at }
        : [],
    );
  const trialsOn = (side: Side, time: string): number =>
    additions(side).findLast(({ at }) => at <= time)?.trials ??
    side.run.stopping?.trials ??
    side.run.firstTrials;
  const times = [baseline, candidate].flatMap(additions).flatMap(({ at }) => (at > since ? at : []));
  const stateOn = (time: string): Look => [
    Math.min(now[0], trialsOn(baseline, time)),
    Math.min(now[1], trialsOn(candidate, time)),
  ];
  const looks: [Look, ...Look[]] = [stateOn(since)];
  for (const state of times.sort().map(stateOn)) {
    const last = looks.at(-1) ?? state;
    // Extending one run and then the other is one look.
    if (looks.length > 1 && Math.min(...last) === Math.min(...(looks.at(-2) ?? last))) looks.pop();
    if (state.join() !== looks.at(-1)?.join()) looks.push(state);
  }
  return looks;
}

/** The latest look, whose lead needs both its own p and a boundary crossed in its direction. */
function overLooks(looks: Pairing[], planned: number, most: number): Pairing {
  const latest = looks.at(-1) as Pairing;
  const adjusted = (key: "p" | "decidingP"): number => {
    const each = looks.map((look) => ((look.difference ?? 0) * (latest.difference ?? 0) > 0 ? look[key] : 1));
    return Math.max(latest[key], sequentialP(each.slice(0, planned), most, each.slice(planned)));
  };
  if (most === 1 && looks.length === 1) return latest;
  const [p, decidingP] = [adjusted("p"), adjusted("decidingP")];
  return { ...latest, p, decidingP, unfavourable: { ...latest.unfavourable, p: decidingP } };
}

/** Pure. Ungraded episodes are read against whichever conclusion would stop the comparison. */
export function standingOf(
  tasks: readonly ScoredTask[],
  baseline: Episodes,
  candidate: Episodes,
  trials: number,
  rule: StoppingRule,
): Standing {
  const looks = eachTrial(trials).map((look) =>
    pairArms(tasks, before(baseline, look), before(candidate, look)),
  );
  const { decidingP, difference } = overLooks(looks, trials, rule.trials);
  if (difference && decidingP * rule.comparisons <= ALPHA) return difference > 0 ? "higher" : "lower";

  const [baselineOf, candidateOf] = [
    episodesByTask(before(baseline, trials)),
    episodesByTask(before(candidate, trials)),
  ];
  const atBest = tasks.map((task) => ({
    customer: task.customer,
    value:
      taskScore(assuming("passed", tallyOf(task, candidateOf(task.id))), 1) -
      taskScore(assuming("failed", tallyOf(task, baselineOf(task.id))), 1),
  }));
  return rulesOutGain(atBest, trials, rule) ? "no-gain" : "open";
}
