import {
  amount,
  type Block,
  dollars,
  facts,
  heading,
  labelBlocks,
  muted,
  passage,
  text,
} from "@tauloop/render";
import type { PingResult } from "../runs/ping.ts";

const LONGEST_QUOTE = 400;

export function pingBlocks({ roles, labels, caveat }: PingResult): Block[] {
  return [...roles.flatMap(roleBlocks), muted(caveat), ...labelBlocks(labels)];
}

function roleBlocks(ping: PingResult["roles"][number]): Block[] {
  const { role, provider, model, ok, message, served, usage, reply, seconds } = ping;
  const verdict = [heading(`${role}: ${ok ? "ok" : "failed"}`), text(message, ok ? undefined : "warning")];
  if (!served || !usage || !reply) return verdict;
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
