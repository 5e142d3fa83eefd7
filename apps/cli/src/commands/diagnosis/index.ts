import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { registerAnnotate } from "./annotate.ts";
import { registerDiagnose } from "./diagnose.ts";
import { registerFork } from "./fork.ts";
import { registerTaxonomy } from "./taxonomy.ts";

export function registerDiagnosis(program: Command, cli: Cli): void {
  for (const register of [registerDiagnose, registerAnnotate, registerFork, registerTaxonomy]) {
    register(program, cli);
  }
}
