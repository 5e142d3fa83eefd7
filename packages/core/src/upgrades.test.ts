import { expect, it } from "vitest";
import { upgradeAnswer, upgradeManifest, upgradeRun, upgradeSearch } from "./upgrades.ts";

const baseUrl = "http://127.0.0.1:8000/v1";
const model = { provider: "anthropic", baseUrl };
const stored = {
  format: 1,
  copies: { baseline: { config: { providers: { openai: { baseUrl } } } } },
  items: {
    models: { hash: "h", value: { baseline: { ...model, "helpers.critic": model } } },
    judge: { hash: "j", value: { baseline: null } },
  },
};

it("states what a manifest of format 1 implied, and keeps its items' hashes", () => {
  const stated = { ...model, dialect: "compatible" };
  expect(upgradeManifest(stored)).toEqual({
    format: 2,
    tauloop: "0.1.0",
    domain: "retail",
    sendsSettings: false,
    configsOfFormat1: true,
    copies: { baseline: { config: { providers: { openai: { baseUrl, apiKeyEnv: "OPENAI_API_KEY" } } } } },
    items: {
      models: { hash: "h", value: { baseline: { ...stated, "helpers.critic": stated } } },
      judge: stored.items.judge,
    },
  });
});

it("leaves a current manifest as it is", () => {
  const current = { ...stored, format: 2 };
  expect(upgradeManifest(current)).toEqual(current);
});

it("says that an earlier run's own agent has its settings ignored", () => {
  expect([{ files: {} }, null].map((candidate) => upgradeRun({ candidate }).candidate)).toEqual([
    { files: {}, sendsSettings: false },
    null,
  ]);
});

it.each([
  ["0.1.0", {}, false],
  ["0.2.0", { byCause: true }, true],
])("states how a search of %s went", (_, written, since) => {
  expect(upgradeSearch({ format: 1, ...written })).toEqual({
    format: 2,
    ...written,
    validatesRewrites: true,
    recordsRejections: since,
  });
});

it("keeps only the reasoning of release 0.1.0 from forks", () => {
  const current = { usage: { cachedTokens: 0, cacheWriteTokens: null } };
  expect(upgradeAnswer(current)).toEqual(current);
  expect(upgradeAnswer({ usage: { cachedTokens: 0 } }).keptFromForks).toBe(true);
});
