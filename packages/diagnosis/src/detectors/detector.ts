import type { AuditedTask, Checkpoint, RetailDatabase } from "@tauloop/core";
import type { Conversation } from "../conversation.ts";
import type { Observation } from "../finding.ts";
import type { Alignment } from "../state/alignment.ts";
import type { StateReadBack } from "../state/read-back.ts";
import type { ToolSchemas } from "../tool-schemas.ts";

/** All that a detector may look at. None of it depends on a grading, so what detectors find can be cached. */
export interface Evidence extends Conversation {
  task: AuditedTask;
  checkpoint: Omit<Checkpoint, "simulation">;
  /** As the episode started with it. */
  database: RetailDatabase;
  schemas: ToolSchemas;
  state: StateReadBack;
  alignment: Alignment;
  /** The last step, or `null` if there are no messages. */
  end: number | null;
}

export type Detector = (evidence: Evidence) => Observation[];
