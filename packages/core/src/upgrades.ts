/**
 * How what earlier releases stored is brought to today's shape. Each function takes a record's JSON as it was read, and
 * leaves a current record as it is. Nothing is written back, so check a record's hash before upgrading it.
 */
import type { Config } from "./config.ts";
import type { ProviderConfig } from "./config-roles.ts";
import { type Fields, isFields } from "./records.ts";

export type Upgrade = (stored: unknown) => unknown;

/** Of runs, gradings, searches and manifests. Format 1 has the earlier rule for providers. */
export const RECORD_FORMAT = 2;

// A damaged record passes through these helpers unchanged, so that its schema can name the fault.
const object =
  (upgrade: (stored: Fields) => unknown): Upgrade =>
  (stored) =>
    isFields(stored) ? upgrade(stored) : stored;

const eachItem =
  (upgrade: Upgrade): Upgrade =>
  (stored) =>
    Array.isArray(stored) ? stored.map(upgrade) : stored;

const eachValue = (upgrade: (value: unknown, key: string) => unknown): Upgrade =>
  object((stored) =>
    Object.fromEntries(Object.entries(stored).map(([key, value]) => [key, upgrade(value, key)])),
  );

const fields = (upgrades: Record<string, Upgrade>): Upgrade =>
  eachValue((value, key) => (Object.hasOwn(upgrades, key) ? upgrades[key]?.(value) : value));

const fromFormat1 = (upgrade: Upgrade): Upgrade =>
  object((stored) =>
    (stored.format ?? 1) === 1 ? Object.assign({}, upgrade(stored), { format: RECORD_FORMAT }) : stored,
  );

/** Releases up to 0.2.0 wrote no domain for Retail. */
const withDomain = object((stored) => ({ ...stored, domain: stored.domain ?? "retail" }));

/** The built-in providers of 0.2.0. It passed over the last two for an entry that did not ask for them. */
const FORMAT_1_PROVIDERS = [
  { name: "openrouter", host: "openrouter.ai", apiKeyEnv: "OPENROUTER_API_KEY" },
  { name: "deepseek", host: "api.deepseek.com", apiKeyEnv: "DEEPSEEK_API_KEY" },
  { name: "openai", host: "api.openai.com", apiKeyEnv: "OPENAI_API_KEY" },
  { name: "anthropic", host: "api.anthropic.com", apiKeyEnv: "ANTHROPIC_API_KEY", onRequest: true },
  { name: "gemini", host: "generativelanguage.googleapis.com", apiKeyEnv: "GEMINI_API_KEY", onRequest: true },
];

/** The key and dialect that format 1 implied for an entry with its own address, where today's rule would not. */
function impliedByFormat1(entryName: unknown, { baseUrl, protocol, dialect }: Fields) {
  if (typeof baseUrl !== "string" || !URL.canParse(baseUrl)) return {};
  const { hostname, origin } = new URL(baseUrl);
  const vendorIn = (providers: typeof FORMAT_1_PROVIDERS) =>
    providers.find(({ name }) => name === entryName) ?? providers.find(({ host }) => host === hostname);
  const vendor = vendorIn(
    FORMAT_1_PROVIDERS.filter(({ name, onRequest }) => !onRequest || protocol || dialect === name),
  );
  const passedOver = !dialect && vendor !== vendorIn(FORMAT_1_PROVIDERS);
  return {
    key: vendor &&
      vendor.name === entryName &&
      origin !== `https://${vendor.host}` && { apiKeyEnv: vendor.apiKeyEnv },
    dialect: passedOver && { dialect: vendor?.name ?? "compatible" },
  };
}

/** States what format 1 implied, so that stored work goes on at the address, and with the key, that it had. */
export function upgradeProviders(providers: Config["providers"]): Config["providers"] {
  return Object.fromEntries(
    Object.entries(providers).map(([name, entry]) => {
      const { key, dialect } = impliedByFormat1(name, entry);
      return [name, { ...key, ...entry, ...dialect } as ProviderConfig];
    }),
  );
}

const config = fields({ providers: object((stored) => upgradeProviders(stored as Config["providers"])) });
const provenance = fields({ provenance: withDomain });

/** Releases up to 0.2.0 ignored the sampling settings of an agent's code. */
const withoutSettings = object((stored) => ({ sendsSettings: false, ...stored }));

export const upgradeTask = withDomain;
export const upgradeRun = fromFormat1(fields({ config, provenance: withDomain, candidate: withoutSettings }));
export const upgradeGrading = fromFormat1(fields({ config }));
export const upgradeAggregates = fields({ baseline: provenance, candidate: provenance });

/** The earliest summaries recorded only in a contrast's sentence that its verdict was forced. */
const withForced = object((stored) =>
  String(stored.sentence).includes("This verdict was forced") ? { forced: true, ...stored } : stored,
);

export const upgradeSummaryData = fields({
  design: withDomain,
  arms: eachItem(withDomain),
  contrasts: eachItem(withForced),
});

/** Fields of a summary's data that earlier releases did not write, and that no upgrade can supply without its runs. */
export const LATER_SUMMARY_FIELDS =
  /^(arms\.\d+\.labels|.*\.(tasksUsed|unadjustedP|unfavourable|customersDiffering|forced))$/;

const tasks = eachItem(withDomain);
const searchParts = fields({ config, provenance: withDomain, feedback: tasks, validation: tasks });

/** Release 0.2.0 added `byCause`, and also began to record the rewrites that a search rejects. */
export const upgradeSearch = fromFormat1(
  object((stored) => ({
    validatesRewrites: true,
    recordsRejections: "byCause" in stored,
    ...Object(searchParts(stored)),
  })),
);

/** Release 0.1.0 recorded only in an error's message that it had set an episode's replies aside. */
export const upgradeExecutionError = object((stored) =>
  String(stored.message).includes("is not the request that the journal answered")
    ? { ...stored, resampled: true }
    : stored,
);

/** Release 0.1.0 alone counted no cache writes. Its forks got no reasoning, and must ask the same again to resume. */
export const upgradeAnswer = object((stored) =>
  "cacheWriteTokens" in Object(stored.usage) ? stored : { ...stored, keptFromForks: true },
);

/** A frozen model, and the helpers that stand among its fields. */
const frozenModel: Upgrade = object((stored) => ({
  ...Object(eachValue((value, key) => (key.startsWith("helpers.") ? frozenModel(value) : value))(stored)),
  ...impliedByFormat1(stored.provider, stored).dialect,
}));
const frozenModels = fields({ value: eachValue(frozenModel) });
const manifestParts = fields({
  copies: eachValue(fields({ config })),
  items: fields({ models: frozenModels, judge: frozenModels, "user simulator": frozenModels }),
});

export const upgradeManifest = fromFormat1((stored) => ({
  tauloop: "0.1.0",
  sendsSettings: false,
  ...Object(withDomain(manifestParts(stored))),
  configsOfFormat1: true,
}));
