import { expect, it } from "vitest";
import { at, brief, endpoint, interruptAt, isPing, shop, unequal } from "./shop.test-support.ts";

const RULE = { trials: 6, stopEarly: { gain: 0.2 } };

function edit(scratch, arm, changes) {
  const file = `configs/${arm}.json`;
  scratch.write(file, { ...JSON.parse(scratch.read(file)), ...changes });
}

it("stops by the frozen rule, and shows no outcome until then", async () => {
  const scratch = shop(12, RULE);
  const lane = at(scratch.path());
  await lane.freeze("configs/a.json", "configs/b.json", { id: "held" });

  const paused = await lane.assess("held", interruptAt(30));
  expect(paused.finished).toBe(false);
  expect(JSON.stringify(paused)).not.toMatch(/passed|failed|stoppedEarly/);

  edit(scratch, "b", { stopEarly: { gain: 0.3 } });
  await expect(lane.assess("held", { consent: true })).rejects.toThrow("stopping rule");
  edit(scratch, "b", RULE);

  const result = await lane.assess("held", interruptAt(0, unequal));
  expect(result).toMatchObject({ verdict: "improved", stoppedEarly: { trials: 1, reason: "decided" } });
  expect(result.sentence).toContain("tends to be too large");
  expect(result.labels).toContain("stopped-early");
  expect(result.candidate.coverage).toMatchObject({ planned: 12, pending: 0 });
});

it("refuses to freeze two rules", async () => {
  const scratch = shop(12, RULE);
  edit(scratch, "a", { stopEarly: undefined });
  await expect(at(scratch.path()).freeze("configs/a.json", "configs/b.json")).rejects.toThrow(
    "stopping rule",
  );
});

it("shares replies between its arms, and none with development", async () => {
  const scratch = shop(6);
  const { roles } = JSON.parse(scratch.read("configs/a.json"));
  edit(scratch, "b", { roles });
  const lane = at(scratch.path());
  let sent = 0;
  endpoint.intercept = (exchange) => {
    if (!isPing(exchange) && exchange.role === "agent") sent++;
    return brief(exchange, false);
  };
  await lane.freeze("configs/a.json", "configs/b.json", { id: "held" });
  await lane.assess("held", { consent: true });
  expect(sent).toBe(6);

  await lane.command("holdout open")({ consent: true, reason: "To read its tasks." });
  const { tasks } = await lane.command("report")("held-baseline");
  const ids = tasks.map(({ id }) => id);
  const config = endpoint.config({ name: "held", tasks: { ids }, roles, variants: [{ name: "same" }] });
  await lane.command("run")(config, { consent: true, expose: "To test that nothing is shared." });
  expect(sent).toBe(12);
});
