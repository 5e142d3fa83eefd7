import { isDeepStrictEqual } from "node:util";
import { type AuditedTask, type Checkpoint, givenHistory, messagesOf } from "@tauloop/core";
import {
  CATEGORIES,
  type Database,
  databaseOf,
  type Observation,
  type StateReadBack,
} from "@tauloop/domains";
import type { Tau2 } from "@tauloop/tau2";
import { type Trace, trace } from "./causes/trace.ts";
import { readConversation } from "./conversation.ts";
import { DETECTORS } from "./detectors/index.ts";
import { isEnglish } from "./language.ts";
import { align } from "./state/alignment.ts";
import { readBackAll } from "./state/replayer.ts";
import type { ToolSchemas } from "./tool-schemas.ts";

export interface Subject {
  task: AuditedTask;
  checkpoint: Checkpoint;
}

/** Reads back each episode's state, runs every detector on it, and traces what would fail it. */
export async function examine<S extends Subject>(
  { tau2, database, schemas }: { tau2: Pick<Tau2, "replay">; database: Database; schemas: ToolSchemas },
  subjects: readonly S[],
): Promise<(S & { observations: Observation[]; state: StateReadBack; trace: Trace })[]> {
  const episodes = subjects.map((subject) => ({
    subject,
    task: subject.task,
    domain: database.domain,
    ...readConversation(
      database.domain,
      messagesOf(subject.checkpoint.simulation),
      givenHistory(subject.task).length,
    ),
  }));
  return (await readBackAll(tau2, episodes)).map(({ subject, ...episode }) => {
    const { state, messages } = episode;
    const end = messages.length > 0 ? messages.length - 1 : null;
    const start = databaseOf(database, subject.task);
    const evidence = {
      ...episode,
      checkpoint: subject.checkpoint,
      database: start,
      schemas,
      alignment: align(start, state),
      end,
    };
    const observations = [...start.rules.detectors, ...DETECTORS].flatMap((detect) => detect(evidence));
    const recorded = observations.filter(({ category }) => CATEGORIES[category].basis === "records");
    const read = { observations, trace: trace(evidence, observations) };
    const unread = { observations: recorded, trace: trace({ ...evidence, agent: [], user: [] }, recorded) };
    // Detecting the language is slow, and it matters only if reading what was said changes the result.
    return { ...subject, state, ...(isDeepStrictEqual(read, unread) || isEnglish(episode) ? read : unread) };
  });
}
