import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { judgedAssertions, Refusal, sha256, shortHash, workspaceAt } from "@tauloop/core";
import { builtInNamed, type Catalogue, generalCatalogue, loadCatalogue } from "@tauloop/domains";
import {
  buildOnce,
  cacheFolder,
  createVenv,
  findBasePython,
  PYTHON_FOLDER,
  pip,
  readDomainSource,
  resolveEnvironment,
  Tau2,
  type Tau2Environment,
} from "@tauloop/tau2";
import type { Scratch } from "@tauloop/testkit";
import { type Measured, measure, SCRIPTS } from "./measure.ts";

/** A domain's tasks, and the tau2 that runs them. */
type World = Catalogue & { environment: Tau2Environment };

export async function worldOf(name?: string): Promise<World> {
  const domain = builtInNamed(name);
  const environment = await resolveEnvironment(
    workspaceAt(import.meta.dirname),
    process.env,
    console.error,
    domain,
  );
  return { ...loadCatalogue(environment.dataDir, domain), environment };
}

/** The same for any other domain of the tau2 in use; `undefined` if it has none of that name. */
export async function otherWorldOf(name: string, options = {}): Promise<World | undefined> {
  const source = readDomainSource(name, import.meta.dirname, options);
  const tau2 = new Tau2(
    await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, console.error, source),
  );
  try {
    const observed = { policy: (await tau2.describe()).policy, undeclared: [] };
    const found = generalCatalogue(name, await tau2.contents(), observed, {
      chosen: new Map(),
      holdouts: [],
    });
    return { ...found, environment: tau2.environment };
  } catch (error) {
    if (error instanceof Refusal && error.code === "not-found") return undefined;
    throw error;
  } finally {
    await tau2.close();
  }
}

export const catalogue = await worldOf();
export const { environment } = catalogue;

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
  world = catalogue,
): Promise<Measured & { output: Output }> {
  const out = "tau2-output.json";
  const { served, variables } = world.environment;
  // The managed build asks its judge about any assertion, though the reward may not rest on it.
  const judged = world.tasks.some((task) => judgedAssertions(task).length > 0);
  const measured = await measure(
    scratch,
    [
      await runnerPython(),
      join(SCRIPTS, "tau2_runner.py"),
      JSON.stringify({ ...job, domain: served.name, retrieval: served.options.retrieval_variant, judged }),
      out,
    ],
    {
      ...variables,
      PYTHONPATH: [PYTHON_FOLDER, variables.PYTHONPATH].filter(Boolean).join(delimiter),
      OPENAI_API_BASE: url,
      OPENAI_API_KEY: "unused",
      LITELLM_LOCAL_MODEL_COST_MAP: "True",
    },
  );
  return { ...measured, output: JSON.parse(scratch.read(out)) };
}
