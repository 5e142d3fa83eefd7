import { Refusal } from "@tauloop/core";
import type { EpisodeSummary, Step, Stepper } from "@tauloop/harness";
import { checkUse } from "@tauloop/ledger";
import { z } from "zod";
import { suspectStep } from "../diagnosis/fork.ts";
import { checkInput, string, task, wholeNumber } from "../fields.ts";
import type { Scope } from "../scope.ts";

/** An assistant message as a chat-completions dict, with any fields of the caller's own, or just its text. */
export type Action = string | { content?: string | null; tool_calls?: readonly object[] | null };

const taskId = task.transform((id) => id.trim());
const fromSchema = z.strictObject({
  run: string,
  taskId,
  trial: wholeNumber(0).default(0),
  /** The first step that is played anew. By default, the one that `fork` would choose. */
  step: wholeNumber(1).nullish(),
});
export const resetShape = {
  taskId: taskId.nullish(),
  seed: wholeNumber(0).nullish(),
  from: fromSchema.nullish(),
};

export interface Stepping {
  /** Begins a task's next trial. Episodes with the same task and seed share the simulated user's replies. */
  reset(options?: z.input<z.ZodObject<typeof resetShape>>): Promise<Step>;
  /** A message that is refused is no turn: the episode goes on waiting. */
  step(episode: string, message: Action): Promise<Step>;
  /** The step at which an episode waits, or its last step if it is over. */
  resume(episode: string): Promise<Step>;
  /** Every episode that has begun, before any restart too. */
  episodes(): Promise<EpisodeSummary[]>;
  /** Ends an episode with no reward. */
  abandon(episode: string): Promise<void>;
}

export function steppingOf(scope: Scope, opened: Promise<Stepper>): Stepping {
  return {
    async reset(options = {}) {
      const { taskId, seed, from } = checkInput(resetShape, options);
      if (from && taskId && taskId !== from.taskId)
        throw new Refusal("invalid-option", { message: `The stored episode is not one of task ${taskId}.` });
      const point = from ? await forkPoint(scope, from) : undefined;
      return (await opened).reset({ taskId: taskId ?? undefined, seed: seed ?? undefined, from: point });
    },
    step: async (episode, message) => (await opened).step(episode, message),
    resume: async (episode) => (await opened).resume(episode),
    episodes: async () => (await opened).episodes(),
    abandon: async (episode) => (await opened).abandon(episode),
  };
}

async function forkPoint(scope: Scope, { run, step, ...key }: z.output<typeof fromSchema>) {
  const source = scope.store.runs.get(run);
  // The reason that let the source use a reserved task does not extend to training on it.
  const tasks = scope.store.runs.tasks(run).filter(({ id }) => id === key.taskId);
  checkUse(scope.workspace, tasks, null);
  scope.recordLook(run);
  return { run, ...key, step: step ?? (await suspectStep(scope, source, key)) };
}
