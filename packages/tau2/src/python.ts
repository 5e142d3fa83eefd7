import { Refusal } from "@tauloop/core";
import { execa } from "execa";

/** The minor versions of Python 3 for which the pinned requirements have wheels, in order of preference. */
const SUPPORTED_MINORS = [12, 13, 11, 14, 10];
const RANGE = `3.${Math.min(...SUPPORTED_MINORS)} to 3.${Math.max(...SUPPORTED_MINORS)}`;

/** A Python on PATH from which the managed environment can be built. */
export async function findBasePython(env: NodeJS.ProcessEnv): Promise<string> {
  const unsuitable = new Set<string>();
  for (const command of ["python3", ...SUPPORTED_MINORS.map((minor) => `python3.${minor}`), "python"]) {
    const probe = await execa(command, ["--version"], { env, extendEnv: false, reject: false, all: true });
    const [found, major, minor] = /^Python (\d+)\.(\d+)\S*/.exec(probe.all ?? "") ?? [];
    if (major === "3" && SUPPORTED_MINORS.includes(Number(minor))) return command;
    if (found) unsuitable.add(found);
  }
  throw new Refusal("tau2-unusable", {
    message: `tau2 needs Python ${RANGE}, and PATH has ${[...unsuitable].join(" and ") || "no Python"}.`,
    fix: "Install one (`apt install python3 python3-venv`, `brew install python@3.12`, or from python.org), or set TAULOOP_PYTHON to an interpreter that imports tau2.",
  });
}

/** All that Python gets of the environment: what an interpreter needs to start, and so no key. */
export function pythonEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const passed = ["PATH", "HOME", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONPATH", "PYTHONHOME", "PYENV_VERSION"];
  return {
    ...Object.fromEntries(passed.map((name) => [name, env[name]])),
    PYTHONUTF8: "1",
    // A tool that lists a set gives the same answer in every process.
    PYTHONHASHSEED: "0",
    // Upstream imports NumPy, which no episode uses. Left alone, it starts a thread for each core.
    OPENBLAS_NUM_THREADS: "1",
  };
}
