import { passHatK } from "@tauloop/analysis";
import {
  clip,
  coverageOf,
  type EpisodeKey,
  type ForkPoint,
  ORIGINAL_GRADING,
  type Run,
  type SetupPart,
  setupChanges,
} from "@tauloop/core";
import { type EpisodeDiagnosis, episodeMessages, type RunDiagnosis, speakerOf } from "@tauloop/diagnosis";
import type { Store } from "@tauloop/store";

export type PassRate = ReturnType<typeof passRateOf>;

export type ForkResult = Awaited<ReturnType<typeof resultOf>>;

/** What `fork --json` prints. */
export type ForkResults = Awaited<ReturnType<typeof forkResults>>;

interface Reader {
  store: Store;
  diagnosisOf(run: Run): Promise<RunDiagnosis>;
}

export async function forkResults(reader: Reader, source: Run, { taskId, trial }: EpisodeKey, made?: string) {
  const trials = (await reader.diagnosisOf(source)).episodes.filter((episode) => episode.taskId === taskId);
  const { status, findings = [] } = trials[trial] ?? {};
  const runs = reader.store.runs
    .list()
    .filter(({ id, kind }) => kind === "fork" || id === made)
    .filter(({ fork }) => fork?.run === source.id && fork.taskId === taskId && fork.trial === trial);
  const forks: ForkResult[] = [];
  for (const run of runs) forks.push(await resultOf(reader, run, source));
  return {
    version: 1 as const,
    labels: [...new Set([source, ...runs].flatMap(({ provenance }) => provenance.labels))].filter(
      (label) => label !== "custom",
    ),
    source: {
      run: source.id,
      taskId,
      trial,
      status,
      findings: findings.map(({ category, step }) => ({ category, step })),
    },
    /** Every trial of the task in the source run, each from its start. */
    task: passRateOf(trials),
    /** The fork just made, or `null` with `--list`. */
    fork: forks.find(({ id }) => id === made) ?? null,
    /** Every fork of the episode, oldest first. None is left out, so that none is picked for its result. */
    forks,
  };
}

async function resultOf(reader: Reader, run: Run, source: Run) {
  const { episodes, categories } = await reader.diagnosisOf(run);
  const step = run.fork?.step ?? 0;
  const findings = categories.map(({ category }) => ({
    category,
    episodes: episodes.filter((episode) =>
      episode.findings.some((found) => found.category === category && (found.step ?? step) >= step),
    ).length,
  }));
  return {
    id: run.id,
    step,
    /** What differs from the source. A fork with no changes is a control. */
    changes: changesOf(reader.store, run, source),
    ...passRateOf(episodes),
    /** How many of its episodes have each kind of finding from its step on. */
    findings: findings.filter((found) => found.episodes > 0),
  };
}

/** The rate is of the graded episodes, or `null` with none. Its 95% interval takes them to be independent. */
function passRateOf(episodes: EpisodeDiagnosis[]) {
  const tallies = episodes.map(({ trial, status }) => ({
    customer: String(trial),
    ...coverageOf([{ status }]),
    ungraded: 0,
  }));
  const { estimate, interval } = passHatK(tallies, 1);
  return { coverage: coverageOf(episodes), passRate: estimate, interval };
}

const OTHER_CHANGES: Partial<Record<SetupPart, string>> = {
  policyHash: "another policy text",
  userGuidelinesHash: "other user guidelines",
  data: "other data",
  build: "another tau2 build",
};

export function changesOf(store: Store, run: Run, source: Run): string[] {
  const [now, then] = [run, source].map(({ id, provenance }) => ({
    ...provenance,
    judge: store.grades.grading(id, ORIGINAL_GRADING).judge,
  }));
  if (!now || !then) return [];
  const [edit, { candidate, protocol }] = [run.fork?.edit, now];
  const words = (part: SetupPart): string[] => {
    const role = (["agent", "user", "judge"] as const).find((name) => part.startsWith(`${name} `));
    // A fork of a task without assertions has no judge.
    if (role) return now[role] ? [`${role} ${now[role].model}`] : [];
    if (part === "candidate") return [`candidate ${candidate?.name ?? "removed"}`];
    if (part === "maxSteps" || part === "maxErrors") return [`${part} ${protocol[part]}`];
    // Another seed draws another sample of the same setup, as a control does.
    return part === "seed" ? [] : [OTHER_CHANGES[part] ?? `another ${part}`];
  };
  const edited = edit === undefined ? [] : [`edited message "${clip(edit, 40, "...")}"`];
  return [...edited, ...new Set(setupChanges(then, now).flatMap(words))];
}

/** The step at which a fork leaves its episode. */
export function droppedStep(store: Store, point: ForkPoint): { speaker: "agent" | "user"; text: string } {
  const message = episodeMessages(store, point.run, point)[point.step];
  const calls = message?.role === "tool" ? [] : (message?.tool_calls ?? []);
  const said = [message?.content, ...calls.map((call) => `${call.name} ${JSON.stringify(call.arguments)}`)];
  return { speaker: speakerOf(message), text: said.filter(Boolean).join("\n") };
}
