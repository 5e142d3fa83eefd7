import { join } from "node:path";
import { count, describeProblem } from "@tauloop/core";
import { CATEGORIES } from "@tauloop/domains";
import { buildSite, checkAgainstLedger } from "@tauloop/publish";
import { listSection, table, text } from "@tauloop/render";
import { option, optionOr, path, string } from "../fields.ts";
import { operation } from "../operation.ts";

export default operation({
  summary: "Write the site from experiments/. It needs no store and no Python, and uploads nothing.",
  examples: ["site build --out site"],
  input: {
    out: optionOr("dir", path, "site", "the folder to write; other files in it are left alone"),
    title: option(
      "text",
      string,
      'the site\'s name; by default, "Tool-using agents on tau2" and its domain, if it has only one',
    ),
  },
  async execute(scope, { out, title }) {
    const { here } = scope;
    const built = await buildSite(here, {
      out: scope.path(out),
      title,
      explanations: CATEGORIES,
      lastCheck: (summary) => checkAgainstLedger(here, summary),
    });
    return { ...built, out: scope.shown(built.out, out) };
  },
  view({ out, published, leftOut, brokenLinks, removed }) {
    const rows = published.map(({ name, status, page }) => [name, status, join(out, page)]);
    const reasons = leftOut.map(({ name, reason, fix }) => `${name}: ${reason}${fix ? `\nFix: ${fix}` : ""}`);
    const dead = brokenLinks.map(({ file, line, link, reason }) =>
      describeProblem({ file, line, key: link, message: reason }),
    );
    return [
      ...(rows.length > 0 ? [table(["Experiment", "Status", "Page"], rows)] : []),
      ...listSection("Left out", reasons),
      ...listSection("Links and images that are shown as plain text", dead),
      ...listSection("Removed from the earlier build", removed),
      text(
        `Built ${join(out, "index.html")} with ${count(published.length, "experiment")}. Nothing was uploaded.`,
      ),
    ];
  },
});
