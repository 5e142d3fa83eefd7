import { type Candidate, INSTALLED, installedIn, partsOf } from "@tauloop/agent";
import { count, shortHash, someOf } from "@tauloop/core";
import { clusterWord } from "@tauloop/domains";

export type CandidateFacts = ReturnType<typeof factsOf>;

export function factsOf({ identity, files }: Candidate) {
  const { scaffold, skills, complete, manifest } = partsOf(files);
  const installed = installedIn(files);
  const covered = Object.keys({ ...files, ...installed?.files }).filter((path) => path !== INSTALLED);
  return {
    version: 1 as const,
    ...identity,
    /** It and all its ancestors list their customers. */
    originKnown: complete,
    scaffold,
    skills,
    /** `null` where it keeps all of tau2's. */
    keptTools: manifest.tools ?? null,
    /** Of a project: all the files and packages that its hash covers. */
    project: installed ? { files: covered.sort(), packages: installed.packages } : null,
  };
}

export function candidateFacts(identity: CandidateFacts): [string, string][] {
  const { scaffold, skills, keptTools, originKnown, project } = identity;
  const customers = identity.customers ?? [];
  const listed =
    customers.length > 0
      ? [`${count(customers.length, clusterWord(customers))}: ${someOf(customers, 4)}`]
      : [];
  const unlisted = originKnown ? [] : ["unknown: it or an ancestor lists no customers in its candidate.yaml"];
  return [
    ["Candidate", `${identity.name}, ${shortHash(identity.hash)}`],
    ["Parent", identity.parent ? shortHash(identity.parent) : "none"],
    ["Hypothesis", identity.hypothesis ?? "none stated"],
    ["Derived from", [...listed, ...unlisted].join("; the rest is ") || "no customer's tasks"],
    [
      "Skills",
      skills.map(({ name, load, tools = [] }) => `${name} (${[load, ...tools].join(" ")})`).join(", ") ||
        "none",
    ],
    ["Scaffold", scaffold],
    ...Object.entries(project ? { Files: project.files, Installed: Object.keys(project.packages) } : {}).map(
      ([name, parts]): [string, string] => [name, someOf(parts, 8) || "nothing"],
    ),
    ["Tools", keptTools?.join(", ") ?? "all of tau2's"],
  ];
}
