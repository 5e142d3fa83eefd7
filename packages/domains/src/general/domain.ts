import { capitalised } from "@tauloop/core";
import type { Domain } from "../kit/domain.ts";

/** What holds for any domain before tau2 is asked about it. This is enough to show its stored results. */
export const generalDomain = (name: string): Domain => ({
  name,
  title: capitalised(name),
  files: {},
  sharedTables: [],
  typicalUse: {
    agent: { calls: 12, inputTokens: 68_000, outputTokens: 1_000 },
    user: { calls: 7, inputTokens: 6_500, outputTokens: 230 },
  },
  cluster: "cluster",
  tools: {},
  writes: {},
  lookups: [],
  targets: ["id"],
});
