import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkName, Refusal } from "@tauloop/core";
import { finishedIn, readLedger } from "@tauloop/ledger";
import { type Draft, draftSummary, plannedData, resultsOf, type Source } from "@tauloop/publish";
import { type Block, code, table, text } from "@tauloop/render";
import type { z } from "zod";
import { argument, described, listOf, option, path, string, toggle } from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { sourcesOf } from "./sources.ts";

const input = {
  runs: argument(listOf(string).default([]), "one run, or several to compare with the baseline first"),
  id: described(string, { value: "name", description: "the experiment's folder in experiments/" }),
  assessment: option("name", string, "summarise a finished held-out assessment"),
  planned: toggle("describe a planned experiment, with no results"),
  config: option("file", path, "with --planned: its config (default: config.yaml in its folder)"),
  shareData: toggle("publish each development task's pass counts and the candidates' text, for download"),
  grading: option("id", string, "use this grading; RUN:GRADING names one for a single run"),
  force: toggle("give a verdict although more than the agent differs"),
  title: option("text", string, "the title of a new summary"),
  question: option("text", string, "the question of a new summary"),
};

export default operation({
  summary: "Draft a summary of a run, a comparison or an assessment. A new draft keeps your text.",
  examples: [
    "summary draft baseline --id 002-baseline",
    "summary draft baseline careful --id 003-careful",
    "summary draft --assessment careful --id 004-held-out",
    'summary draft --planned --id 005-skills --question "Do skills reduce wrong writes?"',
  ],
  arguments: ["runs"],
  input,
  async execute(scope, options) {
    const { id, config, shareData } = options;
    checkName(id, "an experiment");
    const source = sourceOf(scope, options);
    if (source ? config !== undefined : shareData) {
      const message = source ? "--config needs --planned." : "--share-data cannot be used with --planned.";
      throw new Refusal("invalid-option", { message, fix: "Leave it out." });
    }
    const data = source
      ? await resultsOf({ ...source, ...(shareData && { shared: true }) }, sourcesOf(scope))
      : plannedData(scope.workspace, id, config && scope.path(config));
    return draftSummary(scope.workspace, id, data, options);
  },
  view: (draft) => draftBlocks(draft),
});

/** Nothing for a planned experiment. A lone name that is no run may be an assessment's. */
function sourceOf(scope: Scope, options: z.output<z.ZodObject<typeof input>>): Source | undefined {
  const [first, ...others] = options.runs;
  const { assessment, planned, grading, force = false } = options;
  if ([first, assessment, planned].filter((given) => given !== undefined).length !== 1) {
    throw new Refusal("invalid-option", {
      message: "A summary needs exactly one source.",
      fix: "Name one or more runs, or use --assessment NAME, or use --planned.",
    });
  }
  const name = assessment ?? (first === undefined || scope.store.runs.has(first) ? undefined : first);
  if (name !== undefined && isRehearsedFreeze(scope, name)) {
    throw new Refusal("unsupported", {
      message: `"${name}" is a rehearsal of an assessment, which saves no results to summarise.`,
      fix: "Summarise development runs instead, or freeze and assess with real models.",
    });
  }
  if (assessment !== undefined) return { kind: "assessment", names: [assessment], forced: false };
  if (first === undefined) return undefined;
  const assessed = (): boolean => finishedIn(readLedger(scope.workspace)).some(({ id }) => id === first);
  if (others.length === 0 && !scope.store.runs.has(first) && assessed())
    return { kind: "assessment", names: [first], forced: false };
  const graded = (run: string): string => (grading && !run.includes(":") ? `${run}:${grading}` : run);
  return {
    kind: others.length > 0 ? "comparison" : "run",
    names: [graded(first), ...others.map(graded)],
    forced: force,
  };
}

/** A real freeze hides a rehearsal of the same name. */
function isRehearsedFreeze({ workspace }: Scope, name: string): boolean {
  const real = readLedger(workspace)
    .ofType("freeze")
    .some(({ freeze }) => freeze === name);
  return !real && existsSync(join(workspace.evidence, "rehearsals", name));
}

function draftBlocks({ name, status, files, keptProse, approvalVoided, figures, data }: Draft): Block[] {
  const written = text(
    `Wrote ${files.data}, and ${keptProse ? "kept your prose in" : "a first"} ${files.prose}.`,
  );
  const approve = code(`tauloop summary approve ${name} --reviewer "THEIR NAME"`);
  if (data.status === "planned") {
    const advice = "It is planned. The site shows none of it until a person has approved it:";
    return [written, text(advice), approve];
  }
  if (status === "approved") return [written, text("Nothing changed, so the summary is still approved.")];
  return [
    written,
    ...(data.labels.includes("rehearsal")
      ? [text("This is a rehearsal. It can be published only as one, never as a model's score.", "warning")]
      : []),
    ...(approvalVoided ? [text("The summary changed, so it must be approved again.", "warning")] : []),
    table(
      ["In the prose, write", "For"],
      Object.entries(figures).map(([figure, value]) => [`{{${figure}}}`, value]),
    ),
    text("Write the question, findings and limits. Then have a person review it:"),
    approve,
  ];
}
