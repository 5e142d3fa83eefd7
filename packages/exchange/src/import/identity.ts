import {
  canonicalJson,
  type Grading,
  hashTasks,
  judgedAssertions,
  type Label,
  type Provenance,
  REHEARSAL_PROVIDER,
  Refusal,
  type RoleIdentity,
  type Setting,
  sha256,
  type Task,
  type Tau2Build,
} from "@tauloop/core";
import type { ResultsFile } from "./results-file.ts";
import type { Header, Participant } from "./schema.ts";

/** Who and what made an import's episodes and grades, as far as its files say. */
export interface Identity {
  provenance: Provenance;
  setting: Setting;
  grader: Pick<Grading, "judge" | "build" | "data">;
}

const UNKNOWN_JUDGE: RoleIdentity = {
  provider: null,
  model: null,
  params: {},
  maxOutputTokens: null,
  notes: [],
};

/** Refuses files that are not of one setup. Only their seeds and commits may differ. */
export function identify(
  [first, ...others]: [ResultsFile, ...ResultsFile[]],
  tasks: readonly Task[],
): Identity {
  const identity = identityOf(first.header, tasks);
  const { provenance } = identity;
  provenance.labels.push(...new Set([first, ...others].flatMap(({ labels }) => labels)));
  const expected = setupOf(identity);
  for (const { path, header } of others) {
    const other = identityOf(header, tasks);
    const differing = Object.entries(setupOf(other)).filter(
      ([part, value]) => canonicalJson(value) !== canonicalJson(expected[part]),
    );
    if (differing.length > 0) {
      throw new Refusal("not-comparable", {
        file: path,
        message: `This file's setup does not match that of ${first.path}: they differ in ${differing.map(([part]) => part).join(", ")}.`,
        fix: "Import each file as a separate run, and use `tauloop compare`.",
      });
    }
    if (other.provenance.protocol.seed !== provenance.protocol.seed) provenance.protocol.seed = null;
    if (other.provenance.build.hash !== provenance.build.hash) provenance.build.hash = "unknown";
    provenance.labels = [...new Set([...provenance.labels, ...other.provenance.labels])];
  }
  return identity;
}

function setupOf({ provenance, setting, grader }: Identity): Record<string, unknown> {
  const { kind, version } = provenance.build;
  return {
    "the agent": [provenance.agent, provenance.candidate, setting.agentPrompt, setting.tools],
    "the user simulator": [provenance.user, setting.userGuidelines],
    "the policy": setting.policy,
    "the limits on steps and errors": [provenance.protocol.maxSteps, provenance.protocol.maxErrors],
    "the tau2 build or data": [kind, version, provenance.data],
    "the grader": grader.judge,
  };
}

function identityOf({ info, tauloop: origin }: Header, tasks: readonly Task[]): Identity {
  const policy = info.environment_info.policy || null;
  const userGuidelines = info.user_info.global_simulation_guidelines ?? null;
  const build: Tau2Build = { kind: "unknown", version: "unknown", hash: info.git_commit ?? "unknown" };
  const agent = roleOf(info.agent_info, "llm_agent");
  const user = roleOf(info.user_info, "user_simulator");
  const scripted = [agent, user].some(({ provider }) => provider === REHEARSAL_PROVIDER);
  const labels: Label[] = [...(origin?.provenance.labels ?? (scripted ? ["rehearsal" as const] : []))];
  if (info.agent_info.implementation?.endsWith("_gt")) labels.push("ground-truth");
  const judged = tasks.some((task) => judgedAssertions(task).length > 0);
  return {
    provenance: {
      ...{ data: null, build, agent, user, candidate: null },
      ...origin?.provenance,
      domain: info.environment_info.domain_name.toLowerCase(),
      tasks: { selection: "as imported", count: tasks.length, hash: hashTasks(tasks) },
      protocol: {
        seed: info.seed ?? null,
        maxSteps: info.max_steps ?? null,
        maxErrors: info.max_errors ?? null,
        ...origin?.provenance.protocol,
        policyHash: policy && sha256(policy),
        userGuidelinesHash: userGuidelines && sha256(userGuidelines),
      },
      labels: [...new Set<Label>([...labels, "imported"])],
    },
    setting: {
      policy,
      userGuidelines,
      agentPrompt: origin?.agentPrompt ?? null,
      tools: origin?.tools ?? null,
    },
    grader: origin?.grader ?? { judge: judged ? UNKNOWN_JUDGE : null, build, data: null },
  };
}

function roleOf({ implementation, llm, llm_args }: Participant, native: string): RoleIdentity {
  const params = llm_args ?? {};
  const notes: string[] = [];
  if (implementation && implementation !== native)
    notes.push(`The implementation is ${implementation}, not tau2's ${native}.`);
  if (params.temperature !== 0) {
    notes.push(
      `temperature is ${params.temperature === undefined ? "not set" : canonicalJson(params.temperature)}, where tau2 uses 0.`,
    );
  }
  // An export names a scripted model so, and stays a rehearsal even after tau2 has rewritten it.
  const provider = llm?.startsWith(`${REHEARSAL_PROVIDER}/`) ? REHEARSAL_PROVIDER : null;
  const model = provider ? llm?.slice(provider.length + 1) : llm;
  return { provider, model: model ?? null, params, maxOutputTokens: null, notes };
}
