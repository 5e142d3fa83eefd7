import { someOf } from "@tauloop/core";
import { type Database, type Detector, isWrite, type Observation, quote, remedyOf } from "@tauloop/domains";

const IDENTIFIER = /_ids?$|^email$/;

/** An id or e-mail address in a call, where no earlier message of the user or a tool holds it. */
export const inventedIdentifier: Detector = ({ domain, database, calls, userCalls, messages }) => {
  const unseen = new Set(userCalls.map(({ result }) => result?.step));
  const sources = messages.map(({ role, content }, step) => {
    if (unseen.has(step)) return "";
    if (role === "user") return content?.toLowerCase().replaceAll("\\_", "_") ?? "";
    // An error only echoes what the agent sent.
    return role === "tool" && content && !content.startsWith("Error") ? content.toLowerCase() : "";
  });
  const reported = new Set<string>();
  const isInvented = (value: string, step: number): boolean => {
    // Users often leave out an id's prefix, and adding it is no invention.
    const core = (domain.bareId?.(value) ?? value).toLowerCase();
    return !reported.has(value) && !sources.some((text, at) => at < step && text.includes(core));
  };

  return calls.flatMap((call): Observation[] => {
    const invented = Object.entries(call.arguments)
      .filter(([name]) => IDENTIFIER.test(name))
      .flatMap(([name, given]) => [given].flat().map((value) => ({ name, value })))
      .filter(({ value }) => typeof value === "string" && isInvented(value, call.step));
    if (invented.length === 0) return [];
    for (const { value } of invented) reported.add(String(value));
    const real = invented.filter(({ value }) => exists(String(value), database));
    const list = (ids: typeof invented): string =>
      someOf(ids.map(({ name, value }) => `${name} ${quote(String(value), 60)}`));
    const outside = ` The database does contain ${real.length < invented.length ? list(real) : "it"}, so the agent guessed it or knew it from outside the conversation: a leak, memorisation or hidden calls.`;
    return [
      {
        category: "invented-identifier",
        step: call.step,
        also: [call.result?.step],
        message: `${call.name} uses ${list(invented)}, which neither the user nor a tool had given.${real.length > 0 ? outside : ""}`,
        tool: call.name,
        arguments: [...new Set(invented.map(({ name }) => name))],
        remedy: call.ok && isWrite(domain, call) ? remedyOf(domain, call) : null,
      },
    ];
  });
};

function exists(id: string, { publicIds, customers }: Database): boolean {
  const bare = id.replace(/^#/, "");
  return (
    publicIds.includes(bare) || [...customers.values()].some(({ identifiers }) => identifiers.includes(bare))
  );
}
