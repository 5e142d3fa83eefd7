import { seededRandom } from "@tauloop/core";
import { builtInNamed, domainNamed, loadCatalogue } from "@tauloop/domains";
import { scriptedModels } from "@tauloop/harness";
import { resolveEnvironment } from "@tauloop/tau2";
import { type Exchange, Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll } from "vitest";
import type { ConfigObject } from "../fields.ts";
import { openWorkspace } from "../workspace.ts";

const MARKS = / \[\[.*?\]\]/g;
const SLIP = " [[slip]]";

export interface Plant {
  speaker: "agent" | "user";
  /** Which of the speaker's messages with text holds the slip, from 0. */
  nth: number;
  /** The chance that the agent makes its last move, without the slip in the conversation and with it. */
  rates: [before: number, after: number];
  /** Every live message is worded anew, as a real model's would be. */
  reworded?: boolean;
  seed?: number;
}

/** A workspace, and a scripted endpoint on which failures with a known decisive step can be made. */
export async function plantedWorkspace(domain: string, taskId: string) {
  const scratch = new Scratch();
  const { dataDir } = await resolveEnvironment(scratch.workspace, process.env, () => {}, domainNamed(domain));
  const catalogue = loadCatalogue(dataDir, builtInNamed(domain));
  const script = scriptedModels(catalogue);
  const endpoint = await startEndpoint(catalogue);
  const workspace = await openWorkspace(scratch.path());
  afterAll(async () => {
    await Promise.all([workspace.close(), endpoint.close()]);
    scratch.remove();
  });
  await workspace.init({ holdout: false });
  const config = (more = {}) =>
    endpoint.config({ domain, tasks: { ids: [taskId] }, ...more }, "reference") as ConfigObject;
  await workspace.run(config(), { id: "good", consent: true });
  const { messages: good } = await workspace.show("good", taskId);
  const lastMove = good.filter(({ role }) => role === "assistant").length - 2;

  /** Makes a failed run, and leaves the endpoint playing by the plant's rates. It gives the slip's step. */
  async function plant(
    id: string,
    { speaker, nth, rates, reworded, seed = 1 }: Plant,
    more = {},
  ): Promise<number> {
    let live = false;
    endpoint.intercept = ({ role, request }: Exchange) => {
      if (role === "judge") return undefined;
      const messages = request.messages.map((one) => ({
        ...one,
        content: (one.content ?? "").replace(MARKS, ""),
      }));
      const reply = script({ ...request, messages });
      const own = messages.filter((one) => one.role === "assistant");
      if (role === "agent" && own.length >= lastMove) {
        const slipped = request.messages.some(({ content }) => content?.includes(SLIP));
        const tries = live && seededRandom(id, request.seed ?? 0).chance(rates[slipped ? 1 : 0]);
        const gaveUp = own.some(({ content }) => content === "I give up.");
        if (gaveUp || (own.length === lastMove && !tries)) return { content: "I give up.", toolCalls: [] };
      }
      if (!reply.content) return reply;
      const spoken = own.filter(({ content }) => content).length - (role === "agent" ? 1 : 0);
      if (!live && role === speaker && spoken === nth) return { ...reply, content: reply.content + SLIP };
      return live && reworded ? { ...reply, content: `${reply.content} [[${request.seed}]]` } : reply;
    };
    await workspace.run(config({ seed, ...more }), { id, consent: true });
    live = true;
    return (await workspace.show(id, taskId)).messages.findIndex(({ content }) => content?.includes(SLIP));
  }
  return { scratch, workspace, endpoint, catalogue, config, plant, good };
}
