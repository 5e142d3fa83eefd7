import { LABELS } from "@tauloop/core";
import { usesRehearsal } from "@tauloop/harness";
import { type ModelSettings, PING_CAVEAT, type Ping } from "@tauloop/models";
import { amount, type Block, dollars, facts, heading, passage, text } from "@tauloop/render";
import type { Preview } from "../../cli.ts";
import { describeCaps } from "../../spend.ts";

const LONGEST_QUOTE = 400;

export function pingPreview({ roles, limits }: ModelSettings, warnings: string[]): Preview {
  const called = Object.entries(roles).map(([role, { provider, model }]) => ({ role, provider, model }));
  return {
    json: { version: 1, roles: called, limits, warnings, caveat: PING_CAVEAT },
    blocks: [
      text("One synthetic call per role", "strong"),
      facts([
        ...called.map(({ role, provider, model }): [string, string] => [role, `${provider}: ${model}`]),
        ["Caps", `${describeCaps(limits)}, retries included`],
      ]),
      ...warnings.map((warning) => text(warning, "warning")),
    ],
  };
}

export function pingResult(pings: Ping[], settings: ModelSettings): Preview {
  const rehearsal = usesRehearsal(settings);
  const roles = pings.map(({ answer, ...ping }) => ({
    ...ping,
    served: answer?.served ?? null,
    usage: answer?.usage ?? null,
    reply: answer && { content: answer.reply.content, toolCalls: answer.reply.toolCalls },
  }));
  return {
    json: {
      version: 1,
      ok: pings.every(({ ok }) => ok),
      roles,
      labels: rehearsal ? ["rehearsal"] : [],
      caveat: PING_CAVEAT,
    },
    blocks: [
      ...pings.flatMap(pingBlocks),
      text(PING_CAVEAT, "muted"),
      ...(rehearsal ? [text(LABELS.rehearsal, "warning")] : []),
    ],
  };
}

function pingBlocks({ role, provider, model, ok, message, answer, seconds }: Ping): Block[] {
  const verdict = [heading(`${role}: ${ok ? "ok" : "failed"}`), text(message, ok ? undefined : "warning")];
  if (!answer) return verdict;
  const { served, usage, reply } = answer;
  const said = reply.toolCalls[0]?.function.arguments || reply.content;
  return [
    ...verdict,
    facts([
      ["Asked for", `${provider}: ${model}`],
      ["Served by", [served.model ?? "not stated", served.host].filter(Boolean).join(" at ")],
      ["Tokens", `${amount(usage.inputTokens)} in, ${amount(usage.outputTokens)} out`],
      ["Cost", dollars(usage.costUsd)],
      ["Time", `${seconds.toFixed(1)} s`],
    ]),
    ...(!ok && said ? [passage("generated", "It said", said.slice(0, LONGEST_QUOTE))] : []),
  ];
}
