import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Throttle } from "./throttle.ts";

test("a burst of rate limits narrows once, and replies widen again up to the ceiling", async () => {
  const throttle = new Throttle(20);
  const inFlight = [];
  for (let request = 0; request < 200; request++) {
    throttle.run(() => new Promise((finish) => inFlight.push(finish)));
  }
  const nextWave = async () => {
    for (const finish of inFlight.splice(0)) finish();
    await tick();
    return inFlight.length;
  };
  const sentAt = performance.now();
  expect(await nextWave()).toBe(20);

  for (let refusal = 0; refusal < 10; refusal++) throttle.rateLimited(sentAt);
  expect(await nextWave()).toBe(14);
  throttle.rateLimited(performance.now());
  expect(await nextWave()).toBe(9);

  for (let reply = 0; reply < 100; reply++) throttle.answered();
  expect(await nextWave()).toBe(20);
});
