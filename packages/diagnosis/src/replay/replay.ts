import type { EpisodeKey, Message } from "@tauloop/core";
import type { Store } from "@tauloop/store";
import { z } from "zod";
import { episodeId } from "../conversation.ts";

const REPLAY_FORMAT = 1;
const passes = z.object({ passed: z.number(), graded: z.number() });

/** What the continuations of a failed episode show. */
const replaySchema = z.object({
  format: z.literal(REPLAY_FORMAT),
  outcome: z.enum(["found", "always-fails", "undecided"]),
  /** Why the continuations cannot show where the episode was lost. */
  doubt: z.enum(["grading", "memory"]).nullable().default(null),
  /** The decisive step and who spoke there, which is not blame. Both are `null` unless it is found. */
  step: z.number().nullable(),
  speaker: z.enum(["agent", "user"]).nullable(),
  /** The continuations that play the likeliest step anew, and those from the turn after it. */
  before: passes,
  after: passes,
  likeliest: z.object({ step: z.number(), belief: z.number() }),
  /** Every step that was continued from. */
  steps: z.array(passes.extend({ step: z.number() })),
  /** The continuations that repeated the episode word for word. */
  copies: z.number(),
  /** The continuations without a grade. They count as neither passes nor failures. */
  ungraded: z.number(),
  /** False while a cap, an interruption or errors keep it from its end. */
  finished: z.boolean(),
  /** How the continuations' setup differs from the episode's. */
  changes: z.array(z.string()),
  /** Scripted models continued a real model's episode, so the result says nothing about that model. */
  scripted: z.boolean(),
});
export type Replay = z.output<typeof replaySchema>;

const replays = (store: Store) => store.entries("replay", replaySchema, REPLAY_FORMAT);

/** The episode's latest replay. */
export function readReplay(store: Store, run: string, episode: EpisodeKey): Replay | null {
  return replays(store).get(run, episodeId(episode)) ?? null;
}

export function storeReplay(store: Store, run: string, episode: EpisodeKey, replay: Omit<Replay, "format">) {
  replays(store).cache(run, episodeId(episode), { format: REPLAY_FORMAT, ...replay });
}

/** Where a replay found that the episode was lost. */
export function decisiveStepOf(store: Store, run: string, episode: EpisodeKey): number | undefined {
  const replay = readReplay(store, run, episode);
  return replay?.step && !replay.scripted ? replay.step : undefined;
}

/** An agent's faulty reply has a step, and no message. */
export const speakerOf = (message: Message | undefined): "agent" | "user" =>
  message?.role === "user" ? "user" : "agent";
