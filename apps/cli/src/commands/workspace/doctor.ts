import { collecting, count, describeProblem, type Problem } from "@tauloop/core";
import { facts, text } from "@tauloop/render";
import { readLanes } from "@tauloop/tasks";
import type { Command } from "commander";
import { type Cli, EXIT } from "../../cli.ts";
import { command } from "../../options.ts";
import { tau2Status } from "./tau2-status.ts";

const KEY_VARIABLES = ["OPENROUTER_API_KEY", "DEEPSEEK_API_KEY", "OPENAI_API_KEY"];

export function registerDoctor(program: Command, cli: Cli): void {
  command(program, "doctor", "Check the workspace and the Python environment.", "doctor").action(async () => {
    const problems: Problem[] = [];
    const workspace = await collecting(problems, () => ({
      root: cli.workspace.root,
      reservedCustomers: readLanes(cli.workspace).reservedCustomers.size,
      runs: cli.store.runs.ids().length,
    }));
    const status = await collecting(problems, async () => tau2Status(await cli.tau2()));
    const keys = KEY_VARIABLES.filter((name) => cli.env[name]);
    const contents =
      workspace &&
      `${count(workspace.runs, "run")}, ${count(workspace.reservedCustomers, "reserved customer")}`;

    cli.print(
      {
        version: 1,
        ...status?.json,
        node: process.versions.node,
        workspace: workspace ?? null,
        keys,
        problems,
      },
      [
        facts([
          ["Workspace", workspace ? `${workspace.root}\n${contents}` : "not usable"],
          ["Keys set", keys.join(", ") || `none of ${KEY_VARIABLES.join(", ")}`],
          ["Node", process.versions.node],
        ]),
        ...(status?.blocks ?? []),
        ...problems.map((problem) => text(describeProblem(problem), "warning")),
      ],
    );
    if (problems.length > 0) process.exitCode = EXIT.refused;
  });
}
