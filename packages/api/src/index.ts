export type {
  Agreement,
  Comparison,
  EpisodeView,
  Patterns,
  Report,
  RunSummary,
  Table,
  TableRow,
} from "@tauloop/analysis";
export { type Problem, Refusal, type RefusalCode, type Stop } from "@tauloop/core";
export type { Progress, Step } from "@tauloop/harness";
export type { SearchPreview, SearchResult } from "@tauloop/optimize";
export type { Env } from "./env/env.ts";
export type { Action } from "./env/stepping.ts";
export type { ConfigInput, ConfigObject } from "./fields.ts";
export type { Control } from "./operation.ts";
export type { Result } from "./operations.ts";
export type { OpenOptions } from "./scope.ts";
export { openWorkspace, type Workspace } from "./workspace.ts";
