import { readFileSync } from "node:fs";
import { roleSchema, upgradeProviders } from "@tauloop/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { checkModels, describeRole, priceOf } from "./index.ts";
import { PRICE_LIST } from "./prices.ts";
import { resolveProvider } from "./providers.ts";

const SECRET = "sk-0123456789abcdefghijklmn";
const env = {
  DEEPSEEK_API_KEY: "d",
  OPENAI_API_KEY: "o",
  OPENROUTER_API_KEY: "r",
  MINE: "my-own-key-1",
  BLANK: " ",
  TORN: "a\nb",
};
const baseUrl = "http://127.0.0.1:8000/v1";
const role = (fields) => roleSchema.parse({ provider: "local", model: "m", ...fields });
const check = ({ local = {}, limits, ...fields }) =>
  checkModels(
    {
      providers: { local: { baseUrl, ...local } },
      roles: { agent: role(fields) },
      limits: { concurrency: 1, ...limits },
    },
    env,
  );

afterEach(() => vi.useRealTimers());

test.each([
  [{ provider: "OpenRouter" }, "roles.agent.provider"],
  [{ provider: "constructor" }, "roles.agent.provider"],
  [{ local: { baseUrl: undefined } }, "providers.local.baseUrl"],
  [{ local: { apiKeyEnv: "UNSET" } }, "providers.local.apiKeyEnv"],
  [{ local: { apiKeyEnv: "BLANK" } }, "providers.local.apiKeyEnv"],
  [{ local: { apiKeyEnv: "TORN" } }, "providers.local.apiKeyEnv"],
  [{ local: { apiKeyEnv: SECRET } }, "providers.local.apiKeyEnv"],
  [{ local: { apiKeyEnv: "gsk_0123456789abcdefghijklmn" } }, "providers.local.apiKeyEnv"],
  [{ provider: "rehearsal", local: { apiKeyEnv: SECRET } }, "providers.local.apiKeyEnv"],
  [{ local: { baseUrl: "https://me:0123456789@models.example/v1" } }, "providers.local.baseUrl"],
  [{ local: { baseUrl: "https://models.example/v1?key=0123456789" } }, "providers.local.baseUrl"],
  [{ local: { baseUrl: "http://models.example/v1", apiKeyEnv: "MINE" } }, "providers.local.baseUrl"],
  [{ local: { baseUrl: "http://127.0.0.1.example/v1", apiKeyEnv: "MINE" } }, "providers.local.baseUrl"],
  [{ params: { api_key: "0123456789" } }, "roles.agent.params.api_key"],
  [{ params: { meta: [{ note: SECRET }] } }, "roles.agent.params.meta.0.note"],
  [{ params: { user: env.MINE }, local: { apiKeyEnv: "MINE" } }, "roles.agent.params.user"],
  [{ limits: { maxCostUsd: 1 } }, "roles.agent.price"],
  ...["messages", "model", "tools", "stream", "n", "max_tokens", "max_completion_tokens", "extra_body"].map(
    (field) => [{ params: { [field]: 2 } }, `roles.agent.params.${field}`],
  ),
  [{ local: { protocol: "messages" }, params: { system: "x" } }, "roles.agent.params.system"],
  [{ params: { temperature: "0,5" } }, "roles.agent.params.temperature"],
  [{ hosts: ["deepseek"] }, "roles.agent.hosts"],
  [{ provider: "deepseek", model: "deepseek-chat" }, "roles.agent.model"],
  [{ provider: "deepseek", params: { tool_choice: "required" } }, "roles.agent.params.tool_choice"],
  [
    { provider: "deepseek", params: { response_format: { type: "json_schema" } } },
    "roles.agent.params.response_format",
  ],
  [{ provider: "openai", model: "gpt-6-astra" }, "roles.agent.model"],
  [{ provider: "openai", model: "gpt-6-luna" }, "roles.agent.params.reasoning_effort"],
  [{ provider: "openai", model: "gpt-5", params: { temperature: 0 } }, "roles.agent.params.temperature"],
])("refuses %j", (config, key) => {
  const { problems } = check(config);
  expect(problems).toEqual([{ key, message: expect.any(String), fix: expect.any(String) }]);
  expect(JSON.stringify(problems)).not.toMatch(/0123456789|my-own/);
});

test.each([
  { local: { apiKeyEnv: "MINE" }, params: { eos_token: "</s>", n: 1 } },
  { local: { baseUrl: "http://gpu.example/v1" } },
  { provider: "local", local: { dialect: "openai", protocol: "responses" }, model: "gpt-6-astra" },
  { provider: "rehearsal", limits: { maxCostUsd: 1 } },
  { provider: "openrouter", model: "a/b", hosts: ["deepseek"] },
  { provider: "deepseek", params: { thinking: { type: "disabled" }, tool_choice: "required" } },
  { provider: "openai", model: "gpt-6-luna", params: { reasoning_effort: "none", temperature: 0 } },
])("accepts %j", (config) => {
  expect(check(config)).toEqual({ problems: [], warnings: [] });
});

test("a missing built-in key is named once", () => {
  const roles = { agent: role({ provider: "deepseek" }), user: role({ provider: "deepseek" }) };
  const { problems } = checkModels({ providers: {}, roles, limits: { concurrency: 1 } }, {});
  expect(problems).toMatchObject([
    { key: "roles.agent.provider", message: expect.stringContaining("DEEPSEEK_API_KEY") },
  ]);
});

test.each([
  [{ provider: "openrouter", model: "a/b" }, "several hosts"],
  [{ provider: "openrouter", model: "~deepseek/deepseek-flash-latest", hosts: ["a"] }, "is an alias"],
  [{ provider: "deepseek", model: "deepseek-flash", limits: { maxCostUsd: 1 } }, "list price"],
])("warns of %j", (config, words) => {
  expect(check(config).warnings).toContainEqual(expect.stringContaining(words));
});

test("GPT-4.1 is warned of before its shutdown and refused after", () => {
  const on = (date) => vi.setSystemTime(date) && check({ provider: "openai", model: "gpt-4.1" });
  expect(on("2027-01-13")).toEqual({ problems: [], warnings: [expect.stringContaining("2027-01-14")] });
  expect(on("2027-01-14").problems).toHaveLength(1);
  expect(check({ provider: "openrouter", model: "openai/gpt-4.1" }).warnings[0]).toContain(
    "may serve it for longer",
  );
});

describe("a role's identity", () => {
  test("has tau2's temperature and no notes by default", () => {
    expect(describeRole(role(), {})).toEqual({
      provider: "local",
      model: "m",
      params: { temperature: 0 },
      maxOutputTokens: 8192,
      notes: [],
    });
  });

  test("lists what differs from tau2 and what the provider ignores", () => {
    const { notes } = describeRole(role({ provider: "deepseek", params: { temperature: 0.7 } }), {});
    expect(notes.join("\n")).toMatch(/temperature is 0.7; tau2 uses 0\n.*ignores temperature.*\n.*seed/);
  });

  test("a vendor's address under another name keeps its conventions", () => {
    const providers = { local: { baseUrl: "https://api.deepseek.com/v1" } };
    expect(describeRole(role(), providers).maxOutputTokens).toBe(32_768);
  });
});

describe.each([
  ["openrouter", "OPENROUTER_API_KEY", "chat"],
  ["deepseek", "DEEPSEEK_API_KEY", "chat"],
  ["openai", "OPENAI_API_KEY", "chat"],
  ["anthropic", "ANTHROPIC_API_KEY", "messages"],
  ["gemini", "GEMINI_API_KEY", "chat"],
])("an entry named %s", (name, variable, protocol) => {
  const own = resolveProvider(name, {}).baseUrl;

  test.each([
    [{ stream: false }, variable],
    [{ baseUrl: `${own}/` }, variable],
    [{ apiKeyEnv: "MINE" }, "MINE"],
    [{ baseUrl }, undefined],
    [{ baseUrl, dialect: name, protocol }, undefined],
    [{ baseUrl: own.replace("https", "http") }, undefined],
    [{ baseUrl, apiKeyEnv: variable }, variable],
  ])("with %j keeps the dialect, and sends the key in %s", (entry, apiKeyEnv) => {
    const provider = resolveProvider(name, { [name]: entry });
    expect([provider.dialect, provider.protocol, provider.apiKeyEnv]).toEqual([name, protocol, apiKeyEnv]);
  });

  test("is told how to send the vendor's key to another address", () => {
    const settings = {
      providers: { [name]: { baseUrl } },
      roles: { agent: role({ provider: name }) },
      limits: {},
    };
    expect(checkModels(settings, { [variable]: "k" }).warnings.join()).toContain(
      `add apiKeyEnv: ${variable}`,
    );
  });
});

describe("Anthropic and Gemini", () => {
  const [ANTHROPIC, GEMINI] = ["anthropic", "gemini"].map((name) => resolveProvider(name, {}).baseUrl);

  test.each([
    ["openai", { baseUrl }, "openai", "chat", "OPENAI_API_KEY"],
    ["openai", { baseUrl, apiKeyEnv: "MINE" }, "openai", "chat", "MINE"],
    ["local", { baseUrl }, "compatible", "chat", undefined],
    ["anthropic", { baseUrl }, "compatible", "chat", undefined],
    ["anthropic", { baseUrl, dialect: "compatible" }, "compatible", "chat", undefined],
    ["anthropic", { baseUrl, dialect: "anthropic" }, "anthropic", "messages", "ANTHROPIC_API_KEY"],
    ["anthropic", { baseUrl, protocol: "messages" }, "anthropic", "messages", "ANTHROPIC_API_KEY"],
    ["anthropic", { baseUrl: "https://openrouter.ai/api/v1" }, "openrouter", "chat", undefined],
    ["claude", { baseUrl: ANTHROPIC, apiKeyEnv: "MINE" }, "compatible", "chat", "MINE"],
    ["claude", { baseUrl: ANTHROPIC, protocol: "messages" }, "anthropic", "messages", undefined],
    ["gemini", { baseUrl: GEMINI, apiKeyEnv: "MINE" }, "compatible", "chat", "MINE"],
  ])("an entry that an earlier release stored keeps its meaning: %s, %j", (name, entry, ...expected) => {
    const { dialect, protocol, apiKeyEnv } = resolveProvider(name, upgradeProviders({ [name]: entry }));
    expect([dialect, protocol, apiKeyEnv]).toEqual(expected);
  });

  test("another name gets a dialect's protocol, and never its key", () => {
    const { protocol, apiKeyEnv } = resolveProvider("proxy", { proxy: { baseUrl, dialect: "anthropic" } });
    expect([protocol, apiKeyEnv]).toEqual(["messages", undefined]);
  });

  test.each([
    ["claude-haiku-4-5-20251001", {}, 0],
    ["claude-sonnet-4-6", { thinking: { type: "adaptive" } }, undefined],
    ["claude-opus-4-7", {}, undefined],
    ["claude-sonnet-5-5", {}, undefined],
  ])("%s with %j gets the temperature %s", (model, params, temperature) => {
    expect(describeRole(role({ provider: "anthropic", model, params }), {}).params.temperature).toBe(
      temperature,
    );
  });
});

test.each([
  ["chat", undefined],
  ["responses", 0],
])("over %s, reasoning.effort: none leaves OpenAI's temperature %s", (protocol, temperature) => {
  const asked = role({ provider: "openai", model: "gpt-6-luna", params: { reasoning: { effort: "none" } } });
  expect(describeRole(asked, { openai: { protocol } }).params.temperature).toBe(temperature);
});

describe("list prices", () => {
  const listed = (provider, model, params) =>
    priceOf(role({ provider, model, params }), {
      groq: { baseUrl: "https://api.groq.com/openai/v1" },
      mine: { baseUrl: "https://models.example/v1" },
    });

  test("come with cache rates, and those of long prompts", () => {
    expect(listed("anthropic", "claude-haiku-4-5")).toEqual({
      input: 1,
      output: 5,
      cachedInput: 0.1,
      cacheWrite: 1.25,
    });
    expect(listed("anthropic", "claude-haiku-4-5", { cache_control: { ttl: "1h" } }).cacheWrite).toBe(2);
    expect(listed("openai", "gpt-6-sol")).toMatchObject({ input: 2, long: { above: 272_000, input: 4 } });
    expect(listed("gemini", "gemini-3-flash-preview").output).toBe(3);
    expect(listed("openrouter", "openai/gpt-4.1")).toMatchObject({ input: 2, output: 8 });
    expect(listed("groq", "llama-3.3-70b-versatile").input).toBeGreaterThan(0);
  });

  test("are not guessed from a model's name, or used for another tier of service", () => {
    expect([listed("mine", "gpt-4.1"), listed("openai", "gpt-4.1", { service_tier: "priority" })]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test.each(["../package.json", "../../../package.json"])(
    "are of the release whose date is shown, in %s",
    (file) => {
      const { dependencies } = JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
      expect(dependencies[PRICE_LIST.name]).toBe(PRICE_LIST.version);
    },
  );
});

test("an unknown price is not zero", () => {
  const price = { input: 1, output: 2 };
  const roles = [{}, { provider: "rehearsal" }, { provider: "rehearsal", price }];
  expect(roles.map((fields) => priceOf(role(fields), {}))).toEqual([
    undefined,
    { input: 0, output: 0 },
    price,
  ]);
});
