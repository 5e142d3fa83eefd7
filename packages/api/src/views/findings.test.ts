import { expect, it } from "vitest";
import { findingTable } from "./findings.ts";

it("counts the findings in ungraded episodes, if there are any", () => {
  const countsOf = (episodes) =>
    findingTable([{ category: "runtime-error", episodes, failed: 1, passed: 0 }]).rows[0].slice(3);
  expect(countsOf(1)).toEqual(["1", "0"]);
  expect(countsOf(3)).toEqual(["1", "0", "2"]);
});
