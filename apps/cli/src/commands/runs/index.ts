import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { registerGrade } from "./grade.ts";
import { registerResume } from "./resume.ts";
import { registerPlan, registerRun } from "./run.ts";

export function registerRuns(program: Command, cli: Cli): void {
  for (const register of [registerPlan, registerRun, registerResume, registerGrade]) register(program, cli);
}
