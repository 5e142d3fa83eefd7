import { loadCandidate, refuseKeys } from "@tauloop/agent";
import { checkAgent } from "@tauloop/harness";
import { facts, passage } from "@tauloop/render";
import { candidateArgument, domain } from "../fields.ts";
import { operation } from "../operation.ts";
import { candidateFacts, factsOf } from "./facts.ts";

export default operation({
  summary: "Check a candidate, and show its hash, its tools and what its model is told.",
  examples: ["candidate show candidates/careful"],
  arguments: ["folder"],
  input: { folder: candidateArgument, domain: domain("the domain whose tools it gets") },
  async execute(scope, { folder, domain }) {
    const candidate = loadCandidate(scope.path(folder));
    refuseKeys(candidate, scope.env);
    const tau2 = await scope.tau2({ domain });
    const native = await tau2.describe();
    const { tools, instruction = native.agentInstruction } = await checkAgent(
      { tau2, catalogue: await scope.catalogue({ domain }), env: scope.env },
      candidate,
      {},
    );
    return { ...factsOf(candidate), tools: tools.map((tool) => tool.function.name), instruction };
  },
  view: (result) => [
    facts(candidateFacts(result)),
    passage("aside", "Instruction, which tau2 follows with the policy", result.instruction),
  ],
});
