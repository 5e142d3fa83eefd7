import { type CallOutcome, count, type Stop } from "@tauloop/core";
import type { Fault } from "./fault.ts";
import type { Route } from "./route.ts";

/** Calls that may fail in a row before the job stops, rather than turn every remaining episode into an error. */
const ERRORS_IN_A_ROW = 200;
const REFUSALS_WITHOUT_ANY_ANSWER = 20;

const UNCLEAR_ERRORS_IN_A_ROW = 3;

const ADVICE: [clue: RegExp, advice: string][] = [
  // A check of the server's setup gives its own advice.
  [/^its /, ""],
  [/v1\/responses/, "Start a run whose provider has protocol: responses."],
  [/^HTTP.*enable-auto-tool-choice/, "Start vLLM with --enable-auto-tool-choice and a --tool-call-parser."],
  [
    /roles must alternate|no user query/i,
    "The model's chat template rejects tau2's messages: serve the model with another template.",
  ],
  [/temperature|top_p/, "To leave the parameter out, set it to null under the role's params."],
  [
    /tokens per min/,
    "A single request exceeds the account's rate limit: lower maxOutputTokens, or raise the limit.",
  ],
  [/max_(completion_)?tokens/, "Check the role's maxOutputTokens."],
  [
    /data policy|training/i,
    "The account's privacy settings exclude every host that may serve this model. Allow hosts that may train on prompts at https://openrouter.ai/settings/privacy and resume, or use another model or the model's own provider.",
  ],
  [
    /no (allowed |matching )?(endpoints?|providers?)/i,
    "Check the role's model, and its hosts or params.provider if it sets them: a host may be gone.",
  ],
  [/^HTTP 3/, "Redirects are not followed: set baseUrl to the final address."],
  [
    /^HTTP 40[45]/,
    "Check the role's model, and the provider's protocol and baseUrl, which usually ends in /v1.",
  ],
  [
    /^no whole reply/,
    "If the server is just slow, raise the provider's timeoutSeconds or lower concurrency.",
  ],
  [/^the reply stalled/, "If the model is just slow, raise the provider's silenceSeconds."],
  [/^the stream ended/, "If the server cannot stream, give the provider stream: false."],
  [
    /SELF_SIGNED|UNABLE_TO_/,
    "If you trust the certificate's issuer, set NODE_EXTRA_CA_CERTS to the issuer's PEM file.",
  ],
  [/CERT_ALTNAME/, "Set baseUrl to the host name that the certificate is for."],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET/, "Check this machine's clock, or have the server's certificate renewed."],
  [/EPROTO|ERR_SSL/, "If the server speaks plain HTTP, begin baseUrl with http://."],
  [/through the proxy/, "Check the address and password in HTTPS_PROXY, or list this host in NO_PROXY."],
  [/ECONNREFUSED/, "Check that the server is up at the provider's baseUrl."],
  [/ENOTFOUND|EAI_AGAIN|ETIMEDOUT|UNREACH/, "Check the provider's baseUrl. Behind a proxy, set HTTPS_PROXY."],
];

/** From a server that tauloop does not know, such an error may be a firewall's, a restart's, or about one request. */
export function isUnclear(
  { endpoint, health }: Route,
  { cause, message, ambiguous = false }: Fault,
): boolean {
  const workedBefore = cause === "setup" && health.answers > 0 && message.startsWith("HTTP 4");
  return endpoint.provider.dialect === "compatible" && (ambiguous || workedBefore);
}

/** What becomes of a call that will not be tried again: its own failure, or the end of the whole job. */
export function concludeFailure(route: Route, fault: Fault, attempts: number): CallOutcome {
  const { name, role, health, endpoint } = route;
  const tries = attempts > 1 ? ` after ${count(attempts, "attempt")}` : "";
  const said = `The ${name}'s call to ${role.model} at ${role.provider} failed${tries}: ${fault.message.trimEnd().replace(/\.?$/, ".")}`;
  const stop = (cause: Stop["cause"], message: string): CallOutcome => ({
    kind: "stopped",
    stop: { cause, message },
  });

  if (fault.cause === "overflow" || fault.cause === "no-room-for-output" || fault.alone)
    return { kind: "overflow", message: said, contextTokens: fault.contextTokens };
  // While other calls are answered, an unclear error is about this request alone.
  if (fault.ambiguous && health.answers > 0 && health.errorsInARow + 1 < UNCLEAR_ERRORS_IN_A_ROW) {
    health.errorsInARow += 1;
    return { kind: "error", message: said };
  }
  if (fault.cause === "balance")
    return stop("balance", `${said} Add credit, or raise the limit at the provider.`);
  if (fault.cause === "key") {
    const { apiKeyEnv } = endpoint.provider;
    return stop(
      "key",
      `${said} ${apiKeyEnv ? `Check the key in ${apiKeyEnv}.` : "No key was sent: give the provider an apiKeyEnv."}`,
    );
  }

  health.errorsInARow += 1;
  const advice = ADVICE.find(([clue]) => clue.test(fault.message))?.[1];
  const message = advice ? `${said} ${advice}` : said;
  // Conversations can be graded later, so they go on without a judge.
  if (name === "judge") return { kind: "error", message };
  if (fault.cause === "setup") return stop("provider", message);
  const neverAccepted = health.answers === 0 && fault.cause !== "transient";
  return health.errorsInARow >= (neverAccepted ? REFUSALS_WITHOUT_ANY_ANSWER : ERRORS_IN_A_ROW)
    ? stop("provider", `${count(health.errorsInARow, "call")} failed in a row. ${message}`)
    : { kind: "error", message };
}
