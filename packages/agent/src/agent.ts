import { join } from "node:path";
import { type ChatTool, didYouMean, Refusal } from "@tauloop/core";
import { bounds } from "./bounds.ts";
import { type Candidate, partsOf } from "./candidate.ts";
import { withChecks } from "./checks.ts";
import { isEntry, MANIFEST } from "./manifest.ts";
import { OwnCode } from "./own/own-code.ts";
import type { Scaffold } from "./scaffold.d.ts";
import { builtIn } from "./scaffolds/built-in.ts";
import { screened } from "./scaffolds/screened.ts";
import type { Agent, AgentEpisode, Hosting } from "./seam.ts";
import { isCheck } from "./skill.ts";
import { loadingSkills, loadSkillTool, skillsPrompt } from "./skill-loading.ts";

/** Enough for an agent that is only read. */
const BARE: Hosting = { env: {}, keyNames: [], helpers: [], quiet: true };

/** Without a candidate, this is exactly tau2's own agent. Own code is not run before `check` or a first turn. */
export async function createAgent(
  candidate: Candidate | null,
  native: { agentInstruction: string; tools: ChatTool[] },
  hosting = BARE,
): Promise<Agent> {
  const { name = "", scaffoldVersion } = candidate?.identity ?? {};
  const { manifest, instruction, skills, scaffold } = partsOf(candidate?.files ?? {}, name);
  const kept = narrow(native.tools, manifest.tools, join(name, MANIFEST));
  const withheld = native.tools.filter((tool) => !kept.includes(tool));
  const checks = skills.filter(isCheck);
  const prompted = skillsPrompt(skills);
  const onDemand = skills.filter(({ load }) => load === "on-demand");
  const tools = onDemand.length > 0 ? [...kept, loadSkillTool(onDemand)] : kept;
  const code = candidate && isEntry(scaffold) ? new OwnCode(candidate, manifest, hosting) : undefined;
  const shipped = builtIn(isEntry(scaffold) ? "native" : scaffold, scaffoldVersion).scaffold;

  const begin = (): AgentEpisode => {
    const [own, bounded, memory] = [code?.begin(), bounds(), new Map<string, unknown>()];
    const withSkills = onDemand.length > 0 ? loadingSkills(onDemand) : undefined;
    return {
      respond(given) {
        const turn = bounded(given);
        const chosen: Scaffold = own ? (shown) => own.respond(shown, turn) : shipped;
        const confined = withheld.length > 0 ? without(withheld, chosen) : chosen;
        return (withSkills?.(withTools(confined)) ?? confined)({
          ...{ messages: turn.messages, tools, memory, record: turn.record },
          // Own code is given these in its own process.
          ...{ baseUrl: "", apiKey: "" },
          callModel: async (messages, offered = tools) =>
            (await turn.ask("agent", { messages: [...messages], tools: offered })).reply,
        });
      },
      changingFiles: () => own?.changingFiles() ?? [],
      close: () => own?.close(),
    };
  };
  return {
    identity: candidate?.identity ?? null,
    instruction:
      prompted.length > 0 ? [instruction ?? native.agentInstruction, ...prompted].join("\n\n") : instruction,
    tools,
    deterministic: !code,
    check: async () => code?.check(),
    begin: (inherited = []) => (checks.length > 0 ? withChecks(checks, begin(), inherited) : begin()),
    close: async () => code?.close(),
  };
}

function narrow(tools: ChatTool[], kept: string[] | null | undefined, file: string): ChatTool[] {
  if (!kept) return tools;
  const known = tools.map((tool) => tool.function.name);
  const problems = kept
    .filter((name) => !known.includes(name))
    .map((name) => ({
      file,
      key: "tools",
      message: `This build of tau2 has no tool "${name}". A candidate can only narrow the list.`,
      fix: `${didYouMean(name, known)}The tools are: ${known.join(", ")}.`,
    }));
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
  return tools.filter((tool) => kept.includes(tool.function.name));
}

/** `tools` are those of the candidate's agent. A check on any other tool would silently never act. */
export function refuseUnknownTools({ files, identity }: Candidate, tools: ChatTool[]): void {
  const checks = partsOf(files, identity.name).skills.filter(isCheck);
  const known = tools.map((tool) => tool.function.name);
  const problems = checks.flatMap((check) =>
    (check.tools ?? [])
      .filter((typed) => !known.some((name) => name.toLowerCase() === typed.toLowerCase()))
      .map((typed) => ({
        file: join(identity.name, "skills"),
        message: `The check "${check.name}" names the tool "${typed}", which the agent does not have.`,
        fix: `${didYouMean(typed, known)}Its tools are: ${known.join(", ")}.`,
      })),
  );
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
}

/** Makes the turn's tools the default of its calls. */
function withTools(inner: Scaffold): Scaffold {
  return (turn) =>
    inner({ ...turn, callModel: (messages, tools = turn.tools) => turn.callModel(messages, tools) });
}

/** tau2 would run a tool that the model was not offered, so such calls are held back here. */
function without(withheld: ChatTool[], inner: Scaffold): Scaffold {
  const screen = screened({
    kind: "blocked",
    objection: (call) =>
      withheld.some((tool) => tool.function.name === call.function.name)
        ? "This tool is not available."
        : undefined,
    lastResort: "I am sorry, I am not able to do that.",
  });
  return (turn) => screen({ ...turn, callModel: (messages) => inner({ ...turn, messages }) });
}
