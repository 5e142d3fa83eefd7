import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { isFolder, parseJson, Refusal } from "@tauloop/core";
import { z } from "zod";
import { PYTHON_FOLDER } from "../assets.ts";
import { MANIFEST } from "../manifest.ts";

const interpreterSchema = z.object({
  executable: z.string(),
  /** Its own version, each distribution's, and a hash of each module that the project imports. */
  packages: z.record(z.string(), z.string()),
  /** The folders and files from which code may be imported. */
  places: z.array(z.string()),
});
export type Interpreter = z.output<typeof interpreterSchema>;

/** All that decides which Python starts, and what it finds. */
const FINDS_PYTHON = /^(PATH|HOME|LANG|VIRTUAL_ENV|(LC|LD|DYLD|PYENV|CONDA|ASDF|MISE|XDG)_.*|PYTHON.*)$/;

/**
 * The arguments that run a module of `tauloop_agent`, with the working folder left off the path.
 * The Python package installs a `tauloop_agent` too, perhaps of another version, so this one goes first.
 */
export const running = (module: string): string[] => [
  "-c",
  `import sys; sys.path[:1] = sys.path[:1] if sys.path[0] else []; sys.path.insert(0, ${JSON.stringify(PYTHON_FOLDER)}); from tauloop_agent.${module} import main; main()`,
];

/** A bare name is looked for on PATH, and a relative path starts at the candidate's folder. */
export function commandOf(python: string, home: string): string {
  const path = python.replaceAll("\\", "/").replace(/^~(?=\/)/, homedir());
  return path.includes("/") ? resolve(home, path) : path;
}

/** Asks a project's interpreter what it has installed. None of the project's code runs. */
export function interpreterOf(files: Record<string, string>, python: string, home: string): Interpreter {
  const { stdout, stderr, error } = spawnSync(commandOf(python, home), running("installed"), {
    cwd: isFolder(home) ? home : undefined,
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => FINDS_PYTHON.test(name))),
    input: JSON.stringify(Object.fromEntries(Object.entries(files).filter(([path]) => path.endsWith(".py")))),
    encoding: "utf8",
    timeout: 300_000,
  });
  const { data } = interpreterSchema.safeParse(parseJson(stdout?.trim().split("\n").at(-1) ?? ""));
  if (data) return data;
  throw new Refusal("invalid-candidate", {
    file: join(home, MANIFEST),
    key: "python",
    message: `${python} does not run as Python 3.10 or later: ${stderr?.trim().split("\n").at(-1) || error?.message || "it gave no answer"}`,
    fix: "Set python in candidate.yaml to the interpreter that has the agent's packages, such as `python: .venv/bin/python`.",
  });
}
