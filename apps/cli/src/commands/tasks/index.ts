import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { command } from "../../options.ts";
import { registerAudit } from "./audit.ts";
import { registerList } from "./list.ts";
import { registerMint } from "./mint.ts";

export function registerTasks(program: Command, cli: Cli): void {
  const tasks = command(program, "tasks", "Inspect and extend the task set.", "tasks list --split dev");
  for (const register of [registerList, registerAudit, registerMint]) register(tasks, cli);
}
