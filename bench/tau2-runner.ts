import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { sha256, shortHash, workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/tasks";
import {
  buildOnce,
  cacheFolder,
  createVenv,
  findBasePython,
  PYTHON_FOLDER,
  pip,
  resolveEnvironment,
} from "@tauloop/tau2";
import type { Scratch } from "@tauloop/testkit";
import { type Measured, measure, SCRIPTS } from "./measure.ts";

export const environment = await resolveEnvironment(
  workspaceAt(import.meta.dirname),
  process.env,
  console.error,
);
export const catalogue = loadCatalogue(environment.dataDir);

export interface RunJob {
  taskIds: string[];
  agent: string;
  trials: number;
  concurrency: number;
  maxSteps: number;
}

/** TAULOOP_PYTHON, or the managed build together with the libraries that its own runner needs. */
async function runnerPython(): Promise<string> {
  if (environment.source !== "managed") return environment.python;
  const pins = [join(SCRIPTS, "runner.txt"), join(PYTHON_FOLDER, "requirements", "tau2.txt")];
  const hash = sha256(pins.map((file) => readFileSync(file, "utf8")).join(""));
  const folder = join(cacheFolder(process.env), `runner-${shortHash(hash)}`);
  await buildOnce(folder, async (draft) => {
    const python = await createVenv(await findBasePython(process.env), draft, process.env);
    await pip(python, ["install", "--compile", ...pins.flatMap((file) => ["-r", file])], process.env);
  });
  return join(folder, "bin", "python");
}

/** Has tau2's own code run tasks against `url`, or regrade a results file. */
export async function runTau2<Output>(
  scratch: Scratch,
  url: string,
  job: RunJob | { results: string },
): Promise<Measured & { output: Output }> {
  const out = "tau2-output.json";
  const measured = await measure(
    scratch,
    [await runnerPython(), join(SCRIPTS, "tau2_runner.py"), JSON.stringify(job), out],
    {
      ...environment.variables,
      PYTHONPATH: [PYTHON_FOLDER, environment.variables.PYTHONPATH].filter(Boolean).join(delimiter),
      OPENAI_API_BASE: url,
      OPENAI_API_KEY: "unused",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
    },
  );
  return { ...measured, output: JSON.parse(scratch.read(out)) };
}
