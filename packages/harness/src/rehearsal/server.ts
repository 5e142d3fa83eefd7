import type { IncomingMessage, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { errorMessage } from "@tauloop/core";
import { HttpError, serveLoopback } from "@tauloop/core/loopback";
import { completionOf, scriptedModels } from "./completions.ts";
import type { ScriptRequest, World } from "./script.ts";

export interface Endpoint {
  /** The base URL, before `/chat/completions`. */
  url: string;
  close(): Promise<void>;
}

/** An OpenAI-compatible endpoint on a free loopback port. `handle` returns the JSON reply, or writes its own. */
export async function serveCompletions(
  handle: (request: ScriptRequest, response: ServerResponse, incoming: IncomingMessage) => unknown,
): Promise<Endpoint> {
  const { url, close } = await serveLoopback({
    access: "open",
    async answer(incoming, response) {
      try {
        return await handle((await json(incoming)) as ScriptRequest, response, incoming);
      } catch (error) {
        // A script fails alike every time, and the gateway does not retry this status.
        throw new HttpError(400, "script-failed", errorMessage(error));
      }
    },
  });
  return { url: `${url}/v1`, close };
}

/** A ping has no world. */
export function startRehearsal(world?: World): Promise<Endpoint> {
  const reply = scriptedModels(world);
  return serveCompletions((request, _, { headers }) => {
    const thread = decodeURIComponent(String(headers["x-tauloop-thread"] ?? ""));
    return completionOf(request, reply({ ...request, thread }));
  });
}
