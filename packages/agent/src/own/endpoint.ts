import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { didYouMean } from "@tauloop/core";
import { bodyOf, HttpError, type Loopback, newToken, serveLoopback } from "@tauloop/core/loopback";
import type { AgentTurn, Hosting } from "../seam.ts";
import { type Api, type Asked, chatApi } from "./completions.ts";
import { messagesApi } from "./messages.ts";
import { responsesApi } from "./responses.ts";

const APIS = new Map<string, Api>([
  ["chat/completions", chatApi],
  ["responses", responsesApi],
  ["messages", messagesApi],
]);

type Rules = Pick<Hosting, "unsendable" | "ignoresSettings">;

function routeOf({ url = "" }: IncomingMessage): { id: string; path: string } {
  // Anthropic's SDK adds a /v1 of its own.
  const [, id = "", path = ""] = /^\/([^/]*)(?:\/+v1)+\/+([^?]*)/.exec(url) ?? [];
  return { id, path };
}

/** Model APIs on loopback, leading to the gateway. Each episode has an address and a token of its own. */
export class Endpoint {
  readonly #episodes = new Map<string, { apiKey: string; ask: AgentTurn["ask"] }>();
  #server: Loopback | undefined;

  private constructor(
    private readonly models: string[],
    readonly rules: Rules,
  ) {}

  static async open(models: string[], rules: Rules): Promise<Endpoint> {
    const endpoint = new Endpoint(models, rules);
    endpoint.#server = await serveLoopback({
      access: {
        tokenFor: (request) => endpoint.#episodes.get(routeOf(request).id)?.apiKey,
        withoutToken: "This is not the token of this episode, or the episode is over.",
      },
      answer: (request, response) => endpoint.#answer(request, response),
    });
    return endpoint;
  }

  admit(ask: AgentTurn["ask"]): { baseUrl: string; apiKey: string; revoke(): void } {
    const [id, apiKey] = [randomUUID(), `tauloop-${newToken()}`];
    this.#episodes.set(id, { apiKey, ask });
    return { baseUrl: `${this.#server?.url}/${id}/v1`, apiKey, revoke: () => this.#episodes.delete(id) };
  }

  /** Why a request cannot be honoured, if it cannot. */
  refusalOf({ model, request, unknown }: Asked): HttpError | undefined {
    const { models } = this;
    if (!models.includes(model)) {
      const message = `There is no model "${model}". ${didYouMean(model, models)}Use ${models.join(" or ")}, or add a model under roles.helpers.`;
      return new HttpError(404, "model_not_found", message);
    }
    if (this.rules.ignoresSettings) return undefined;
    const reason = unknown[0]
      ? `tauloop cannot forward the request field "${unknown[0]}" as given. Leave it out, or set it in the role's params.`
      : this.rules.unsendable?.(model, request);
    return reason ? new HttpError(400, "unsupported_parameter", reason) : undefined;
  }

  async close(): Promise<void> {
    await this.#server?.close();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { models } = this;
    const { id, path } = routeOf(request);
    const episode = this.#episodes.get(id);
    if (!episode) throw new HttpError(401, "unauthorized", "The episode is over.");
    if (path === "models")
      return { object: "list", data: models.map((name) => ({ id: name, object: "model" })) };
    const api = APIS.get(path);
    if (!api)
      throw new HttpError(404, "not_found", "Only /chat/completions, /responses and /messages are served.");

    const asked = await bodyOf(request, api.requestSchema);
    const refusal = this.refusalOf(asked);
    if (refusal) throw refusal;
    const answer = await episode.ask(asked.model, asked.request);
    const [type, body] = asked.stream
      ? ["text/event-stream", api.stream(asked, answer)]
      : ["application/json", api.whole(asked, answer)];
    return response.writeHead(200, { "content-type": type }).end(body);
  }
}
