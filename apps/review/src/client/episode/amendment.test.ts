import { expect, it } from "vitest";
import { amendment } from "./amendment.ts";

const ruling = { id: "wrong-write@4", accepted: true };
const said = { category: "decision", steps: [4], findings: [ruling] };

it("says nothing when nothing changed, empty parts included", () => {
  expect(amendment(said, { ...said, hypothesis: "", assertions: [] })).toBeUndefined();
});

it("holds only what changed", () => {
  const other = { id: "loop@9", accepted: false };
  expect(amendment(said, { ...said, steps: [4, 9], findings: [ruling, other] })).toEqual({
    steps: [4, 9],
    findings: [other],
  });
});

it("takes a part back by retracting and saying the rest again", () => {
  expect(amendment(said, { ...said, category: "" })).toEqual({
    retract: true,
    steps: [4],
    findings: [ruling],
  });
  expect(amendment(said, {})).toEqual({ retract: true });
});
