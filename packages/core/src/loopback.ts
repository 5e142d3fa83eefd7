import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { z } from "zod";
import { errorMessage, Refusal } from "./errors.ts";
import { nestsDeeperThan, parseJson } from "./json.ts";

const MAX_MEGABYTES = 32;
const MAX_DEPTH = 200;

/** Any port, since a tunnel may change it. */
const OWN_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i;

/** Answers a request with this status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** How callers prove that they may use a server. */
interface Access {
  /** The token that this request must carry. Undefined refuses the request. */
  tokenFor(request: IncomingMessage): string | undefined;
  /** What to tell a caller that lacks the token. */
  withoutToken: string;
  /** The cookie in which a browser may send the token. */
  cookie?: string;
}

export interface Service {
  /** By default, any free port. */
  port?: number;
  /** `open` lets in any program on this machine. It is only for a server that stores nothing and spends nothing. */
  access: Access | "open";
  /** Returns a value to be sent as JSON, or else writes the response itself. */
  answer(request: IncomingMessage, response: ServerResponse): Promise<unknown>;
  /** Sends an error. By default, as JSON: `{ error: { code, message } }`. */
  fail?(error: HttpError, request: IncomingMessage, response: ServerResponse): void;
}

export interface Loopback {
  /** Such as http://127.0.0.1:4000. */
  url: string;
  port: number;
  close(): Promise<void>;
}

export const newToken = (): string => randomBytes(24).toString("hex");

/** Where an account keeps its tokens. The Python client, `tauloop_env.py`, looks here too. */
export const tokenFile = (name: string): string => join(homedir(), ".local", "state", "tauloop", name);

/** Serves on 127.0.0.1. A port that cannot be opened is refused. */
export async function serveLoopback(service: Service): Promise<Loopback> {
  const { port: wanted = 0, access, answer, fail = sendError } = service;
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      refuseOtherSites(request);
      if (access !== "open") requireToken(request, access);
      const body = await answer(request, response);
      if (body !== undefined && !response.headersSent) sendJson(response, 200, body);
    } catch (error) {
      const failure = error instanceof HttpError ? error : new HttpError(500, "fault", errorMessage(error));
      if (response.headersSent) response.destroy();
      else fail(failure, request, response);
    }
  });
  server.listen({ host: "127.0.0.1", port: wanted, backlog: 2048 });
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const message =
      cause.code === "EADDRINUSE"
        ? `Port ${wanted} is already in use.`
        : `Port ${wanted} cannot be opened: ${errorMessage(cause)}`;
    const fix = "Choose another port with --port N, or use --port 0 for any free port.";
    throw new Refusal("busy", { message, fix }, { cause });
  });
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Loopback alone does not keep out a web page in the user's own browser. The host check stops a name that was
 * pointed at 127.0.0.1; the others stop another site's forms and scripts. A link from elsewhere may open a page.
 */
function refuseOtherSites({ headers, method, url = "" }: IncomingMessage): void {
  const { host = "", origin, "sec-fetch-site": site = "none", "sec-fetch-dest": destination } = headers;
  if (!OWN_HOST.test(host))
    throw new HttpError(403, "forbidden", "This server answers only at 127.0.0.1 or localhost.");
  const followsLink = method === "GET" && destination === "document" && !url.startsWith("/api/");
  const foreignSite = site !== "none" && site !== "same-origin" && !followsLink;
  if (foreignSite || (origin !== undefined && origin !== `http://${host}`))
    throw new HttpError(403, "forbidden", "This server does not answer requests from other sites.");
}

function requireToken(request: IncomingMessage, { tokenFor, cookie, withoutToken }: Access): void {
  const { headers, url = "" } = request;
  const expected = Buffer.from(tokenFor(request) ?? "");
  const offered = [
    headers.authorization?.split(" ")[1],
    headers["x-api-key"],
    /[?&]token=([^&]*)/.exec(url)?.[1],
    cookie && new RegExp(`(?:^|; )${cookie}=([^;]*)`).exec(headers.cookie ?? "")?.[1],
  ].flatMap((token) => (token ? [Buffer.from(String(token))] : []));
  if (!offered.some((token) => token.length === expected.length && timingSafeEqual(token, expected)))
    throw new HttpError(401, "unauthorized", withoutToken);
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  // Without `writeHead`, Node states the body's length and sends it whole, which is cheaper than chunks.
  response.statusCode = status;
  response.setHeader("content-type", "application/json").end(JSON.stringify(body));
}

function sendError({ status, code, message }: HttpError, _: IncomingMessage, response: ServerResponse): void {
  // The gateway has done the retrying, which the vendors' clients would otherwise repeat.
  sendJson(response.setHeader("x-should-retry", "false"), status, { error: { code, message } });
}

/** Reads a request's JSON body. One that is too large, or does not fit the schema, is an `HttpError`. */
export async function bodyOf<S extends z.ZodType>(request: IncomingMessage, schema: S): Promise<z.output<S>> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  request.on("data", (chunk) => {
    bytes += chunk.length;
    if (bytes <= MAX_MEGABYTES * 2 ** 20) chunks.push(chunk);
  });
  await finished(request);
  const text = Buffer.concat(chunks).toString().trim() || "{}";
  if (bytes > MAX_MEGABYTES * 2 ** 20 || nestsDeeperThan(MAX_DEPTH, text))
    throw new HttpError(413, "too-large", `The limit is ${MAX_MEGABYTES} MB and ${MAX_DEPTH} JSON levels.`);
  const json = parseJson(text);
  const { data, error } = schema.safeParse(json);
  if (!error) return data;
  throw new HttpError(
    400,
    "invalid-option",
    json === undefined ? "The body is not JSON." : z.prettifyError(error),
  );
}
