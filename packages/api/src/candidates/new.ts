import { basename, resolve } from "node:path";
import {
  deriveCandidate,
  INSTALLED,
  loadCandidate,
  refuseKeys,
  SCAFFOLD_NAMES,
  STARTERS,
  writeCandidate,
} from "@tauloop/agent";
import { facts, text } from "@tauloop/render";
import { argument, listOf, oneOf, option, path, string } from "../fields.ts";
import { operation } from "../operation.ts";
import { candidateFacts, factsOf } from "./facts.ts";

export default operation({
  summary: "Start a candidate (a changed agent) from tau2's own agent, or from another candidate.",
  examples: [
    'candidate new candidates/guarded --scaffold guarded --hypothesis "Unconfirmed writes cause failures"',
    "candidate new candidates/terse --parent candidates/careful --derived-from baseline",
  ],
  arguments: ["folder"],
  input: {
    folder: argument(path, "the folder to create"),
    parent: option("folder", path, "start from a copy of this candidate"),
    hypothesis: option("text", string, "what the change should achieve"),
    scaffold: option(
      "name",
      oneOf([...SCAFFOLD_NAMES, "own", "python"]),
      `the code around the model: ${SCAFFOLD_NAMES.join(", ")}, own for a scaffold.ts, or python for an agent.py`,
    ),
    derivedFrom: option(
      "runs...",
      listOf(string),
      "runs whose episodes you read; it then lists their customers",
    ),
  },
  async execute(scope, { folder, scaffold, ...options }) {
    const parent = options.parent === undefined ? null : loadCandidate(scope.path(options.parent));
    refuseKeys(parent, scope.env);
    const read = (options.derivedFrom ?? []).flatMap((run) =>
      scope.store.runs.tasks(scope.store.runs.get(run).id),
    );
    const candidate = deriveCandidate(basename(resolve(scope.path(folder))), parent, {
      hypothesis: options.hypothesis ?? null,
      customers: read.map(({ customer }) => customer),
      instruction: parent ? undefined : (await (await scope.tau2({})).describe()).agentInstruction,
      scaffold: scaffold === "own" || scaffold === "python" ? { files: STARTERS[scaffold] } : scaffold,
    });
    writeCandidate(scope.path(folder), candidate);
    // A Python project's hash covers what its interpreter has installed.
    const written = scaffold === "python" ? loadCandidate(scope.path(folder)) : candidate;
    const files = Object.keys(candidate.files).filter((path) => path !== INSTALLED);
    return { ...factsOf(written), folder, files: files.sort() };
  },
  view: (result, { folder }) => [
    facts(candidateFacts(result)),
    text(
      `Wrote ${result.files.join(", ")} in ${folder}. Edit them, then name the folder as a config's candidate.`,
    ),
  ],
});
