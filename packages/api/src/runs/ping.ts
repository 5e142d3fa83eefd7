import { randomUUID } from "node:crypto";
import { dirname, resolve } from "node:path";
import { loadCandidate } from "@tauloop/agent";
import { configSchema, type Label, type RoleName, rolesByName } from "@tauloop/core";
import { JUDGE_SETTING, pingSetting, preflightRoles, startRehearsal, usesRehearsal } from "@tauloop/harness";
import { PING_CALLS, PING_CAVEAT, pingRoles, rolesOf } from "@tauloop/models";
import { describeCaps, type Fact } from "@tauloop/render";
import { z } from "zod";
import { type ConfigInput, configArgument, oneOf, option } from "../fields.ts";
import { configSource, contextFor } from "../inputs.ts";
import { type Call, operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { spendingQuestion } from "../spending.ts";
import { pingBlocks } from "../views/ping.ts";
import { previewBlocks } from "../views/shared.ts";

export type PingResult = Awaited<ReturnType<typeof ping>>;

const ROLES = configSchema.shape.roles.keyof().exclude(["helpers"]).options;
const role = z.union(
  [oneOf(ROLES), z.templateLiteral(["helpers.", z.string()])],
  `Choose from ${ROLES.join(", ")}`,
);

export default operation({
  summary: "Check that each model in a config answers properly, with the real prompt and tools but no task.",
  examples: ["ping configs/native.yaml", "ping configs/native.yaml --role judge --yes"],
  arguments: ["config"],
  input: {
    config: configArgument,
    role: option("roles...", z.array(role), `check only these roles: ${ROLES.join(", ")}`),
  },
  async plan(scope, input, call) {
    const source = configSource(scope, input.config);
    const roles =
      input.role ??
      (Object.keys(rolesByName((await preflightRoles(scope.env, source, [])).config.roles)) as RoleName[]);
    const checked = await preflightRoles(scope.env, source, roles);
    const maxCalls = Math.min(checked.settings.limits.maxCalls ?? Infinity, roles.length * PING_CALLS);
    const limits = { ...checked.settings.limits, maxCalls };
    const settings = { ...checked.settings, limits };
    const called = rolesOf(settings).map(([role, { provider, model }]) => ({ role, provider, model }));
    return {
      preview: {
        version: 1 as const,
        roles: called,
        limits,
        warnings: checked.warnings,
        caveat: PING_CAVEAT,
      },
      question: spendingQuestion({ settings }),
      execute: () => ping(scope, input.config, { ...checked, settings }, call),
    };
  },
  preview({ roles, limits, warnings }) {
    const rows = roles.map(({ role, provider, model }): Fact => [role, `${provider}: ${model}`]);
    rows.push(["Caps", `${describeCaps(limits)}, retries included`]);
    return previewBlocks("A short exchange with each role, on no task", rows, warnings);
  },
  view: (result) => ({ blocks: pingBlocks(result), exit: !result.ok && "ungraded" }),
});

async function ping(
  scope: Scope,
  config: ConfigInput,
  plan: Awaited<ReturnType<typeof preflightRoles>>,
  { signal, onWarning }: Call,
) {
  const { settings } = plan;
  const folder = plan.config.candidate && resolve(dirname(plan.document.file), plan.config.candidate);
  const setting =
    settings.roles.agent || settings.roles.user
      ? await pingSetting(await contextFor(scope, config), folder ? loadCandidate(folder) : null, plan.config)
      : JUDGE_SETTING;
  const { store, env } = scope;
  const account = `ping/${randomUUID()}`;
  const rehearsal = usesRehearsal(settings) ? await startRehearsal() : undefined;
  const pings = await pingRoles({
    settings,
    env,
    setting,
    run: account,
    journal: store.calls.journal(account),
    spent: store.calls.spent(account),
    rehearsalUrl: rehearsal?.url,
    onWarning,
    signal,
  }).finally(() => rehearsal?.close());
  return {
    version: 1 as const,
    ok: pings.every(({ ok }) => ok),
    roles: pings.map(({ answer, ...rest }) => ({
      ...rest,
      served: answer?.served ?? null,
      usage: answer?.usage ?? null,
      reply: answer && { content: answer.reply.content, toolCalls: answer.reply.toolCalls },
    })),
    labels: (rehearsal ? ["rehearsal"] : []) as Label[],
    caveat: PING_CAVEAT,
  };
}
