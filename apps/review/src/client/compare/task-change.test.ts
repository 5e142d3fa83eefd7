import { expect, it } from "vitest";
import { changeOf } from "./task-change.ts";

const trials = (letters) =>
  [...letters].map((letter, trial) => ({ trial, status: letter === "P" ? "passed" : "failed" }));

it.each([
  ["PFP", "PPP", [1, 1]],
  ["FFP", "FPP", [1, 1]],
  ["PPP", "PPF", [2, 2]],
  ["PF", "PFP", [1, 0]],
])("shows the change from %s to %s in the same trial, if there is one", (before, after, shown) => {
  expect(changeOf(trials(before), trials(after), false).example.map(({ trial }) => trial)).toEqual(shown);
});

it("finds no change in trials that a run which stopped early never had", () => {
  const gains = [true, false].map((stopped) => changeOf(trials("PPFF"), trials("PP"), stopped).gain);
  expect(gains).toEqual([0, 0.5]);
});
