import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { hostname } from "node:os";
import { isDeepStrictEqual } from "node:util";
import { errorMessage, Refusal, type RefusalCode, writePrivately } from "@tauloop/core";
import { bodyOf, HttpError, type Loopback, newToken, serveLoopback, tokenFile } from "@tauloop/core/loopback";
import { type Step, sharedLength } from "@tauloop/harness";
import { z } from "zod";
import { type Action, resetShape, type Stepping } from "./stepping.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  "not-found": 404,
  "reserved-tasks": 403,
  busy: 409,
  cancelled: 409,
};

/** A key that is not known is refused: a mistyped `taskId` would otherwise begin some other task. */
const resetSchema = z.strictObject(resetShape);
const episodeSchema = z.strictObject({ episode: z.string() });
const stepSchema = episodeSchema.extend({ message: z.custom<Action>() });

/** By connection, the step that was last sent on it, and the mark that names that step. */
const lastSent = new WeakMap<object, Step & { mark: string }>();

/** A caller that names the last step it has gets only what is new since then. Any other caller gets the whole step. */
function onlyNew({ headers, socket }: IncomingMessage, step: Step): object {
  const since = headers["x-tauloop-since"];
  if (since === undefined) return step;
  const last = lastSent.get(socket);
  const known = last?.mark === since ? last : undefined;
  const marked = { ...step, mark: randomUUID() };
  lastSent.set(socket, marked);
  const kept = sharedLength(step.messages, known?.messages ?? []);
  const tools = isDeepStrictEqual(step.tools, known?.tools) ? undefined : step.tools;
  return { ...marked, kept, messages: step.messages.slice(kept), tools };
}

/** The same operations over HTTP. `GET /` gives `facts`. The address that is returned carries the token. */
export async function serveEnv(
  stepping: Stepping,
  facts: () => Promise<object>,
  port: number,
  notice: (text: string) => void,
): Promise<Loopback> {
  const answer = async (request: IncomingMessage) => {
    switch (`${request.method} ${request.url?.split("?")[0]}`) {
      case "GET /":
        return facts();
      case "GET /episodes":
        return { version: 1, episodes: await stepping.episodes() };
      case "POST /resume":
        // Another episode's messages may equal the last ones in all but the order of their keys, which a model sees.
        lastSent.delete(request.socket);
        return onlyNew(request, await stepping.resume((await bodyOf(request, episodeSchema)).episode));
      case "POST /reset":
        return onlyNew(request, await stepping.reset(await bodyOf(request, resetSchema)));
      case "POST /step": {
        const { episode, message } = await bodyOf(request, stepSchema);
        return onlyNew(request, await stepping.step(episode, message));
      }
      case "POST /abandon":
        await stepping.abandon((await bodyOf(request, episodeSchema)).episode);
        return { version: 1 };
      default:
        throw new HttpError(
          404,
          "not-found",
          "The routes are GET / and /episodes, and POST /reset, /step, /resume and /abandon.",
        );
    }
  };
  const asHttpError = (error: unknown): never => {
    throw error instanceof Refusal
      ? new HttpError(STATUSES[error.code] ?? 400, error.code, error.message)
      : error;
  };
  const token = newToken();
  const server = await serveLoopback({
    port,
    access: {
      tokenFor: () => token,
      withoutToken:
        "This needs the token in the address that `tauloop env` printed. Use that whole address, or send the token as `Authorization: Bearer TOKEN`.",
    },
    answer: (request) => answer(request).catch(asHttpError),
  });
  const url = `${server.url}/?token=${token}`;
  // The machines of a cluster share one home folder, and each has its own ports.
  const file = tokenFile(`env-${hostname()}-${server.port}`);
  try {
    writePrivately(file, token);
  } catch (error) {
    notice(`The token cannot be saved, so give clients the whole address: ${errorMessage(error)}`);
    return { ...server, url };
  }
  return {
    url,
    port: server.port,
    close() {
      rmSync(file, { force: true });
      return server.close();
    },
  };
}
