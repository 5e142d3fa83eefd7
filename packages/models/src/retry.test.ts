import { expect, test } from "vitest";
import { Health, Retries } from "./retry.ts";

function waits(health, cause, between = () => {}) {
  const retries = new Retries(health, undefined);
  const all = [];
  for (let wait = retries.after({ cause }); wait !== undefined; wait = retries.after({ cause })) {
    all.push(wait);
    between();
  }
  return all;
}
const seconds = (all) => all.reduce((sum, wait) => sum + wait) / 1000;

test("a dead endpoint holds its first call for under half a minute, and later ones for under a second", () => {
  const health = new Health();
  const first = waits(health, "transient");
  expect(first[0]).toBeLessThanOrEqual(100);
  expect(seconds(first)).toBeLessThan(30);
  expect(seconds(waits(health, "transient"))).toBeLessThan(1);
  health.answered();
  expect(waits(health, "transient")).toHaveLength(first.length);
});

test("one call's failure among answers does not mark the role down", () => {
  const health = new Health();
  waits(health, "transient", () => health.answered());
  expect(health.down).toBe(false);
});

test("a rate limit is outlasted for a minute, and for longer while others get through", () => {
  expect(seconds(waits(new Health(), "rate-limit"))).toBeGreaterThan(60);
  const health = new Health();
  expect(waits(health, "rate-limit", () => health.answered())).toHaveLength(99);
});
