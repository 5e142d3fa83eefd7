import { loadTaxonomy } from "@tauloop/diagnosis";
import { builtInNamed, REMEDIES } from "@tauloop/domains";
import { facts, heading, table, text } from "@tauloop/render";
import { domain } from "../fields.ts";
import { operation } from "../operation.ts";

export default operation({
  summary: "Check and list the failure categories, and say whether each tool's mistakes can be undone.",
  examples: ["taxonomy"],
  input: { domain: domain("the domain whose tools to list") },
  async execute(scope, { domain }) {
    const { version, entries } = loadTaxonomy(scope.workspace);
    const known = builtInNamed(domain) ?? (await scope.catalogue({ domain })).database.domain;
    const tools = Object.entries(known.tools).map(([tool, remedy]) => ({ tool, ...remedy }));
    return { version: 1 as const, taxonomyVersion: version, entries, remedies: REMEDIES, tools };
  },
  view({ taxonomyVersion: version, entries, remedies, tools }) {
    const rows = entries.map(({ id, group, description: meaning, findings }) => {
      const name = id === group ? id : id.slice(group.length);
      const counted = findings.filter((kind) => name !== `/${kind}`);
      return [name, counted.length > 0 ? `${meaning} Findings: ${counted.join(", ")}.` : meaning];
    });
    return [
      text(`Failure taxonomy, version ${version}`, "strong"),
      table(["Category", "Meaning"], rows),
      text("Edit it in configs/taxonomy.yaml.", "muted"),
      heading("Remedies, the most serious first"),
      facts(Object.entries(remedies)),
      table(
        ["Tool", "Remedy", "Why"],
        tools.map(({ tool, remedy, reason }) => [tool, remedy ?? "none", reason]),
      ),
    ];
  },
});
