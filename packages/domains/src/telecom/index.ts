import { generalDomain } from "../general/domain.ts";
import type { BuiltInDomain } from "../kit/domain.ts";
import { faultGroupOf } from "./faults.ts";
import { script } from "./script.ts";
import { TOOLS, WRITES } from "./tools.ts";

export const telecom: BuiltInDomain = {
  ...generalDomain("telecom"),
  files: {
    "db.toml": "562d647ef9d7df8df91eafd8ee76036e707c8f9e32aaedc4a7fde06975aea2c0",
    "user_db.toml": "4886107ea0c16f8e16d74bef91cfb557de61822afe9361f5a9b241806aea2e4c",
    "main_policy.md": "95943844a0cf11fdf0e2842b483b81d9f9338aa53235712ed131db075d086ed7",
    "tech_support_manual.md": "015a3ee49ec8c199c5e1a059c922081937b92cf3a5ea74fedbc4357816f389ba",
    "split_tasks.json": "605b488bb9a6acb3c7f4505240a855fdc8681d09aadb16a8f38b2efcfc5c3aec",
    "tasks.json": "37e562e1ae3242577407e1303b1548bc64e7ea68e37d36173e6747990ceaf8a4",
  },
  mainSplit: "base",
  size: 114,
  typicalUse: {
    agent: { calls: 18, inputTokens: 160_000, outputTokens: 1_200 },
    user: { calls: 20, inputTokens: 72_000, outputTokens: 550 },
  },
  cluster: "fault group",
  vocabulary: /\b(telecom|roaming|SIM card|APN|MMS|airplane mode|mobile data|refuel\w*)\b/gi,
  tools: TOOLS,
  writes: WRITES,
  targets: ["line_id", "bill_id", "customer_id"],
  open(read) {
    const tables = read("db.toml");
    return {
      domain: telecom,
      tables,
      // Every task is about the same customer, so no identifier belongs to one cluster.
      customers: new Map(),
      publicIds: [...new Set(tables.match(/\b[BCDLP]\d{4}\b/g))],
      clusterOf: ({ id }) => faultGroupOf(id),
      rules: { detectors: [], facts: [["phone number", /\b(\d{3}-\d{3}-\d{4})\b/g]] },
      script,
    };
  },
};
