import { setTimeout as sleep } from "node:timers/promises";
import {
  type Answer,
  type ChatRequest,
  clip,
  count,
  deferred,
  type ModelReply,
  type Redact,
} from "@tauloop/core";
import { z } from "zod";
import { withoutKeys } from "../keys.ts";
import type { SideEvent, Turn } from "../scaffold.d.ts";
import { AgentFailed, type AgentTurn } from "../seam.ts";
import { completionRequestSchema, messageOf } from "./completions.ts";
import { numberingDraws, withoutSettings } from "./draws.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Launcher } from "./launchers.ts";
import { type OutsideFiles, Uses } from "./outside-files.ts";
import type { EpisodeProcess, ProcessMessage } from "./processes.ts";
import { Reasonings } from "./reasonings.ts";
import { replyIn, scaffoldReply, scaffoldRequest } from "./returned.ts";

/** What the episodes of one agent share. */
export interface Host {
  launcher: Launcher;
  endpoint: Endpoint;
  outside: OutsideFiles;
  turnSeconds: number;
  /** Words a fault with the candidate's own paths. */
  shown(text: string): string;
  /** Takes keys out of all that the agent hands over to be stored. */
  redact: Redact;
}

const LOAD_SECONDS = 120;
const TICKS_A_SECOND = 4;
/** How long a turn may go on once the job is stopping. */
const GRACE_SECONDS = 5;
const FAULT_CHARACTERS = 4000;
/** The signals with which a person or the system ends a process. They may be on their way to tauloop too. */
const FROM_OUTSIDE = /^SIG(KILL|TERM|INT|HUP)$/;

/** One episode of own code, in a process of its own. The first thing that goes wrong ends it. */
export class OwnEpisode {
  readonly #reasonings = new Reasonings();
  readonly #failure = deferred<never>();
  readonly #ready = deferred<void>();
  #running: { host: Host; process: EpisodeProcess; pass: ReturnType<Endpoint["admit"]> } | undefined;
  #turn: { given: AgentTurn; tools: Turn["tools"]; reply: (reply: unknown) => void } | undefined;
  #calling = 0;
  readonly #uses = new Uses();
  /** From its first turn until it is closed. */
  #stopping: AgentTurn["stopping"] | undefined;

  constructor(private readonly openHost: () => Promise<Host>) {}

  async load() {
    const host = await this.openHost();
    this.#running ??= {
      host,
      pass: host.endpoint.admit((model, request) => this.#ask(model, this.#reasonings.restoredIn(request))),
      process: host.launcher((event) => this.#receive(event, host).catch((error) => this.#fail(error))),
    };
    await this.#within(Math.max(LOAD_SECONDS, host.turnSeconds), this.#ready.promise);
    return this.#running;
  }

  /** `messages` and `tools` are what the agent is shown, which skills may have added to. */
  async respond(
    { messages, tools }: Pick<Turn, "messages" | "tools">,
    given: AgentTurn,
  ): Promise<ModelReply> {
    this.#stopping = given.stopping;
    const { host, process, pass } = await this.load();
    const reply = deferred<unknown>();
    this.#turn = {
      given: host.endpoint.rules.ignoresSettings ? withoutSettings(given) : numberingDraws(given),
      tools,
      reply: reply.resolve,
    };
    this.#reasonings.learnFrom(messages);
    process.notify("turn", { messages, tools, baseUrl: pass.baseUrl, apiKey: pass.apiKey });
    const returned = await this.#within(host.turnSeconds, reply.promise);
    // A scaffold's reply keeps its own reasoning, or leaves it out on purpose. A chat message cannot.
    const { role, tool_calls, toolCalls } = Object(returned);
    return (role || tool_calls) && !toolCalls
      ? this.#reasonings.restored(replyIn(returned))
      : scaffoldReply(returned);
  }

  changingFiles(): string[] {
    return this.#running?.host.outside.changingFiles(this.#uses) ?? [];
  }

  close(): void {
    this.#turn = this.#stopping = undefined;
    this.#running?.pass.revoke();
    this.#running?.process.kill();
  }

  /** Counts ticks, so that neither a wait for a model nor a stall of tauloop itself is held against the agent. */
  async #within<T>(seconds: number, result: Promise<T>): Promise<T> {
    let [left, grace] = [seconds * TICKS_A_SECOND, GRACE_SECONDS * TICKS_A_SECOND];
    const clock = setInterval(() => {
      if (this.#calling > 0) return;
      if (--left <= 0) {
        const message = `The agent took more than ${count(seconds, "second")}, not counting waits for models (see turnSeconds).`;
        this.#fail(new AgentFailed(message, "deadline"));
      } else if (this.#stopping?.() && --grace <= 0) this.#fail(new Error("The job stopped."));
    }, 1000 / TICKS_A_SECOND);
    try {
      return await Promise.race([result, this.#failure.promise]);
    } finally {
      clearInterval(clock);
    }
  }

  async #receive(event: ProcessMessage, host: Host): Promise<object | undefined> {
    if (event.type === "call")
      return (await this.#ask("agent", scaffoldRequest(event.messages, event.tools))).reply;
    if (event.type === "complete") return this.#complete(event, host);
    if (event.type === "ready") this.#ready.resolve();
    else if (event.type === "file") host.outside.note(event, this.#uses);
    else if (event.type === "record")
      this.#turn?.given.record(Object(withoutKeys(event.event, host.redact)) as SideEvent);
    else if (event.type === "reply") {
      this.#turn?.reply(withoutKeys(event.reply, host.redact));
      this.#turn = undefined;
    } else if (event.type === "fault")
      this.#fail(new AgentFailed(clip(host.shown(host.redact(event.message)), FAULT_CHARACTERS)));
    else if (event.type === "lost") this.#fail(new Error(event.message));
    else if (event.type === "ended") this.#ended(event);
    return undefined;
  }

  #ended(event: Extract<ProcessMessage, { type: "ended" }>): void {
    const stopping = this.#stopping;
    if (!FROM_OUTSIDE.test(event.signal ?? "")) {
      this.#fail(
        new AgentFailed(`The agent's process ended (${event.signal ?? `exit code ${event.code}`}).`),
      );
      return;
    }
    const killed = `The agent's process was killed (${event.signal}), as happens when the machine runs out of memory.`;
    void sleep(1000, undefined, { ref: stopping !== undefined }).then(() =>
      this.#fail(new Error(stopping?.() ? "The job stopped." : killed)),
    );
  }

  /** Python's `call_model`: what the endpoint does, without the cost of HTTP. */
  async #complete(
    { request, offered }: Extract<ProcessMessage, { type: "complete" }>,
    host: Host,
  ): Promise<object> {
    const { model, messages, tools } = Object(request);
    const fields = host.endpoint.rules.ignoresSettings ? { model, messages, tools } : request;
    const { data, error: misfit } = completionRequestSchema.safeParse(fields);
    const error = data ? host.endpoint.refusalOf(data)?.message : z.prettifyError(misfit);
    if (error || !data) return { error };
    const asked = { ...data.request, ...(offered && { tools: this.#turn?.tools }) };
    const { reply } = await this.#ask(data.model, this.#reasonings.restoredIn(asked));
    return { message: messageOf(reply) };
  }

  /** A call that has no answer ends the turn at once: the agent's code could not change what that means. */
  async #ask(model: string, request: ChatRequest): Promise<Answer> {
    this.#calling++;
    try {
      if (!this.#turn) throw new AgentFailed("The agent called a model after it had replied.");
      const answer = await this.#turn.given.ask(model, request);
      this.#reasonings.learn(answer.reply);
      return answer;
    } catch (error) {
      this.#fail(error);
      throw error;
    } finally {
      this.#calling--;
    }
  }

  #fail(error: unknown): void {
    this.#failure.reject(error);
    this.close();
  }
}
