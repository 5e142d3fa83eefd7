import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Duplex } from "node:stream";
import type { Redact } from "@tauloop/core";
import { openRpc, type Rpc } from "@tauloop/core/rpc";
import { z } from "zod";

/** The JSON-RPC methods that an agent's process may call. `type` is the method's name, and the rest its params. */
const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("started"), pid: z.int().min(2) }),
  z.object({ type: z.literal("ready"), preload: z.unknown().optional() }),
  z.object({
    type: z.literal("file"),
    path: z.string(),
    use: z.enum(["read", "probe", "append", "replace", "update", "entry"]),
    existed: z.boolean(),
  }),
  z.object({ type: z.literal("call"), messages: z.unknown(), tools: z.unknown().optional() }),
  z.object({ type: z.literal("complete"), request: z.unknown(), offered: z.boolean() }),
  z.object({ type: z.literal("record"), event: z.unknown().optional() }),
  z.object({ type: z.literal("reply"), reply: z.unknown().optional() }),
  z.object({ type: z.literal("fault"), message: z.string() }),
  z.object({ type: z.literal("ended"), code: z.number().nullable(), signal: z.string().nullable() }),
]);
/** `lost` means that the process ended through no fault of the agent's. */
export type ProcessMessage = z.output<typeof messageSchema> | { type: "lost"; message: string };

/** Gets each message of a process. What it returns for `call` or `complete` is the response. */
export type Listener = (message: ProcessMessage) => unknown;

/** The process of one episode. Its last message is `ended` or `lost`. */
export interface EpisodeProcess {
  notify(method: "turn", params: object): void;
  kill(): void;
}

export function listen(channel: Duplex, listener: Listener): Rpc {
  const message = "The agent wrote to the file descriptor that tauloop uses to communicate with it.";
  const invalid = () => listener({ type: "fault", message });
  const rpc = openRpc(channel, channel, invalid);
  for (const schema of messageSchema.options) {
    const type = schema.shape.type.value;
    rpc.addMethod(type, (params) => {
      const { data } = schema.safeParse({ ...params, type });
      return data ? listener(data) : invalid();
    });
  }
  return rpc;
}

/** A shell that reads the current list of process groups. When its input closes, it kills them and removes the folder. */
const JANITOR = `while read -r line; do groups=$line; done
kill -9 $groups
for try in 1 2 3; do rm -rf "$1" && break; chmod -R u+rwx "$1"; sleep 1; done`;

/** Process groups and a folder that cannot outlive tauloop, even if it is killed. A Ctrl-C meant for it reaches none. */
export class Processes {
  readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "tauloop-")));
  readonly #groups = new Set<number>();
  readonly #ends = new Set<Promise<unknown>>();
  readonly #janitor: ChildProcess;

  constructor(
    readonly env: NodeJS.ProcessEnv,
    private readonly quiet: boolean,
    private readonly redact: Redact,
  ) {
    this.#janitor = spawn("/bin/sh", ["-c", JANITOR, "sh", this.scratch], {
      env: { PATH: process.env.PATH },
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.#janitor.stdin?.on("error", () => {});
  }

  start([program = "", ...words]: string[], env: NodeJS.ProcessEnv, listener: Listener): EpisodeProcess {
    const output = this.quiet ? "ignore" : "pipe";
    const child = spawn(program, words, {
      env: { ...this.env, ...env },
      detached: true,
      stdio: ["ignore", output, output, "pipe"],
    });
    for (const printed of [child.stdout, child.stderr]) {
      if (!printed) continue;
      createInterface({ input: printed }).on("line", (line) =>
        process.stderr.write(`${this.redact(line)}\n`),
      );
      // A program that the agent started and detached may hold the pipe open for ever.
      child.on("exit", () => setTimeout(() => printed.destroy(), 1000).unref());
    }
    const channel = child.stdio?.[3] as Duplex | undefined;
    const rpc = channel && listen(channel, listener);
    const kill = child.pid ? this.adopt(child.pid) : () => {};
    child.on("exit", kill);
    const ended = new Promise<ProcessMessage>((resolve) => {
      child.on("error", ({ message }) => resolve({ type: "lost", message }));
      child.on("close", (code, signal) => resolve({ type: "ended", code, signal }));
    }).then(listener);
    this.#ends.add(ended);
    void ended.finally(() => this.#ends.delete(ended));
    return { notify: (method, params) => rpc?.notify(method, params), kill };
  }

  /** Returns a function that kills the group. */
  adopt(group: number): () => void {
    this.#groups.add(group);
    this.#tellJanitor();
    return () => this.#kill(group);
  }

  async close(): Promise<void> {
    for (const group of this.#groups) this.#kill(group);
    await Promise.all(this.#ends);
    this.#janitor.stdin?.end();
    if (this.#janitor.exitCode === null && !this.#janitor.signalCode) await once(this.#janitor, "exit");
  }

  #kill(group: number): void {
    if (!this.#groups.delete(group)) return;
    try {
      process.kill(-group, "SIGKILL");
    } catch {
      // It has ended by itself.
    }
    this.#tellJanitor();
  }

  #tellJanitor(): void {
    this.#janitor.stdin?.write(`${[...this.#groups].map((group) => -group).join(" ")}\n`);
  }
}
