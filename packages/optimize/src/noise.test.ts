import { verdictOf } from "@tauloop/analysis";
import { referenceActions } from "@tauloop/core";
import { expect, it } from "vitest";
import { openContext, runSearch } from "./context.test-support.ts";
import { planSearch } from "./index.ts";

// This is the long form, with real episodes, of simulation.test.ts.
const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

/** A rehearsal claims nothing, so this asks what the same numbers from real models would give. */
const wouldClaim = ({ remeasured }) =>
  remeasured !== null && verdictOf(remeasured.comparisons[0]) === "higher";

it.runIf(SLOW)(
  "claims a gain in at most 5% of searches on an agent that is only noisy",
  {
    timeout: 3_600_000,
  },
  async () => {
    const context = await openContext(false);
    const changingItems = context.catalogue.tasks.filter((task) =>
      referenceActions(task).some((action) => action.arguments.item_ids),
    );
    const ids = [...new Map(changingItems.map(({ customer, id }) => [customer, id])).values()].slice(0, 36);
    const role = (model) => ({ provider: "rehearsal", model });
    const results = [];
    for (const seed of SEEDS) {
      const config = context.scratch.write("noise.yaml", {
        name: `noise-${seed}`,
        tasks: { ids },
        trials: 3,
        seed,
        roles: {
          agent: role("noisy"),
          user: role("user"),
          judge: role("judge"),
          optimizer: role("optimizer"),
        },
        limits: { maxCalls: 100_000 },
        optimize: { rounds: 3, minibatch: 6, trials: 1, validationShare: 0.6 },
      });
      const result = await runSearch(
        context,
        await planSearch(context, context.scratch.path(config), { caps: {} }),
      );
      const { difference, p, customersDiffering } = result.remeasured?.comparisons[0] ?? {};
      console.log({
        seed,
        winner: result.winner?.name,
        difference,
        p,
        customersDiffering,
        gain: wouldClaim(result),
      });
      results.push(result);
    }
    await context.close();
    expect(results.every(({ labels, stopped }) => labels.includes("rehearsal") && !stopped)).toBe(true);
    // Selection does throw up winners. It is the re-measurement that must turn them down.
    expect(results.filter(({ winner }) => winner).length).toBeGreaterThan(SEEDS.length / 10);
    expect(results.filter(wouldClaim).length).toBeLessThanOrEqual(SEEDS.length / 20);
  },
);
