import { expect, it } from "vitest";
import { relationsBetween, traitsOf } from "./relations.ts";

const traits = (instructions) => traitsOf({ definition: { user_scenario: { instructions } } });
const REQUEST =
  "You want to return the desk lamp and the kettle that you received last week, and be refunded to your card";

it("relates a rewording of a task, and not another request in the same words", () => {
  expect(relationsBetween(traits(REQUEST), traits(`${REQUEST.toUpperCase()}. Be brief.`))).toEqual([
    "wording",
  ]);
  expect(
    relationsBetween(traits(REQUEST), traits("You want to return the kettle, and keep the desk lamp")),
  ).toEqual([]);
  expect(relationsBetween(traits(""), traits(""))).toEqual([]);
});
