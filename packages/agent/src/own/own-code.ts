import { join } from "node:path";
import { errorMessage, fullRedactor, Refusal } from "@tauloop/core";
import type { Candidate } from "../candidate.ts";
import { keysNear } from "../keys.ts";
import { AGENT_PY, MANIFEST, type Manifest, SCAFFOLD } from "../manifest.ts";
import { runtimeOf } from "../project/project.ts";
import type { Hosting } from "../seam.ts";
import { checkInstalled } from "./copy.ts";
import { Endpoint } from "./endpoint.ts";
import { environmentOf } from "./environment.ts";
import { nodeLauncher, pythonLauncher } from "./launchers.ts";
import { OutsideFiles } from "./outside-files.ts";
import { type Host, OwnEpisode } from "./own-episode.ts";
import { Processes } from "./processes.ts";
import { Views } from "./views.ts";

const TURN_SECONDS = 60;

/** A candidate's own code: a view of its files for each episode, the processes that run them, and their endpoint. None exists until needed. */
export class OwnCode {
  readonly #home: string;
  #host: Promise<Host> | undefined;
  #cleanups: (() => unknown)[] = [];

  constructor(
    private readonly candidate: Candidate,
    private readonly manifest: Manifest,
    private readonly hosting: Hosting,
  ) {
    this.#home = candidate.home ?? candidate.identity.name;
  }

  /** Loads it once, outside any episode. */
  async check(): Promise<void> {
    const episode = this.begin();
    try {
      await episode.load();
      // Before an assessment begins, this can still be refused without spending the holdout.
      const changed = this.hosting.begunAt ? [] : episode.changingFiles();
      const message =
        "The agent reads this file, which has changed since the freeze and is not covered by the candidate's hash.";
      const fix = "Move it into the candidate's folder, and freeze again.";
      if (changed.length > 0)
        throw new Refusal(
          "changed",
          changed.map((file) => ({ file, message, fix })),
        );
    } catch (cause) {
      if (cause instanceof Refusal) throw cause;
      const file = join(this.#home, AGENT_PY in this.candidate.files ? AGENT_PY : SCAFFOLD);
      const message = `The agent's code does not load: ${errorMessage(cause)}`;
      throw new Refusal("invalid-candidate", { file, message }, { cause });
    } finally {
      episode.close();
    }
  }

  begin(): OwnEpisode {
    return new OwnEpisode(() => {
      this.#host ??= this.#open();
      return this.#host;
    });
  }

  async close(): Promise<void> {
    await this.#host?.catch(() => {});
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
    this.#host = undefined;
  }

  async #open(): Promise<Host> {
    const { candidate, manifest, hosting } = this;
    const { files } = candidate;
    const runtime = runtimeOf(files, this.#home);
    const changed = checkInstalled(files, runtime, this.#home, hosting.acceptsChangedFiles);
    const unset = manifest.keys?.find((name) => !hosting.env[name]);
    if (unset) {
      const file = join(this.#home, MANIFEST);
      throw new Refusal("invalid-candidate", {
        file,
        key: "keys",
        message: `The environment variable ${unset} is not set.`,
        fix: "Export the variable, or remove it from keys.",
      });
    }

    const redact = fullRedactor(keysNear(candidate, hosting.env, hosting.keyNames).map(([, key]) => key));
    const processes = new Processes(environmentOf(hosting, manifest.keys ?? []), hosting.quiet, redact);
    this.#cleanups.push(() => processes.close());
    const views = new Views(processes.scratch, candidate, runtime, hosting);
    const launch = { processes, views, places: runtime.places };
    const launcher =
      runtime.kind === "python" ? pythonLauncher(launch, runtime.executable) : nodeLauncher(launch);
    const endpoint = await Endpoint.open(["agent", ...hosting.helpers], hosting);
    this.#cleanups.push(() => endpoint.close());

    const inView = /(file:\/\/)?\/\S*\/tauloop-\w+\/\d+\/agent\//g;
    return {
      launcher,
      endpoint,
      redact,
      outside: new OutsideFiles(candidate, hosting, processes.scratch, runtime.places, changed),
      turnSeconds: manifest.turnSeconds ?? TURN_SECONDS,
      shown: (text) => text.replace(inView, "").replace(/\.([^\s/]+\.m?ts)\.mjs/g, "$1"),
    };
  }
}
