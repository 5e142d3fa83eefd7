import { randomUUID } from "node:crypto";
import { configSchema, type RoleName } from "@tauloop/core";
import { preflightRoles, usesRehearsal } from "@tauloop/harness";
import { type ModelSettings, PING_ATTEMPTS, pingRoles } from "@tauloop/models";
import { startRehearsal } from "@tauloop/rehearsal";
import { type Command, Option } from "commander";
import { type Cli, EXIT } from "../../cli.ts";
import { type ConsentOptions, command, withConsent } from "../../options.ts";
import { consentToSpend } from "../../spend.ts";
import { pingPreview, pingResult } from "./ping-output.ts";

/** A ping holds no task, so it needs neither tau2 nor its data. */
const NO_TASKS = { tasks: [], database: { users: {}, orders: {}, products: {} } };

export function registerPing(program: Command, cli: Cli): void {
  const description = "Make one synthetic call per role, to check each call path.";
  const examples = ["ping configs/native.yaml", "ping configs/native.yaml --role judge --yes"];
  const roleOption = new Option("--role <roles...>", "ping only these roles");
  withConsent(command(program, "ping <config>", description, ...examples))
    .addOption(roleOption.choices(configSchema.shape.roles.keyof().options))
    .action(async (file: string, options: ConsentOptions & { role?: RoleName[] }) => {
      const { env } = cli;
      const roles =
        options.role ?? (Object.keys((await preflightRoles(env, file, [])).config.roles) as RoleName[]);
      const plan = await preflightRoles(env, file, roles);
      const { limits } = plan.settings;
      const maxCalls = Math.min(limits.maxCalls ?? Number.POSITIVE_INFINITY, roles.length * PING_ATTEMPTS);
      const settings: ModelSettings = { ...plan.settings, limits: { ...limits, maxCalls } };
      if (!(await consentToSpend(cli, options, { settings }, pingPreview(settings, plan.warnings)))) return;

      const { store } = cli;
      const account = `ping/${randomUUID()}`;
      const rehearsal = usesRehearsal(settings) ? await startRehearsal(NO_TASKS) : undefined;
      const pings = await pingRoles({
        settings,
        env,
        run: account,
        journal: store.calls.journal(account),
        spent: store.calls.spent(account),
        rehearsalUrl: rehearsal?.url,
        onWarning: (warning) => cli.say(`Warning: ${warning}`),
      }).finally(() => rehearsal?.close());

      const { json, blocks } = pingResult(pings, settings);
      cli.print(json, blocks);
      if (pings.some(({ ok }) => !ok)) process.exitCode = EXIT.ungraded;
    });
}
