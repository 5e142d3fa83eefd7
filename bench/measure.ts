import { join } from "node:path";
import { type Scratch, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";

export const SCRIPTS = join(import.meta.dirname, "python");

/** Over all of a command's processes. The scripted endpoint runs in this one, and so is not counted. */
export interface Measured {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

export async function measure(scratch: Scratch, command: string[], env = process.env): Promise<Measured> {
  await execa("python3", [join(SCRIPTS, "measure.py"), "measured.json", ...command], {
    cwd: scratch.workspace.root,
    env,
    extendEnv: false,
    stdout: "ignore",
  });
  return JSON.parse(scratch.read("measured.json"));
}

export function measureTauloop(scratch: Scratch, ...args: string[]): Promise<Measured> {
  return measure(scratch, [process.execPath, TAULOOP_BIN, ...args]);
}
