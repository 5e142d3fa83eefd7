import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { registerDoctor } from "./doctor.ts";
import { registerInit } from "./init.ts";
import { registerSetup } from "./setup.ts";

export function registerWorkspace(program: Command, cli: Cli): void {
  for (const register of [registerInit, registerSetup, registerDoctor]) register(program, cli);
}
