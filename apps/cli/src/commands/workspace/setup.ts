import { adopt, findInstallation, removeManaged, Tau2 } from "@tauloop/tau2";
import { type Command, Option } from "commander";
import type { Cli, Preview } from "../../cli.ts";
import { command } from "../../options.ts";
import { tau2Status } from "./tau2-status.ts";

export function registerSetup(program: Command, cli: Cli): void {
  const description = "Prepare tau2's Python environment. Other commands do so on first use.";
  command(program, "setup", description, "setup", "setup --tau2 ~/tau2-bench")
    .addOption(
      new Option(
        "--tau2 <path>",
        "use your own tau2-bench here: its folder, virtual environment or python",
      ).conflicts(["managed", "rebuild"]),
    )
    .option("--managed", "go back to the managed environment here")
    .option("--rebuild", "delete the managed environment and build it anew")
    .action(async (options: { tau2?: string; managed?: boolean; rebuild?: boolean }) => {
      if (options.managed) adopt(cli.here, null);
      if (options.rebuild) removeManaged(cli.env);
      const { json, blocks } = await (options.tau2
        ? adoptIfItStarts(cli, options.tau2)
        : tau2Status(await cli.tau2()));
      cli.print(json, blocks);
      if (options.tau2 && cli.env.TAULOOP_PYTHON) cli.say("TAULOOP_PYTHON overrides this while it is set.");
    });
}

async function adoptIfItStarts(cli: Cli, path: string): Promise<Preview> {
  const tau2 = new Tau2(await findInstallation(path, cli.env, (message) => cli.say(message)));
  try {
    const status = await tau2Status(tau2);
    adopt(cli.here, tau2.environment);
    return status;
  } finally {
    await tau2.close();
  }
}
