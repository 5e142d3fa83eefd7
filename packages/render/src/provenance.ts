import {
  type CandidateIdentity,
  count,
  type DataIdentity,
  describeBuild,
  type ErrorRate,
  type Grading,
  groupBy,
  type Identity,
  type JudgeErrors,
  type RoleIdentity,
  type ServedRole,
  shortHash,
  someOf,
  type Tau2Build,
} from "@tauloop/core";
import { type Block, type Fact, warning } from "./blocks.ts";
import { percent, span } from "./format.ts";

/** How an arm's provenance is shown, from its whole identity or from the part of it that a summary publishes. */

/** A summary keeps only the names of the models that served a role. */
type ShownRole = Pick<ServedRole, "provider" | "model" | "params" | "notes" | "fingerprints"> & {
  served: ServedRole["served"] | string[];
  maxOutputTokens?: number | null;
};

/** A summary has a judge only if one was needed, and keeps its check as a sentence. */
type ShownJudge = ShownRole & { needed?: boolean; variant: boolean; check?: JudgeErrors | string };

interface ShownIdentity extends Pick<Identity, "tasks" | "trials" | "build" | "data"> {
  agent: ShownRole;
  helpers?: Record<string, ShownRole>;
  user: ShownRole;
  judge: ShownJudge | null;
  candidate: Pick<CandidateIdentity, "name" | "hash" | "scaffoldVersion"> | null;
  grading: Pick<Grading, "id" | "source"> & { build?: Tau2Build };
  protocol: Omit<Identity["protocol"], "userGuidelinesHash">;
}

const isNeeded = (judge: ShownJudge | null): judge is ShownJudge => judge !== null && judge.needed !== false;

export const describeHash = (hash: string | null | undefined): string => (hash ? shortHash(hash) : "unknown");

export function describeModel({ model, provider }: Pick<RoleIdentity, "model" | "provider">): string {
  return `${model ?? "unknown"}${provider ? ` on ${provider}` : ""}`;
}

export function describeEvaluator({ build }: Pick<Identity, "build">): string {
  if (!build.hash || build.hash === "unknown") return describeBuild(build);
  return `${describeBuild(build)}, ${build.kind === "unknown" ? "commit " : ""}${shortHash(build.hash)}`;
}

export function describeJudge(judge: ShownJudge | null): string {
  if (!isNeeded(judge)) return "none needed: no task is judged";
  return describeModel(judge) + (judge.variant ? " (variant)" : "");
}

export function describeCandidate(candidate: ShownIdentity["candidate"]): string {
  if (!candidate) return "none";
  const { name, hash, scaffoldVersion } = candidate;
  return `${name}, ${shortHash(hash)}${scaffoldVersion ? `, scaffold version ${scaffoldVersion}` : ""}`;
}

export function describeData(data: DataIdentity | null, domainTitle: string): string {
  if (!data) return "unknown";
  return `${data.release ? "" : "not "}tau2-bench 1.0.1's ${domainTitle}, ${shortHash(data.hash)}`;
}

/** Assessments and approved summaries store the caveats, so an unclear one is reworded only when it is shown. */
export const listLeaderboardCaveats = (caveats: readonly string[]): string =>
  caveats.join("; ").replace("the tasks are not its", "the tasks are not the leaderboard's full");

export function describeServed({ served }: ShownRole): string {
  return served
    .map((entry) => {
      if (typeof entry === "string") return entry;
      const { model, version, host, replies } = entry;
      const share = served.length > 1 ? ` (${count(replies, "reply", "replies")})` : "";
      return `${model ?? "an unnamed model"}${version ? `, version ${version}` : ""}${host ? ` at ${host}` : ""}${share}`;
    })
    .join(", ");
}

function describeRole(role: ShownRole, asked = describeModel(role)): string {
  const { params, maxOutputTokens, served, notes, fingerprints } = role;
  const settings = Object.entries({ ...params, ...(maxOutputTokens ? { maxOutputTokens } : {}) })
    .map(([key, value]) => `${key} ${typeof value === "string" ? value : JSON.stringify(value)}`)
    .join(", ");
  const first = [asked, served.length > 0 && `served as ${describeServed(role)}`, settings];
  const builds = fingerprints ? [`system_fingerprint: ${someOf(fingerprints, 10)}`] : [];
  return [first.filter(Boolean).join("; "), ...builds, ...notes].join("\n");
}

export function describeErrorRate({ rate, interval, wrong, cases }: ErrorRate): string {
  return cases === 0
    ? "not measured"
    : `${percent(rate)} (${wrong} of ${cases}; 95% interval ${span(interval)})`;
}

export function describeJudgeCheck(check: ShownJudge["check"]): string {
  if (typeof check !== "object") return check ?? "No judge check was made.";
  return `Judge check: false passes ${describeErrorRate(check.falsePass)}, false fails ${describeErrorRate(check.falseFail)}.`;
}

/** What must stand beside any score that these judges gave. */
export function variantBlocks(judges: readonly (ShownJudge | null)[]): Block[] {
  const sentences = judges
    .filter(isNeeded)
    .filter(({ variant }) => variant)
    .map((judge) =>
      judge.model === null
        ? "Judge variant: the judge is unknown, and may not be tau2's own GPT-4.1."
        : `Judge variant: graded by ${describeModel(judge)}, not by tau2's own judge (GPT-4.1 at temperature 0). ${describeJudgeCheck(judge.check)}`,
    );
  return [...new Set(sentences)].map(warning);
}

export function identityFacts(identity: ShownIdentity, domainTitle: string): Fact[] {
  const { tasks, trials, helpers = {}, candidate, grading, judge } = identity;
  const { seed, maxSteps, maxErrors, policyHash } = identity.protocol;
  const protocol = Object.entries({ seed, maxSteps, maxErrors, policy: describeHash(policyHash) });
  const evaluator = grading.build ? describeEvaluator({ build: grading.build }) : "tau2's evaluator";
  return [
    ["Domain", domainTitle],
    [
      "Tasks",
      `${tasks.selection}: ${count(tasks.count, "task")} × ${count(trials, "trial")}, ${shortHash(tasks.hash)}`,
    ],
    ["Agent", describeRole(identity.agent)],
    ...Object.entries(helpers).map(([name, helper]): Fact => [`Helper ${name}`, describeRole(helper)]),
    ["Candidate", describeCandidate(candidate)],
    ["User simulator", describeRole(identity.user)],
    ["Judge", isNeeded(judge) ? describeRole(judge, describeJudge(judge)) : describeJudge(judge)],
    [
      "Grading",
      `${grading.id}, ${grading.source === "recorded" ? "recorded in the imported file" : `by ${evaluator}`}`,
    ],
    ["tau2 build", describeEvaluator(identity)],
    ["Data", describeData(identity.data, domainTitle)],
    ["Protocol", protocol.map(([name, value]) => `${name} ${value ?? "unknown"}`).join(", ")],
  ];
}

/** Each fact once where the arms agree, and by arm where they do not. An arm may lack another's helper. */
export function sharedFacts<Arm extends { name: string }>(
  arms: readonly Arm[],
  factsOf: (arm: Arm) => Fact[],
): Fact[] {
  const all = arms.map((arm) => ({ name: arm.name, facts: new Map(factsOf(arm)) }));
  const fullestFirst = all.toSorted((a, b) => b.facts.size - a.facts.size);
  return [...new Set(fullestFirst.flatMap(({ facts }) => [...facts.keys()]))].map((label) => {
    const holders = groupBy(all, ({ facts }) => facts.get(label) || "none");
    const lines = [...holders].map(([value, own]) => {
      const names = own.map(({ name }) => name);
      return holders.size > 1 ? `${someOf(names, 20)}: ${value}` : value;
    });
    return [label, lines.join("\n")];
  });
}
