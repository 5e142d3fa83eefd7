import { once } from "node:events";
import type { Control } from "@tauloop/api";
import { createLogUpdate } from "log-update";
import { EXIT, say } from "./output.ts";
import { progressLine } from "./progress.ts";

/** Without a terminal to redraw, progress is a log, and comes this seldom. */
const LOG_EVERY_MS = 10_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Follows a job with a live progress line. Once it has started, Ctrl-C stops it gently, and a second one at once. */
export class Watch {
  readonly #live = process.stderr.isTTY ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  readonly #interrupted = new AbortController();
  #started = 0;
  #logged = 0;
  #line = "";

  readonly watcher: Pick<Control, "signal" | "onStart" | "onProgress" | "onWarning"> = {
    signal: this.#interrupted.signal,
    onStart: ({ id, runs }) => {
      this.#started = this.#logged = performance.now();
      for (const signal of SIGNALS) process.on(signal, this.#interrupt);
      this.#say(`\nRunning ${runs.includes(id) ? runs.join(", ") : id}`);
    },
    onProgress: (progress) => {
      const now = performance.now();
      this.#line = progressLine(progress, this.#started);
      if (this.#live) this.#live(this.#line);
      else if (now - this.#logged >= LOG_EVERY_MS) {
        this.#logged = now;
        this.#say(this.#line);
      }
    },
    onWarning: (warning) => this.#say(`Warning: ${warning}`),
  };

  /** Waits for Ctrl-C, whether or not a job is running. */
  async interruption(): Promise<void> {
    const { signal } = this.#interrupted;
    if (!this.#started) for (const name of SIGNALS) process.once(name, () => this.#interrupted.abort());
    if (!signal.aborted) await once(signal, "abort");
  }

  /** Leaves the last progress line standing. */
  end(): void {
    for (const signal of SIGNALS) process.off(signal, this.#interrupt);
    if (this.#line) this.#say(this.#line);
    this.#line = "";
  }

  readonly #interrupt = (): void => {
    if (this.#interrupted.signal.aborted) {
      this.#say(
        "Stopped. Every reply so far is saved. Calls that were still in flight will be paid for again when you resume.",
      );
      process.exit(EXIT.ungraded);
    }
    this.#say("Stopping once the calls in flight are saved. Press Ctrl-C again to abandon them.");
    this.#interrupted.abort();
  };

  #say(message: string): void {
    this.#live?.clear();
    say(message);
  }
}
