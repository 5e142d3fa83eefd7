import {
  type AuditedTask,
  type Grading,
  groupBy,
  type Identity,
  isJudgeVariant,
  judgedAssertions,
  leaderboardCaveats,
  type Provenance,
  REHEARSAL_PROVIDER,
  type RoleIdentity,
  type RoleName,
  type Run,
  type ServedRole,
} from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import type { RoleUsage } from "@tauloop/store";

const NOBODY: RoleIdentity = { provider: null, model: null, params: {}, maxOutputTokens: null, notes: [] };
const LEADERBOARD = { trials: 4, maxSteps: 200, maxErrors: 10 };

const MOST_VALUES = 5;

/** An agent's code may send another value of a setting with every call. Each setting gets one note. */
function withValuesJoined(notes: string[]): string[] {
  const parsed = notes.map((note) => {
    const [, subject = note, value = ""] = /^(the agent's code sets \S+ to )(.*)$/.exec(note) ?? [];
    return { subject, value };
  });
  return [...groupBy(parsed, ({ subject }) => subject)].map(([subject, own]) => {
    const all = own.map(({ value }) => value);
    const others = all.length > MOST_VALUES ? ` or ${all.length - MOST_VALUES} more values` : "";
    return subject + all.sort().slice(0, MOST_VALUES).join(" or ") + others;
  });
}

export function identityOf(
  run: Run,
  { id, source, build, data, judge }: Grading,
  tasks: readonly AuditedTask[],
  usage: readonly RoleUsage[],
): Identity {
  const served = (role: RoleName, asked: RoleIdentity): ServedRole => {
    const {
      served = [],
      adjustments = [],
      fingerprints = [],
    } = usage.find((used) => used.role === role) ?? {};
    // A reply that names nothing, such as a tool call that the server rejected, is no sign of another model.
    const named = served.filter(({ model, host, version }) => model ?? host ?? version);
    return {
      ...asked,
      notes: [...asked.notes, ...withValuesJoined(adjustments)],
      served: named.length > 0 ? named : served,
      ...(fingerprints.length > 0 && { fingerprints }),
    };
  };
  const needed = tasks.some((task) => judgedAssertions(task).length > 0);
  const asked = judge ?? NOBODY;
  const { labels } = run.provenance;
  const scripted = needed && asked.provider === REHEARSAL_PROVIDER && !labels.includes("rehearsal");
  const identity = {
    ...run.provenance,
    labels: scripted ? ["rehearsal" as const, ...labels] : labels,
    agent: served("agent", run.provenance.agent),
    user: served("user", run.provenance.user),
    helpers:
      run.provenance.helpers &&
      Object.fromEntries(
        Object.entries(run.provenance.helpers).map(([name, own]) => [name, served(`helpers.${name}`, own)]),
      ),
    judge: {
      ...served("judge", asked),
      needed,
      variant: (needed || asked.model !== null) && isJudgeVariant(asked),
    },
    trials: run.trials,
    grading: { id, source, build, data },
  };
  return { ...identity, leaderboardCaveats: caveatsOf(identity) };
}

/** Why a run's score does not compare with the leaderboard's. Approved summaries store these words, so keep them. */
export function caveatsOf(
  identity: Provenance & { trials: number; judge: { needed: boolean; variant: boolean } },
): string[] {
  const { labels, tasks, trials, judge, protocol, candidate } = identity;
  const domain = domainNamed(identity.domain);
  const whole = domain.size ? tasks.count === domain.size : tasks.selection === "split base";
  const limits = (["maxSteps", "maxErrors"] as const).filter(
    (limit) => protocol[limit] !== null && protocol[limit] !== LEADERBOARD[limit],
  );
  return [
    labels.includes("rehearsal") && "the models are scripted",
    ...leaderboardCaveats(identity.build, identity.data, domain),
    (labels.includes("minted") || !whole) && `the tasks are not its ${domain.size ?? "base split"}`,
    trials < LEADERBOARD.trials && "it has fewer than 4 trials",
    judge.needed && judge.variant && "the judge is a variant",
    candidate && "the agent is a candidate, not tau2's own",
    labels.includes("ground-truth") && "the agent was given the reference actions",
    labels.includes("stepped") && "a caller played the agent, and chose the episodes",
    ...limits.map((limit) => `${limit} is ${protocol[limit]}, not ${LEADERBOARD[limit]}`),
  ].filter((caveat) => typeof caveat === "string");
}
