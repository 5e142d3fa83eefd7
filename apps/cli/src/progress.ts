import type { Progress } from "@tauloop/api";
import { count } from "@tauloop/core";
import { dollars, duration } from "@tauloop/render";

export function progressLine({ planned, carried, graded, errors, spent }: Progress, started: number): string {
  const seconds = (performance.now() - started) / 1000;
  const done = graded + errors;
  const left = planned - carried - done;
  return [
    planned > 0 && `${carried + done}/${count(planned, "episode")}`,
    planned > 0 && count(errors, "error"),
    count(spent.calls, "call"),
    spent.costKnown ? dollars(spent.costUsd) : "cost unknown",
    spent.reserved.costUsd > 0 && `${dollars(spent.reserved.costUsd)} reserved`,
    left > 0 && done > 0 ? `about ${duration((seconds / done) * left)} left` : duration(seconds),
  ]
    .filter(Boolean)
    .join(" · ");
}
