/**
 * Checks are skills that are shown just before or after a tool. Runs replay by the hashes of their requests, and a
 * freeze promises one behaviour, so the wording here must never change.
 */
import type { ChatMessage, ChatToolCall, ModelReply } from "@tauloop/core";
import { handedBack } from "./scaffolds/screened.ts";
import type { AgentEpisode, HeldDraft } from "./seam.ts";
import type { Skill } from "./skill.ts";

/** It begins as tau2's own errors do, so that a scaffold does not take it for the tool's answer. */
export const HELD_BACK = "Error: not run yet.";
const BEFORE = `${HELD_BACK} First go through this check, which the customer does not see. Then send the call again if it is right, or else do what the check calls for.`;
const BESIDE = `${HELD_BACK} Another call in the same reply has a check. Send this one again if it is still needed.`;
const AFTER = "Go through this check before you continue. The customer does not see it.";

const covers = (check: Skill, call: ChatToolCall): boolean =>
  check.tools?.some((tool) => tool.toLowerCase() === call.function.name.toLowerCase()) ?? false;

const textOf = (checks: Skill[]): string =>
  checks.map(({ name, body }) => `## Check: ${name}\n${body}`).join("\n\n");

/**
 * Wraps one episode of any agent. A `before` check holds back a call once, and not again until one of its tools has
 * run, so it cannot keep the agent in a loop.
 */
export function withChecks(checks: Skill[], inner: AgentEpisode, inherited: HeldDraft[]): AgentEpisode {
  const held = [...inherited];
  return {
    ...inner,
    async respond(turn) {
      const turnsTaken = turn.messages.filter(({ role }) => role === "assistant").length;
      let view = new CheckedView(checks, turn.messages, held);
      for (const { name } of view.justShown)
        turn.record({ kind: "check", text: `Showed "${name}" with the tool's answer.` });
      for (;;) {
        const reply = await inner.respond({ ...turn, messages: view.messages });
        const names = view.dueFor(reply).map(({ name }) => `"${name}"`);
        if (names.length === 0) return reply;
        const draft = { content: reply.content, toolCalls: reply.toolCalls };
        turn.record({ kind: "check", text: `Showed ${names.join(", ")} before the call.`, draft });
        held.push({ turn: turnsTaken, draft: reply });
        view = new CheckedView(checks, turn.messages, held);
      }
    },
  };
}

/** A conversation as the agent sees it: each check stays in the place where it was shown. */
class CheckedView {
  readonly messages: ChatMessage[] = [];
  /** The `after` checks that have been shown since the agent's last reply. */
  readonly justShown = new Set<Skill>();
  /** The `before` checks that have been shown since one of their tools last ran. */
  readonly #waiting = new Set<Skill>();

  constructor(
    private readonly checks: Skill[],
    conversation: readonly ChatMessage[],
    held: HeldDraft[],
  ) {
    let turnsTaken = 0;
    let calls: ChatToolCall[] = [];
    const addDrafts = (): void => {
      for (const { turn, draft } of held) if (turn === turnsTaken) this.#handBack(draft);
    };
    for (const message of conversation) {
      if (message.role === "assistant") {
        addDrafts();
        turnsTaken++;
        calls = message.tool_calls ?? [];
        this.justShown.clear();
        for (const check of this.#checksOn(calls, "before")) this.#waiting.delete(check);
      }
      this.messages.push(message.role === "tool" ? this.#withAfterChecks(message, calls) : message);
    }
    addDrafts();
  }

  /** The checks that must be shown before this reply may stand. */
  dueFor({ toolCalls }: Pick<ModelReply, "toolCalls">): Skill[] {
    return this.#checksOn(toolCalls, "before").filter((check) => !this.#waiting.has(check));
  }

  #checksOn(calls: ChatToolCall[], moment: Skill["load"]): Skill[] {
    return this.checks.filter((check) => check.load === moment && calls.some((call) => covers(check, call)));
  }

  #handBack(draft: ModelReply): void {
    // A fork's candidate may lack the check that held this draft back.
    if (this.dueFor(draft).length === 0) return;
    const answer = (call: ChatToolCall): string => {
      const due = this.dueFor({ toolCalls: [call] });
      for (const check of due) this.#waiting.add(check);
      return due.length > 0 ? `${BEFORE}\n\n${textOf(due)}` : BESIDE;
    };
    this.messages.push(...handedBack(draft, answer));
  }

  #withAfterChecks(result: Extract<ChatMessage, { role: "tool" }>, calls: ChatToolCall[]): ChatMessage {
    const answered = calls.filter(({ id }) => id === result.tool_call_id);
    const due = this.#checksOn(answered, "after").filter((check) => !this.justShown.has(check));
    for (const check of due) this.justShown.add(check);
    return due.length > 0
      ? { ...result, content: `${result.content}\n\n${AFTER}\n\n${textOf(due)}` }
      : result;
  }
}
