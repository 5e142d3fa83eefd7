import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { registerCandidate } from "./candidate.ts";
import { registerSearch } from "./search.ts";

export function registerOptimize(program: Command, cli: Cli): void {
  registerCandidate(program, cli);
  registerSearch(program, cli);
}
