import { expect, it } from "vitest";
import manifest from "../../../package.json" with { type: "json" };

it("asks only for plain versions, since npm installs the package and knows no catalog: or workspace:", () => {
  const ranges = Object.values({ ...manifest.dependencies, ...manifest.devDependencies });
  expect(ranges.filter((range) => !/^[\^~]?\d/.test(range))).toEqual([]);
});
