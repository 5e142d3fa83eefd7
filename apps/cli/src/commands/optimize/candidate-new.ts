import { basename, resolve } from "node:path";
import {
  deriveCandidate,
  loadCandidate,
  SCAFFOLD_NAMES,
  type ScaffoldName,
  writeCandidate,
} from "@tauloop/agent";
import { facts, text } from "@tauloop/render";
import { type Command, Option } from "commander";
import type { Cli } from "../../cli.ts";
import { command } from "../../options.ts";
import { candidateFacts } from "./candidate-facts.ts";

const STARTER = `import type { Scaffold } from "tauloop/scaffold";

const scaffold: Scaffold = async (turn) => {
  const reply = await turn.callModel(turn.messages);
  if (reply.toolCalls.length > 1) turn.record({ kind: "note", text: "Several tool calls at once." });
  return reply;
};

export default scaffold;
`;

interface NewOptions {
  parent?: string;
  hypothesis?: string;
  scaffold?: ScaffoldName | "own";
  derivedFrom?: string[];
}

export function registerCandidateNew(group: Command, cli: Cli): void {
  const scaffold = new Option("--scaffold <name>", "a built-in scaffold, or own for a scaffold.ts to edit");
  command(
    group,
    "new <folder>",
    "Start a candidate from tau2's own agent, or from a parent.",
    'candidate new candidates/guarded --scaffold guarded --hypothesis "Unconfirmed writes cause failures"',
    "candidate new candidates/terse --parent candidates/careful --derived-from baseline",
  )
    .option("--parent <folder>", "copy this candidate, and inherit its customers")
    .option("--hypothesis <text>", "what the change should achieve")
    .addOption(scaffold.choices([...SCAFFOLD_NAMES, "own"]))
    .option("--derived-from <runs...>", "runs whose episodes you read: their customers are listed")
    .action((folder: string, options: NewOptions) => create(cli, folder, options));
}

async function create(cli: Cli, folder: string, options: NewOptions): Promise<void> {
  const parent = options.parent === undefined ? null : loadCandidate(options.parent);
  const read = (options.derivedFrom ?? []).flatMap((run) => cli.store.runs.tasks(cli.store.runs.get(run).id));
  const candidate = deriveCandidate(basename(resolve(folder)), parent, {
    hypothesis: options.hypothesis ?? null,
    customers: read.map(({ customer }) => customer),
    instruction: parent ? undefined : (await (await cli.tau2()).describe()).agentInstruction,
    scaffold: options.scaffold === "own" ? { source: STARTER } : options.scaffold,
  });
  writeCandidate(folder, candidate);
  const files = Object.keys(candidate.files).sort();
  cli.print({ version: 1, ...candidate.identity, folder, files }, [
    facts(candidateFacts(candidate)),
    text(`Wrote ${files.join(", ")} in ${folder}. Edit them, then name the folder as a config's candidate.`),
  ]);
}
