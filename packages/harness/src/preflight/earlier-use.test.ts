import { expect, it } from "vitest";
import { earlierUse } from "./earlier-use.ts";

const agent = { provider: "local", model: "m", price: { input: 1, output: 2 } };
const usage = {
  role: "agent",
  calls: 12,
  failed: 2,
  unanswered: 0,
  inputTokens: 900,
  outputTokens: 50,
  costUsd: 0.5,
};
const store = {
  runs: {
    list: () => [
      { id: "first", kind: "run", provenance: { protocol: { maxSteps: 20 } }, config: { roles: { agent } } },
    ],
  },
  calls: { usage: () => [usage] },
  outcomes: () => [{ status: "failed", ending: { reason: "max_steps" } }],
};

it("learns from an earlier run's answered calls", () => {
  expect(earlierUse(store, "agent", agent, 20)).toMatchObject({ calls: 10, costUsd: 0.5, runs: ["first"] });
});

it("keeps the tokens but not the cost once the price has changed", () => {
  const dearer = { ...agent, price: { input: 10, output: 20 } };
  expect(earlierUse(store, "agent", dearer, 20)).toMatchObject({ inputTokens: 900, costUsd: null });
});

it("learns nothing from a run whose episodes were cut shorter", () => {
  expect(earlierUse(store, "agent", agent, 200)).toBeUndefined();
});
