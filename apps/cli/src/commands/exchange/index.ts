import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { registerImport } from "./import.ts";

export function registerExchange(program: Command, cli: Cli): void {
  registerImport(program, cli);
}
