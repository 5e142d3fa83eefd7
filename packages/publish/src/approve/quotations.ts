import { judgedAssertions, messagesOf, type Problem, scenarioText, type Task } from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import type { Lanes } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";

/** Words in a row that make a quotation. Fewer occur by chance. */
const RUN_LENGTH = 8;
const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Finds where a text repeats others, whatever their case, punctuation and line breaks. */
export class Quotations {
  /** The line on which each run of words starts. */
  readonly #lines = new Map<string, number>();
  readonly #vocabulary: Set<string>;

  constructor(text: string) {
    const lines = text.split("\n").map(wordsIn);
    const words = lines.flat();
    const lineOfWord = lines.flatMap((own, index) => own.map(() => index + 1));
    this.#vocabulary = new Set(words);
    for (const [start, line] of lineOfWord.slice(0, 1 - RUN_LENGTH).entries())
      this.#lines.set(words.slice(start, start + RUN_LENGTH).join(" "), line);
  }

  /** Stops counting whatever `source` holds, since it may be quoted. */
  allow(source: string): void {
    for (const run of this.#runsIn(source)) this.#lines.delete(run);
  }

  /** The first line that quotes `source`. Each quotation is reported once. */
  take(source: string): { line: number; words: string } | undefined {
    const found = this.#runsIn(source).map((words) => ({ line: this.#lines.get(words) ?? 0, words }));
    this.allow(found.length > 0 ? source : "");
    return found.sort((a, b) => a.line - b.line)[0];
  }

  #runsIn(source: string): string[] {
    const words = wordsIn(source);
    const runs: string[] = [];
    let known = 0;
    for (const [index, word] of words.entries()) {
      known = this.#vocabulary.has(word) ? known + 1 : 0;
      const run = known >= RUN_LENGTH && words.slice(index + 1 - RUN_LENGTH, index + 1).join(" ");
      if (run && this.#lines.has(run)) runs.push(run);
    }
    return runs;
  }
}

const textOf = (task: Task): string => [scenarioText(task), ...judgedAssertions(task)].join("\n");

/** Passages of any stored trajectory. The policy is public, and may be quoted even where an agent repeated it. */
export function quotedTrajectories(markdown: string, store: Store): Problem[] {
  const quotations = new Quotations(markdown);
  const runs = store.runs.list();
  for (const { setting } of runs) quotations.allow(setting.policy ?? "");
  return runs.flatMap((run) =>
    store.outcomes(run).flatMap((episode) => {
      const kept = [
        store.episodes.checkpoint(run.id, episode),
        ...(episode.erroredAttempts > 0 ? store.episodes.errors(run.id, episode) : []),
      ];
      return kept
        .flatMap((one) => (one?.simulation ? messagesOf(one.simulation) : []))
        .flatMap((message) => [
          message.content ?? "",
          "tool_calls" in message
            ? (JSON.stringify(message.tool_calls?.map((call) => call.arguments)) ?? "")
            : "",
        ])
        .flatMap((said) => quotations.take(said) ?? [])
        .map(({ line, words }) => ({
          line,
          message: `"${words}…" is a passage from a trajectory (run ${run.id}, task ${episode.taskId}, trial ${episode.trial}).`,
          fix: "Describe what happened in your own words.",
        }));
    }),
  );
}

/** Wording that only a reserved task has. The message does not say which. */
export function quotedReservedTasks(markdown: string, { tasks }: Catalogue, lanes: Lanes): Problem[] {
  const quotations = new Quotations(markdown);
  for (const task of tasks.filter((one) => !lanes.isReserved(one))) quotations.allow(textOf(task));
  return tasks
    .filter(lanes.isReserved)
    .flatMap((task) => quotations.take(textOf(task)) ?? [])
    .map(({ line }) => ({
      line,
      message: "This repeats the wording of a reserved task.",
      fix: "Remove it.",
    }));
}
