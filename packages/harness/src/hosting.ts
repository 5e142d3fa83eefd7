import { type Agent, type Candidate, createAgent, type Hosting } from "@tauloop/agent";
import type { Config } from "@tauloop/core";
import { keyNamesOf, unsendable } from "@tauloop/models";
import type { Context } from "./context.ts";
import { checkToolsOf } from "./preflight/transfer.ts";

type Host = Pick<Context, "tau2" | "env" | "arms" | "frozenAt">;
type Setup = Partial<Pick<Config, "providers" | "roles">>;
type Options = Pick<Hosting, "quiet" | "ignoresSettings" | "begunAt" | "changedBefore"> & {
  beside?: readonly Setup[];
};

/** Starts a candidate's agent, which the caller must close. Its code gets no key that `setup` or an arm `beside` it names. */
export async function hostAgent(
  { tau2, env, arms = [], frozenAt }: Host,
  candidate: Candidate | null,
  setup: Setup,
  { beside = [], ...options }: Options,
): Promise<Agent> {
  const keyNames = [setup, ...beside, ...arms].flatMap(({ providers = {} }) => keyNamesOf(providers));
  return createAgent(candidate, await tau2.describe(), {
    ...options,
    env,
    frozenAt,
    // A project's changed large files are refused when its job begins, and earlier only before a holdout is spent.
    acceptsChangedFiles: options.begunAt ? options.ignoresSettings : !frozenAt,
    keyNames: [...new Set(keyNames)],
    helpers: Object.keys(setup.roles?.helpers ?? {}),
    unsendable(model, request) {
      const role = model === "agent" ? setup.roles?.agent : setup.roles?.helpers?.[model];
      return role && unsendable(role, setup.providers ?? {}, request);
    },
  });
}

/** Refuses a candidate that does not load, or whose packages have changed. Returns its instruction and tools. */
export async function checkAgent(
  host: Host & Pick<Context, "catalogue">,
  candidate: Candidate | null,
  setup: Setup,
): Promise<Pick<Agent, "instruction" | "tools">> {
  const agent = await hostAgent(host, candidate, setup, { quiet: true });
  await agent.check().finally(() => agent.close());
  if (candidate) await checkToolsOf(host, candidate, agent);
  return agent;
}
