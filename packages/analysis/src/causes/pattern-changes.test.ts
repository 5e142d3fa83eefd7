import { expect, it } from "vitest";
import { patternChanges } from "./pattern-changes.ts";

/** One episode for each task: it fails with the given pattern, or passes. */
const run = (...patterns: (string | null)[]) =>
  patterns.map((pattern, task) => ({
    taskId: String(task),
    trial: 0,
    status: pattern ? "failed" : "passed",
    cause: pattern && { party: "agent", pattern },
  }));

it("does not call a task mended that still fails in another way", () => {
  expect(patternChanges(run("refuses"), run("loops"))).toMatchObject({ mended: [], brought: [] });
  expect(patternChanges(run("refuses", "refuses", null), run("loops", null, "loops"))).toMatchObject({
    mended: [{ pattern: "refuses", tasks: ["1"] }],
    brought: [{ pattern: "loops", tasks: ["2"] }],
  });
});
