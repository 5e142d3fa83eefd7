import { randomUUID } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import type { Rpc } from "@tauloop/core/rpc";
import { NODE_FOLDER } from "../assets.ts";
import { SCAFFOLD } from "../manifest.ts";
import { running } from "../project/interpreter.ts";
import { runnablePath, withoutTypes } from "../project/modules.ts";
import {
  type EpisodeProcess,
  type Listener,
  listen,
  type Processes,
  type ProcessMessage,
} from "./processes.ts";
import type { Views } from "./views.ts";

/** Starts one episode's process, in a view of its own. */
export type Launcher = (listener: Listener) => EpisodeProcess;

interface Launch {
  processes: Processes;
  views: Views;
  /** Where its packages' code lies. */
  places: string[];
}

const isEnd = ({ type }: ProcessMessage): boolean => type === "ended" || type === "lost";

/** A new Node for each episode. */
export function nodeLauncher({ processes, views, places }: Launch): Launcher {
  const { scratch, env } = processes;
  for (const name of ["runner", "files", "imports"]) {
    const source = readFileSync(join(NODE_FOLDER, `${name}.ts`), "utf8").replace(/\.ts";$/gm, '.cjs";');
    writeFileSync(join(scratch, `${name}.cjs`), withoutTypes(source, "commonjs"));
  }
  writeFileSync(join(scratch, "places.json"), JSON.stringify(places));
  return (listener) => {
    const view = views.lend();
    const settings = {
      view,
      entry: join(view.root, "agent", runnablePath(SCAFFOLD)),
      places: join(scratch, "places.json"),
      certificates: env.NODE_EXTRA_CA_CERTS,
    };
    const command = [process.execPath, join(scratch, "runner.cjs"), JSON.stringify(settings)];
    return processes.start(command, { ...view.env, NODE_EXTRA_CA_CERTS: undefined }, (event) => {
      if (isEnd(event)) views.takeBack(view);
      return listener(event);
    });
  };
}

/**
 * A Python host forks each episode that connects to it, and is started again if it dies. The first episode records
 * which installed packages the agent imports, and later ones come from a host that has loaded them, if one can.
 */
export function pythonLauncher({ processes, views, places }: Launch, executable: string): Launcher {
  /** Gives the host's address, or the message that came in place of `ready`. */
  const hostWith = (preload?: unknown): (() => Promise<string | ProcessMessage>) => {
    let started: Promise<string | ProcessMessage> | undefined;
    const start = (resolve: (result: string | ProcessMessage) => void): void => {
      const address = join(processes.scratch, randomUUID().slice(0, 8));
      // Packages may keep paths of the host's view. It is never lent again, and an episode's writes do not reach it.
      const view = { ...views.lend(), keepsWrites: false, logs: {} };
      writeFileSync(`${address}.json`, JSON.stringify({ address, view, places, preload }));
      let ready = false;
      processes.start([executable, "-u", ...running("host"), `${address}.json`], {}, (event) => {
        if (isEnd(event) && (ready || !preload)) started = undefined;
        ready = event.type === "ready";
        resolve(ready ? address : event);
      });
    };
    return () => (started ??= new Promise(start));
  };
  const plain = hostWith();
  let preloaded: typeof plain | undefined;
  const host = async (): Promise<string | ProcessMessage> => {
    const address = await preloaded?.();
    return typeof address === "string" ? address : plain();
  };

  return (listener) => {
    let rpc: Rpc | undefined;
    let killGroup: (() => void) | undefined;
    let [killed, ended] = [false, false];
    const begin = (address: string | ProcessMessage): void => {
      if (typeof address !== "string") return void listener(address);
      if (killed) return;
      const view = views.lend();
      const socket = connect(address).on("close", () => {
        killGroup?.();
        if (ended) views.takeBack(view);
        else listener({ type: "lost", message: "The agent's parent Python process exited." });
      });
      rpc = listen(socket, (event) => {
        if (event.type === "started") {
          killGroup = processes.adopt(event.pid);
          // On macOS, system libraries that were in use before a fork crash after it.
          rpc?.notify("begin", { view, records: !preloaded && process.platform !== "darwin" });
        }
        if (event.type === "ready" && event.preload) preloaded ??= hostWith(event.preload);
        ended ||= event.type === "ended";
        if (killed || ended) killGroup?.();
        return listener(event);
      });
    };
    host()
      .then(begin)
      .catch((error) => listener({ type: "lost", message: String(error) }));
    return {
      notify: (method, params) => rpc?.notify(method, params),
      kill() {
        killed = true;
        killGroup?.();
      },
    };
  };
}
