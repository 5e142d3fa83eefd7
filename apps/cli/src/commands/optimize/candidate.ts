import { createAgent, diffCandidates, loadCandidate, partsOf } from "@tauloop/agent";
import { diffBlocks } from "@tauloop/optimize";
import { facts, passage } from "@tauloop/render";
import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { command } from "../../options.ts";
import { candidateFacts } from "./candidate-facts.ts";
import { registerCandidateNew } from "./candidate-new.ts";

export function registerCandidate(program: Command, cli: Cli): void {
  const group = command(
    program,
    "candidate",
    "Make, check and compare candidates: an instruction, skills and a scaffold.",
    "candidate new candidates/terse",
  );
  registerCandidateNew(group, cli);
  command(
    group,
    "show <folder>",
    "Check a candidate, and show its identity and what its model is told.",
    "candidate show candidates/careful",
  ).action((folder: string) => show(cli, folder));
  command(
    group,
    "diff <folder> [other]",
    "Show what differs between two candidates, or between tau2's own agent and one.",
    "candidate diff candidates/careful candidates/terse",
  ).action((folder: string, other: string | undefined) => diff(cli, folder, other));
}

async function show(cli: Cli, folder: string): Promise<void> {
  const candidate = loadCandidate(folder);
  const native = await (await cli.tau2()).describe();
  const agent = await createAgent(candidate, native);
  const { scaffold, skills, complete } = partsOf(candidate.files);
  const instruction = agent.instruction ?? native.agentInstruction;
  const tools = agent.tools.map((tool) => tool.function.name);
  cli.print(
    { version: 1, ...candidate.identity, originKnown: complete, scaffold, tools, skills, instruction },
    [
      facts(candidateFacts(candidate)),
      passage("aside", "Instruction, which tau2 follows with the policy", instruction),
    ],
  );
}

async function diff(cli: Cli, folder: string, other: string | undefined): Promise<void> {
  const before = other === undefined ? null : loadCandidate(folder);
  const after = loadCandidate(other ?? folder);
  const { agentInstruction } = await (await cli.tau2()).describe();
  const changes = diffCandidates(before, after, agentInstruction);
  cli.print(
    { version: 1, before: before?.identity ?? null, after: after.identity, ...changes },
    diffBlocks(changes),
  );
}
