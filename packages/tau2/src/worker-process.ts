import { statSync } from "node:fs";
import { type Problem, Refusal, readUserDocument } from "@tauloop/core";
import { openRpc, type Rpc } from "@tauloop/core/rpc";
import { execa } from "execa";
import { PYTHON_FOLDER } from "./assets.ts";
import type { Tau2Environment } from "./environment.ts";
import { builtInOf } from "./source.ts";

/** The worker process ended with this request unanswered. */
export class WorkerDied extends Error {
  override readonly name = "WorkerDied";
}

const KEPT_STDERR_CHARACTERS = 2000;

/** tau2 names the key of a wrong value in a data file, and not its line. */
function withLine({ file, ...problem }: Problem): Problem {
  const isSmall = file && problem.key && /\.(json|ya?ml)$/i.test(file) && statSync(file).size < 2 ** 20;
  return isSmall ? readUserDocument(file, 2).locate(problem) : { file, ...problem };
}

/** One Python process, and JSON-RPC over its standard input and output. */
export class WorkerProcess {
  readonly #rpc: Rpc;
  readonly #process;
  readonly #ended: Promise<void>;
  #death: string | undefined;

  /** With `hash`, the worker refuses a domain that no longer has that hash. */
  constructor(
    { python, served, variables }: Tau2Environment,
    hash: string | undefined,
    onAsk: (params: unknown) => Promise<unknown>,
  ) {
    const domain = JSON.stringify({ ...served, hash, sharedTables: builtInOf(served)?.sharedTables });
    this.#process = execa(python, ["-m", "tauloop_worker", domain], {
      cwd: PYTHON_FOLDER,
      env: variables,
      extendEnv: false,
      buffer: false,
      reject: false,
      // The worker exits when its input closes, which also covers a parent that is killed outright.
      cleanup: false,
    });
    let stderr = "";
    this.#process.stderr.on("data", (chunk) => {
      stderr = (stderr + chunk).slice(-KEPT_STDERR_CHARACTERS);
    });
    // A line is only ever cut short by the worker's death, which is reported below.
    this.#rpc = openRpc(this.#process.stdout, this.#process.stdin, () => this.#process.kill("SIGKILL"));
    this.#rpc.addMethod("ask", onAsk);
    this.#ended = this.#process.then(({ signal, exitCode }) => {
      const lastWords = stderr.trim().split("\n").at(-1);
      this.#death = `The tau2 worker ended (${signal ?? `exit code ${exitCode}`})${lastWords ? `: ${lastWords}` : ""}`;
      this.#rpc.rejectAllPendingRequests(this.#death);
    });
  }

  get alive(): boolean {
    return this.#death === undefined;
  }

  async request(method: string, params: object): Promise<unknown> {
    try {
      return await this.#rpc.request(method, params);
    } catch (cause) {
      const refused = Object(cause).data;
      if (refused) throw new Refusal(refused.code, withLine(refused.problem), { cause });
      throw this.#death ? new WorkerDied(this.#death, { cause }) : cause;
    }
  }

  async close(): Promise<void> {
    this.#process.kill("SIGKILL");
    await this.#ended;
  }
}
