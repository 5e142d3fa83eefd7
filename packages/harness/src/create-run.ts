import { randomUUID } from "node:crypto";
import { relative, resolve } from "node:path";
import { atVersion, candidateFromFiles, createAgent, INSTALLED, partsOf } from "@tauloop/agent";
import {
  type Axes,
  type Config,
  type ForkPoint,
  type Grading,
  hashTasks,
  type Label,
  ORIGINAL_GRADING,
  type Provenance,
  Refusal,
  type RoleConfig,
  type Run,
  type RunRecord,
  type StoppingRule,
  sha256,
} from "@tauloop/core";
import { ledgerHeads, recordUse } from "@tauloop/ledger";
import { describeRole } from "@tauloop/models";
import type { Context } from "./context.ts";
import type { CheckedConfig } from "./preflight/preflight.ts";
import { episodeRoles, isFree, needsJudge, settingsFor, usesRehearsal } from "./roles.ts";

type Design = Pick<CheckedConfig, "config" | "tasks" | "selection" | "candidate" | "labels">;

export interface RunSpec extends Design, Partial<Pick<CheckedConfig, "candidateFolder" | "expose">> {
  id: string;
  kind: Exclude<RunRecord["kind"], "import">;
  /** Its name within the job. */
  arm: string;
  axes?: Axes;
  /** The budget that pays, if it is not the job's. */
  account?: string;
  fork?: ForkPoint;
  stopping?: StoppingRule;
  /** By default, as the runs that it continues. */
  sendsSettings?: boolean;
  /**
   * Arms that are made together share replies, and by default no others do. A candidate written after an earlier arm's
   * results were read would get a second try at just that arm's failures, and no verdict could rest on that.
   */
  sharesWithEarlierArms?: boolean;
}

/** Adds arms to a job, all or none, with every episode pending. `first` runs for each, once its name is known to be free. */
export async function createRuns(
  context: Context,
  job: string,
  specs: readonly RunSpec[],
  first?: (spec: RunSpec) => void,
): Promise<Run[]> {
  const { store, workspace } = context;
  const drafts = await Promise.all(specs.map((spec) => draftRun(context, job, spec)));
  const together = randomUUID();
  const sharingOf = ({ config, sharesWithEarlierArms }: RunSpec): string | undefined => {
    if (config.shareReplies === false) return undefined;
    if (!sharesWithEarlierArms) return specs.length > 1 ? together : undefined;
    const [earliest] = store.jobs.runsOf(job);
    return earliest ? earliest.sharing : together;
  };
  return store.transaction(() => {
    for (const { id } of specs) store.runs.checkUnused(id);
    return drafts.map(({ spec, record, grading }) => {
      const { id, arm, tasks } = spec;
      const sharing = sharingOf(spec);
      first?.(spec);
      store.jobs.join(job, { name: arm, run: id, axes: spec.axes });
      store.runs.create({ ...record, sharing, ledgerHeads: ledgerHeads(workspace) }, tasks);
      store.grades.addGrading(id, grading);
      return store.runs.get(id);
    });
  });
}

/**
 * Creates development runs under `name()`, which is asked again if another process took that name meanwhile.
 * Each is written to the ledger first. A search or an assessment records its own use, once for all its runs.
 */
export async function createUnderFreeName(
  context: Context,
  name: () => string,
  specsOf: (job: string) => RunSpec[],
): Promise<string> {
  const job = name();
  try {
    await createRuns(context, job, specsOf(job), ({ id, config, tasks, labels, expose, fork }) => {
      // Even a rehearsal's transcripts show a reserved task to whoever reads them.
      if (isFree(settingsFor(config, episodeRoles(tasks))) && !labels.includes("exposed")) return;
      // A job may have hundreds of forks. Only a reason for using reserved tasks must stand under each one's name.
      const subject = fork && !labels.includes("exposed") ? job : id;
      recordUse(context.workspace, { use: "run", subject, tasks, reason: expose });
    });
    return job;
  } catch (error) {
    if (!(error instanceof Refusal) || error.code !== "already-exists" || name() === job) throw error;
    return createUnderFreeName(context, name, specsOf);
  }
}

async function draftRun(context: Context, job: string, spec: RunSpec) {
  const { tau2, workspace, store } = context;
  const { id, kind, config, tasks, candidate, candidateFolder } = spec;
  const native = await tau2.describe();
  const agent = await createAgent(candidate, native);
  const agentPrompt = await tau2.agentPrompt(agent.instruction);
  const provenance = await provenanceOf(context, spec);
  const grading = await newGrading(
    context,
    ORIGINAL_GRADING,
    config,
    needsJudge(tasks) ? config.roles.judge : undefined,
  );
  // A search adds runs as it goes, and a fork continues one. Each goes on as it began.
  const earlier = spec.fork && !candidateFolder ? [store.runs.get(spec.fork.run)] : store.jobs.runsOf(job);
  const record: Omit<RunRecord, "ledgerHeads"> = {
    id,
    name: config.name,
    kind,
    createdAt: grading.createdAt,
    account: spec.account ?? job,
    trials: spec.stopping ? 1 : config.trials,
    provenance,
    setting: {
      policy: native.policy,
      userGuidelines: native.userGuidelines,
      agentPrompt,
      tools: agent.tools,
    },
    config,
    candidate: candidate && {
      folder: candidateFolder ? relative(workspace.root, candidateFolder) : null,
      files: candidate.files,
      sendsSettings:
        spec.sendsSettings ?? earlier.every((run) => !run.candidate || run.candidate.sendsSettings),
      home:
        candidate.home && INSTALLED in candidate.files ? relative(workspace.root, candidate.home) : undefined,
    },
    fork: spec.fork,
    stopping: spec.stopping,
  };
  return { spec, record, grading };
}

/** A project can be run only if the workspace's `root` is given. */
export function storedCandidate(
  { candidate, provenance, name }: Run,
  root?: string,
): CheckedConfig["candidate"] {
  const recorded = provenance.candidate;
  return (
    candidate && {
      ...atVersion(candidateFromFiles(recorded?.name ?? name, candidate.files), recorded?.scaffoldVersion),
      home: root && candidate.home !== undefined ? resolve(root, candidate.home) : undefined,
    }
  );
}

export async function provenanceOf({ tau2, catalogue }: Context, design: Design): Promise<Provenance> {
  const { config, tasks, selection, candidate } = design;
  const { build, policy, userGuidelines } = await tau2.describe();
  const labels = new Set<Label>(usesRehearsal(settingsFor(config, episodeRoles(tasks))) ? ["rehearsal"] : []);
  const helpers = Object.entries(config.roles.helpers ?? {});
  for (const label of design.labels) labels.add(label);
  if (catalogue.edited) labels.add("edited");
  if (candidate) labels.add("custom");
  if (candidate && partsOf(candidate.files).manifest.keys?.length) labels.add("unmetered");
  return {
    domain: catalogue.database.domain.name,
    ...(catalogue.source && { domainSource: catalogue.source }),
    tasks: { selection, count: tasks.length, hash: hashTasks(tasks) },
    data: tau2.data,
    build,
    agent: {
      ...describeRole(config.roles.agent, config.providers),
      ...(labels.has("stepped") && { params: {}, maxOutputTokens: null }),
    },
    user: describeRole(config.roles.user, config.providers),
    ...(helpers.length > 0 && {
      helpers: Object.fromEntries(
        helpers.map(([name, role]) => [name, describeRole(role, config.providers)]),
      ),
    }),
    candidate: candidate?.identity ?? null,
    protocol: {
      seed: config.seed,
      maxSteps: config.limits.maxSteps,
      maxErrors: config.limits.maxErrors,
      policyHash: sha256(policy),
      userGuidelinesHash: sha256(userGuidelines),
    },
    labels: [...labels],
  };
}

export async function newGrading(
  { tau2 }: Context,
  id: string,
  config: Pick<Config, "providers" | "limits"> | null,
  judge: RoleConfig | undefined,
): Promise<Grading> {
  return {
    id,
    createdAt: new Date().toISOString(),
    source: "graded",
    judge: judge && config ? describeRole(judge, config.providers) : null,
    build: (await tau2.describe()).build,
    data: tau2.data,
    config: config && { providers: config.providers, limits: config.limits, judge },
  };
}
