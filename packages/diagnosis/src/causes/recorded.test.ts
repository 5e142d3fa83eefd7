import { readdirSync } from "node:fs";
import { join } from "node:path";
import { messagesOf } from "@tauloop/core";
import { sharedPath } from "@tauloop/testkit";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { examine } from "../examine.ts";
import { causeIn, recordedEpisodes, startRig } from "../rig.test-support.ts";
import { plantFaults } from "./planting.test-support.ts";

const folder = sharedPath("results");
const SLOW = process.env.TAULOOP_SLOW_TESTS === "1";
/** No fault was planted in these while the traces were being written. */
const UNTUNED = [
  "gpt-4.1-finetuned",
  "gpt-4o-repeat-2",
  "gpt-4o-repeat-3",
  "gpt-4o-interrupted",
  "qwen3-8b-partial",
  "wrong-task-ids",
];

describe.skipIf(!folder)("on real conversations", async () => {
  if (!folder) return;
  const rig = await startRig();
  afterAll(() => rig.tau2.close());
  const episodesOf = (name: string) => recordedEpisodes(join(folder, `${name}.json`), rig.database);

  it.each([
    ["gpt-4.1", "86", { step: 16, party: "agent", pattern: "treats a pending order as not changeable" }],
    [
      "gpt-4.1-finetuned",
      "111",
      { step: 36, party: "agent", pattern: "treats a pending order as not changeable" },
    ],
    ["gpt-4.1", "79", { step: 15, party: "user", chain: [{ step: 15 }, { step: 18 }, { step: null }] }],
  ])("traces %s %s", async (name, id, cause) => {
    const [episode] = await examine(
      rig,
      episodesOf(name).filter(({ task }) => task.id === id),
    );
    expect(causeIn(episode)).toMatchObject(cause);
    if (id === "79")
      expect(new Set(episode.state.differences.map(({ step }) => step))).toEqual(new Set([18]));
  });

  it("puts no missing write down to a farewell", async () => {
    const names = readdirSync(folder).filter((file) => /(?<!missing-fields)\.json$/.test(file));
    const failed = names
      .flatMap((file) => episodesOf(file.replace(".json", "")))
      .filter(({ statePassed }) => !statePassed);
    const missing = (await examine(rig, failed)).filter(({ observations }) =>
      observations.some(({ category }) => category === "missing-write"),
    );
    const farewells = missing.filter((episode) => {
      const { step, kind } = causeIn(episode);
      const said = messagesOf(episode.checkpoint.simulation)[step]?.content?.split("</think>").at(-1) ?? "";
      const closes =
        /you.re (very )?welcome|have a (great|wonderful|good|nice) (day|one)|goodbye|that.s all/i.test(said);
      return !step || closes || (kind !== "hang-up" && said.includes("###STOP"));
    });
    console.info(
      `${farewells.length} farewells among the causes of ${missing.length} episodes with a missing write.`,
    );
    expect(missing.length).toBeGreaterThan(40);
    expect(farewells.length).toBe(0);
  });

  it("finds the step and party of planted faults", { timeout: 300_000 }, async () => {
    const passes = UNTUNED.flatMap(episodesOf).filter(({ passed }) => passed);
    const planted = passes.flatMap((pass, at) =>
      SLOW || at % 5 === 0 ? plantFaults(pass, rig.database, at) : [],
    );
    const failed = (await examine(rig, planted)).filter(({ state, check }) => !state.matches || check);
    const found = failed.filter((episode) => {
      const { step, party } = causeIn(episode, episode.check);
      return step === episode.step && party === episode.party;
    });
    const onUser = failed.filter((one) => one.party === "agent" && causeIn(one, one.check).party === "user");
    const kinds = [...new Set(failed.map(({ fault }) => fault))];
    const among = (episodes, kind) => episodes.filter(({ fault }) => fault === kind).length;
    const rows = kinds.map((kind) => `${kind}: ${among(found, kind)} of ${among(failed, kind)}`);
    console.info(
      [
        `${found.length} of ${failed.length} planted faults found, and ${onUser.length} of the agent's put on the user.`,
        ...rows,
      ].join("\n"),
    );
    expect(kinds.length).toBeGreaterThanOrEqual(10);
    expect(found.length / failed.length).toBeGreaterThanOrEqual(0.8);
    expect(onUser.length / failed.length).toBeLessThan(0.01);
  });
});

const published = process.env.TAULOOP_PUBLIC_RESULTS;

it.skipIf(!published)("puts no Airline failure on the user for a request of its scenario", async () => {
  const rig = await startRig("airline");
  onTestFinished(() => rig.tau2.close());
  const failed = readdirSync(published)
    .filter((file) => file.includes("airline"))
    .flatMap((file) => recordedEpisodes(join(published, file), rig.database))
    .filter(({ passed }) => !passed);
  const onUser = (await examine(rig, failed)).filter((episode) => causeIn(episode).party === "user");
  // Besides hang-ups there is task 9, where the simulator takes the agent's part and offers to cancel another reservation.
  const others = onUser.filter((episode) => causeIn(episode).kind !== "hang-up");
  expect(failed.length).toBeGreaterThan(20);
  expect(others.filter(({ task }) => task.id !== "9")).toEqual([]);
});
