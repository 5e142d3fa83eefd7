import type { ChatTool } from "./chat.ts";
import type { Caps, Config } from "./config.ts";
import type { Stop } from "./journal.ts";
import type { EpisodeKey } from "./outcome.ts";
import type { DataIdentity, Provenance, RoleIdentity, Tau2Build } from "./provenance.ts";

/** The texts and tools that episodes ran with. An import has what its file embeds. */
export interface Setting {
  policy: string | null;
  userGuidelines: string | null;
  /** The agent's whole system prompt, with the candidate's instruction and skills. */
  agentPrompt: string | null;
  tools: ChatTool[] | null;
}

/** Where a fork leaves its source episode: steps before `step` are replayed, and `edit` replaces that one. */
export interface ForkPoint extends EpisodeKey {
  run: string;
  step: number;
  edit?: string;
}

/** All that is fixed when a run is made. Later changes are `RunEvent`s. */
export interface RunRecord {
  id: string;
  name: string;
  /** `search` is one evaluation within `optimize`; `assessment` is one arm in the sealed store. */
  kind: "run" | "import" | "fork" | "search" | "assessment";
  createdAt: string;
  /** The budget that pays for its calls: its own id, or that of the job it is part of. */
  account: string;
  /** As first planned; `Run.trials` includes later additions. */
  trials: number;
  provenance: Provenance;
  setting: Setting;
  /** `null` for an import. */
  config: Config | null;
  /** A copy of the candidate's files, and its folder relative to the workspace if it has one. */
  candidate: { folder: string | null; files: Record<string, string> } | null;
  /** The newest events of the exposure ledger that the run saw. */
  ledgerHeads: string[];
  fork?: ForkPoint;
}

/** What was done to a run after it was made, kept on the record. */
export type RunEvent =
  | { type: "resumed" }
  | { type: "caps-changed"; caps: Caps }
  | { type: "trials-added"; trials: number }
  | { type: "stopped"; stop: Stop }
  | { type: "note"; text: string };

export interface Run extends RunRecord {
  events: (RunEvent & { at: string })[];
}

export const ORIGINAL_GRADING = "original";

/** One judge configuration over one run. */
export interface Grading {
  /** `original` for the run's first. */
  id: string;
  createdAt: string;
  /** `recorded` grades came in an imported file. */
  source: "graded" | "recorded";
  /** `null` where no task needs a judge; a `null` model where an imported file does not name its judge. */
  judge: RoleIdentity | null;
  /** The evaluator, and the data it replayed on. */
  build: Tau2Build;
  data: DataIdentity | null;
  /** What it takes to finish the grading later. */
  config: (Pick<Config, "providers" | "limits"> & { judge?: Config["roles"]["judge"] }) | null;
}
