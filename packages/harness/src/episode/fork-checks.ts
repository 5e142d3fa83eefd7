import type { HeldDraft } from "@tauloop/agent";
import { messagesOf, type Run } from "@tauloop/core";
import type { Store } from "@tauloop/store";

/** The calls that checks held back in the steps that a fork copies. tau2's trajectory has none of them. */
export function inheritedDrafts(store: Store, { fork }: Run): HeldDraft[] {
  const source = fork && store.runs.has(fork.run) && store.episodes.checkpoint(fork.run, fork);
  if (!source) return [];
  const messages = messagesOf(source.simulation);
  const turnAt = (step: number) => messages.slice(0, step).filter(({ role }) => role === "assistant").length;
  const own = source.sideEvents.flatMap(({ kind, step, draft }) =>
    kind === "check" && draft ? { turn: turnAt(step), draft } : [],
  );
  const earlier = inheritedDrafts(store, store.runs.get(fork.run));
  return [...earlier, ...own].filter(({ turn }) => turn < turnAt(fork.step));
}
