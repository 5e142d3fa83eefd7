import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { command } from "../../options.ts";
import { registerAssess } from "./assess.ts";
import { registerAudit } from "./audit.ts";
import { registerDeclare } from "./declare.ts";
import { registerFreeze } from "./freeze.ts";
import { registerOpen } from "./open.ts";
import { registerReport } from "./report.ts";
import { registerReserve } from "./reserve.ts";
import { registerStatus } from "./status.ts";

export function registerHoldout(program: Command, cli: Cli): void {
  const holdout = command(
    program,
    "holdout",
    "Inspect, replace or retire the held-out tasks.",
    "holdout status",
  );
  for (const register of [
    registerStatus,
    registerAudit,
    registerReport,
    registerDeclare,
    registerOpen,
    registerReserve,
  ]) {
    register(holdout, cli);
  }
  registerFreeze(program, cli);
  registerAssess(program, cli);
}
