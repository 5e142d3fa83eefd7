import { count, groupBy } from "@tauloop/core";
import { domainNamed, reserveAgain, reserveCommand } from "@tauloop/domains";
import { readStatus, type Status } from "@tauloop/holdout";
import { amount, type Block, blocksOf, list, table, text } from "@tauloop/render";
import { operation } from "../operation.ts";
import { freezeCommand } from "../views/holdout/assessment.ts";
import { nextSection, warningBlocks } from "../views/shared.ts";

export default operation({
  summary: "List holdouts, freezes and verdicts, and verify the ledger of which tasks were seen.",
  examples: ["holdout status"],
  input: {},
  execute: ({ workspace, store }) => readStatus(workspace, store),
  view: (status) => [
    ...warningBlocks(status.warnings),
    holdoutTable(status),
    ...freezeBlocks(status),
    text(`The ledger is intact: ${count(status.ledger.events, "event")}.`, "muted"),
    ...nextSection(nextSteps(status)),
  ],
});

function holdoutTable({ holdouts }: Status): Block {
  if (holdouts.length === 0)
    return text("This workspace has no holdout, so it supports no generalisation claim.");
  return table(
    ["Holdout", "Domain", "State", "Tasks", "Clusters", "Exposed tasks"],
    holdouts.map(({ id, domain, state, tasks, customers, exposedTasks }) => [
      id,
      domainNamed(domain).title,
      state,
      ...[tasks, customers, exposedTasks].map(amount),
    ]),
  );
}

function freezeBlocks({ freezes }: Status): Block[] {
  if (freezes.length === 0) return [];
  const rows = freezes.flatMap(({ name, holdout, rehearsal, state, assessments }) => [
    ...assessments.map(({ id, verdict, exposed }) => {
      const why = rehearsal ? "none: a rehearsal" : "exposed: no generalisation claim";
      return [id, holdout, "assessed", rehearsal || exposed ? why : verdict];
    }),
    ...(state === "assessed" && assessments.length > 0 ? [] : [[name, holdout, state, ""]]),
  ]);
  const reasons = freezes
    .flatMap(({ assessments }) => assessments)
    .flatMap(({ id, exposure }) => exposure.map((what) => `${id} is exposed by: ${what}`));
  return blocksOf(
    table(["Freeze", "Holdout", "State", "Verdict"], rows),
    reasons.length > 0 && list(reasons),
  );
}

/** Each domain's holdouts go their own way. */
function nextSteps({ holdouts, freezes }: Status): string {
  const domains = [...groupBy(holdouts, ({ domain }) => domain).values()];
  const steps = domains.flatMap((own) => nextStep(own, freezes));
  return steps.join("\n") || reserveCommand();
}

function nextStep(holdouts: Status["holdouts"], freezes: Status["freezes"]): string[] {
  const current = holdouts.findLast(({ state }) => state !== "opened");
  const own = freezes.filter(({ holdout }) => holdout === current?.id);
  const waiting = own.findLast(({ state }) => state === (current?.state === "spent" ? "begun" : "frozen"));
  if (waiting) return [`tauloop assess ${waiting.name}`];
  if (current && current.exposedTasks < current.tasks) return [freezeCommand(current)];
  const latest = own.flatMap(({ assessments }) => assessments).slice(-1);
  return [
    ...latest.map(({ id }) => `tauloop holdout report ${id}`),
    ...(current ? [`tauloop holdout open --reason WHY --holdout ${current.id}`] : []),
    ...reserveAgain(holdouts[0]?.domain),
  ];
}
