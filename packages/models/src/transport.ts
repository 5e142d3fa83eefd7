import http from "node:http";
import https from "node:https";

const MAX_BODY_BYTES = 32 * 2 ** 20;

/** Under the five seconds after which uvicorn and Node close an idle connection, so that none is reused as it closes. */
const IDLE_SOCKET_MS = 4000;

export interface Patience {
  /** For the whole exchange, body included. */
  deadlineMs: number;
  /** For silence once the server has shown that the reply exists. */
  stallMs: number;
  /** For silence after the headers, while at most blank lines have come. */
  waitingMs: number;
}

export type Exchange =
  | { kind: "response"; status: number; headers: http.IncomingHttpHeaders; body: string }
  /** `sent` is false when no connection was made, so nothing can have been billed. */
  | { kind: "broken"; sent: boolean; stalled: boolean; message: string; code?: string };

/** Whole HTTP exchanges over kept-alive sockets. It follows no redirect, so a key goes to one address only. */
export class Transport {
  readonly #client: typeof http | typeof https;
  readonly #agent: http.Agent;
  #closed = false;

  constructor(baseUrl: string) {
    this.#client = new URL(baseUrl).protocol === "https:" ? https : http;
    this.#agent = new this.#client.Agent({ keepAlive: true, maxFreeSockets: 1024, timeout: IDLE_SOCKET_MS });
  }

  post(
    url: string,
    headers: http.OutgoingHttpHeaders,
    body: Uint8Array,
    patience: Patience,
  ): Promise<Exchange> {
    if (this.#closed)
      return Promise.resolve({ kind: "broken", sent: false, stalled: false, message: "not sent" });
    return new Promise((resolve) => {
      const request = this.#client.request(url, { method: "POST", agent: this.#agent, headers });
      let sent = false;
      let silence: NodeJS.Timeout | undefined;
      const finish = (exchange: Exchange): void => {
        clearTimeout(deadline);
        clearTimeout(silence);
        resolve(exchange);
      };
      const fail = ({ message, code }: { message: string; code?: string }, stalled = false): void => {
        finish({ kind: "broken", sent, stalled, message: message || (code ?? "connection failed"), code });
        request.destroy();
      };
      const deadline = setTimeout(fail, patience.deadlineMs, {
        message: `no whole reply within ${patience.deadlineMs / 1000} s`,
      });
      const expectMoreWithin = (ms: number): void => {
        clearTimeout(silence);
        if (ms < patience.deadlineMs) {
          silence = setTimeout(() => fail({ message: `the reply stalled for ${ms / 1000} s` }, true), ms);
        }
      };

      request.on("error", fail);
      request.on("socket", (socket) => {
        sent = request.reusedSocket;
        if (sent) return;
        socket.once(this.#client === https ? "secureConnect" : "connect", () => {
          sent = true;
        });
      });
      request.on("response", (response) => {
        const chunks: Buffer[] = [];
        let bytes = 0;
        let exists = response.headers["content-length"] !== undefined;
        expectMoreWithin(exists ? patience.stallMs : patience.waitingMs);
        response.on("error", () => fail({ message: "the connection was cut during the reply" }));
        response.on("data", (chunk: Buffer) => {
          chunks.push(chunk);
          bytes += chunk.length;
          exists ||= chunk.includes("{");
          if (bytes > MAX_BODY_BYTES) fail({ message: "the reply is over 32 MB" });
          else expectMoreWithin(exists ? patience.stallMs : patience.waitingMs);
        });
        response.on("end", () => {
          const body = new TextDecoder().decode(Buffer.concat(chunks));
          finish({ kind: "response", status: response.statusCode ?? 0, headers: response.headers, body });
        });
      });
      request.end(body);
    });
  }

  close(): void {
    this.#closed = true;
    this.#agent.destroy();
  }
}
