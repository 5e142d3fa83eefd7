import { count } from "@tauloop/core";
import type { Progress, Watcher } from "@tauloop/harness";
import { dollars, duration } from "@tauloop/render";
import { createLogUpdate } from "log-update";
import { type Cli, EXIT } from "./cli.ts";

/** Without a terminal to redraw, progress is a log, and comes this seldom. */
const LOG_EVERY_MS = 10_000;

/** Runs a job with a live progress line. Ctrl-C stops it gently, and a second one at once. */
export async function watch<T>(cli: Cli, job: (watcher: Watcher) => Promise<T>): Promise<T> {
  const live = process.stderr.isTTY ? createLogUpdate(process.stderr, { showCursor: true }) : undefined;
  const started = performance.now();
  let [line, logged] = ["", started];
  const say = (message: string): void => {
    live?.clear();
    cli.say(message);
  };
  const onProgress = (progress: Progress): void => {
    const now = performance.now();
    line = progressLine(progress, (now - started) / 1000);
    if (live) live(line);
    else if (now - logged >= LOG_EVERY_MS) {
      logged = now;
      say(line);
    }
  };

  const interrupted = new AbortController();
  const interrupt = (): void => {
    if (interrupted.signal.aborted) {
      say(
        "Stopped. Every reply so far is saved; the calls in flight will be paid for again when the job is resumed.",
      );
      process.exit(EXIT.ungraded);
    }
    say("Stopping once the calls in flight are answered and saved. Ctrl-C again gives them up.");
    interrupted.abort();
  };
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, interrupt);
  try {
    return await job({
      signal: interrupted.signal,
      onProgress,
      onWarning: (warning) => say(`Warning: ${warning}`),
    });
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
    if (line) say(line);
  }
}

function progressLine({ planned, carried, graded, errors, spent }: Progress, seconds: number): string {
  const done = graded + errors;
  const left = planned - carried - done;
  return [
    planned > 0 && `${carried + done}/${count(planned, "episode")}`,
    planned > 0 && count(errors, "error"),
    count(spent.calls, "call"),
    spent.costKnown ? dollars(spent.costUsd) : "cost unknown",
    left > 0 && done > 0 ? `about ${duration((seconds / done) * left)} left` : duration(seconds),
  ]
    .filter(Boolean)
    .join(" · ");
}
