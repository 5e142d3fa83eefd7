import { type Candidate, partsOf } from "@tauloop/agent";
import { count, shortHash, someOf } from "@tauloop/core";

export function candidateFacts({ identity, files }: Candidate): [string, string][] {
  const { scaffold, skills, manifest, customers, complete } = partsOf(files);
  const listed =
    customers.length > 0 ? [`${count(customers.length, "customer")}: ${someOf(customers, 4)}`] : [];
  const unlisted = complete ? [] : ["unknown: it or an ancestor lists no customers in its candidate.yaml"];
  return [
    ["Candidate", `${identity.name}, ${shortHash(identity.hash)}`],
    ["Parent", identity.parent ? shortHash(identity.parent) : "none"],
    ["Hypothesis", identity.hypothesis ?? "none stated"],
    ["Derived from", [...listed, ...unlisted].join("; the rest is ") || "no customer's tasks"],
    ["Skills", skills.map(({ name, load }) => `${name} (${load})`).join(", ") || "none"],
    ["Scaffold", scaffold],
    ["Tools", manifest.tools?.join(", ") ?? "all of tau2's"],
  ];
}
