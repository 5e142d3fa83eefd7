import { FEWEST_CUSTOMERS } from "@tauloop/analysis";
import { ASSUMED_BASELINE, count, describeBuild, groupBy, LABELS, shortHash } from "@tauloop/core";
import { builtInNamed, domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  type Column,
  code,
  describeCaps,
  dollars,
  type Fact,
  facts,
  list,
  listLeaderboardCaveats,
  percent,
  section,
  tableOf,
  text,
} from "@tauloop/render";
import type { advise, StudyDesign } from "../runs/advice.ts";
import type { RunPlan } from "../runs/run-preview.ts";
import { describeUse, warningBlocks } from "./shared.ts";

const EXPECTED_COLUMNS: Column<Pick<RunPlan, "expected">>[] = [
  ["Calls", ({ expected }) => amount(expected.calls)],
  ["Cost", ({ expected }) => dollars(expected.costUsd)],
];

/** What `run` shows before it starts. A rehearsal costs nothing, so one line and any warnings are enough. */
export function startBlocks(plan: RunPlan): Block[] {
  const { name, episodes, expected, worstCase, provenance, warnings } = plan;
  const harmless = provenance.labels.includes("rehearsal") && !provenance.labels.includes("exposed");
  if ("dryRun" in plan || !harmless || worstCase.costUsd !== 0) return planBlocks(plan);
  return [
    text(`Plan for ${name}: ${count(episodes, "episode")}, about ${describeUse(expected)}`, "strong"),
    ...warningBlocks(warnings),
  ];
}

export function planBlocks(plan: RunPlan): Block[] {
  const { name, taskIds, customers, trials, limits, provenance, roles } = plan;
  const { candidate } = provenance;
  const { episodes, expected, worstCase, baseline, variants = [] } = plan;
  const arms = plan.cells ?? (baseline && [baseline, ...variants]);
  const notes = (["agent", "user"] as const).flatMap((role) =>
    provenance[role].notes.map((note) => `${role}: ${note}`),
  );
  const helpers = Object.entries(provenance.helpers ?? {}).map(
    ([helper, { model }]) => `${helper} (${model})`,
  );
  const { title, cluster } = domainNamed(provenance.domain);
  const ownDomain = provenance.domainSource?.folder !== undefined && !builtInNamed(provenance.domain);
  const rows: Fact[] = [
    ["Domain", title],
    ["Tasks", `${taskIds.length} (${provenance.tasks.selection}) of ${count(customers, cluster)}`],
    ["Episodes", `${amount(episodes)}, in ${count(trials, "trial")} with seed ${provenance.protocol.seed}`],
    ["Candidate", candidate && !arms && `${candidate.name} (${shortHash(candidate.hash)})`],
    [
      "Helpers",
      helpers.length > 0 &&
        `${helpers.join(", ")}; their calls count against the caps, but are not in this estimate`,
    ],
    [plan.stopping ? "If every trial runs" : "Expected", describeUse(expected)],
    ["Sharing", plan.sharesReplies && "arms share replies until they differ, so each cost is an upper limit"],
    ["Worst case", describeUse(worstCase)],
    ["Caps", describeCaps(limits) + (arms ? `, for all ${count(arms.length, "arm")}` : "")],
    ["Can detect", describeGain(plan.detectableGain, provenance.domain)],
    ["Leaderboard", !ownDomain && describeCaveats(arms ?? [plan], plan.stopping !== null)],
    ["tau2", describeBuild(provenance.build)],
    ["Parameters", notes.length > 0 && notes.join("\n")],
  ];
  return [
    text(`Plan for ${name}`, "strong"),
    ...warningBlocks(provenance.labels.map((label) => LABELS[label])),
    facts(rows),
    ...(builtInNamed(provenance.domain) ? [] : fewClustersBlocks(taskIds.length, customers)),
    arms
      ? tableOf(arms, [
          ["Arm", ({ name }) => name],
          ["Agent", ({ agent }) => agent],
          ["User", ({ user }) => user],
          ["Changes", ({ changes }) => changes.join(", ")],
          ["To run", ({ episodes }) => amount(episodes)],
          ...EXPECTED_COLUMNS,
          ["", ({ run }) => (run ? `kept: ${run}` : "")],
        ])
      : tableOf(roles, [
          ["Role", ({ role }) => role],
          ["Model", ({ provider, model }) => `${provider}: ${model}`],
          ["Calls", ({ calls }) => amount(calls)],
          ["Tokens", ({ inputTokens, outputTokens }) => amount(inputTokens + outputTokens)],
          ["Cost", ({ costUsd }) => dollars(costUsd)],
          ["Estimated from", ({ from }) => from.join(", ") || "typical episodes"],
        ]),
    ...(plan.stopping ? section("Stopping early", designFacts(plan.stopping, provenance.domain)) : []),
    ...(plan.warnings.length > 0 ? [list(plan.warnings)] : []),
  ];
}

function designFacts(design: StudyDesign, domain: string): Block {
  const { taskIds, trials, arms, power, baseline } = design;
  const gain = `a gain of ${(100 * design.gain).toFixed(1)} points`;
  const size = ({ costUsd, episodes }: StudyDesign["most"]) =>
    `${count(episodes, "episode")}, cost ${dollars(costUsd)}`;
  return facts([
    ["Design", `${arms} arms, ${count(taskIds.length, "task")}, at most ${count(trials, "trial")}`],
    ["Stops", trials > 1 && `once the comparison is decided, or ${gain} is ruled out`],
    ["Assumes", `a baseline of ${percent(baseline)}, and a gain that is spread evenly over tasks`],
    ["Power", `${Math.floor(100 * power)}% for ${gain}`],
    [
      "If uneven",
      `if the gain differs from task to task, it detects ${describeGain(design.unevenGain, domain, baseline)}`,
    ],
    ["Expected, no gain", size(design.noGain)],
    ["Expected, with the gain", size(design.withGain)],
    ["At most", size(design.most)],
  ]);
}

export function adviceBlocks(advice: ReturnType<typeof advise>, { provenance }: RunPlan): Block[] {
  const { reached, limitedByBudget, availableTasks, taskIds, trials, gain } = advice;
  const tasks = taskIds.length < availableTasks ? `ids: ${JSON.stringify(taskIds)}` : "split: dev";
  const lines = [
    !provenance.labels.includes("minted") && `tasks: { ${tasks} }`,
    `trials: ${trials}`,
    trials > 1 && `stopEarly: { gain: ${gain} }`,
  ];
  const [within, more] = limitedByBudget
    ? ["within this budget", "A larger budget"]
    : [`on the ${availableTasks} development tasks`, "More tasks, such as `tauloop tasks mint` makes,"];
  const shortfall = `No design ${within} detects that gain with 80% power, and this is the largest. ${more} would raise the power. So would a check in place of a new prompt or model: it shares the baseline's replies until it acts, which removes most of the noise.`;
  return section(
    "Proposed design",
    !reached && text(shortfall, "warning"),
    designFacts(advice, provenance.domain),
    text("Put these lines in a config that has variants, and whose caps allow for every trial:"),
    code(lines.filter(Boolean).join("\n")),
  );
}

function describeCaveats(arms: Pick<RunPlan, "name" | "leaderboardCaveats">[], mayStop: boolean): string {
  const groups = groupBy(arms, ({ leaderboardCaveats }) => listLeaderboardCaveats(leaderboardCaveats));
  const lines = [...groups].map(([caveats, alike]) => {
    const who = groups.size > 1 ? `${alike.map(({ name }) => name).join(", ")}: ` : "";
    return (
      who +
      (caveats
        ? `will not compare, because ${caveats}`
        : `will compare${mayStop ? ", unless it stops before 4 trials" : ""}`)
    );
  });
  return lines.join("\n");
}

/** Warns where there are tasks enough for a verdict, and too few clusters. */
function fewClustersBlocks(tasks: number, clusters: number): Block[] {
  if (tasks < FEWEST_CUSTOMERS || clusters >= FEWEST_CUSTOMERS) return [];
  return warningBlocks([
    `These tasks form ${count(clusters, "cluster")}, and a verdict needs ${FEWEST_CUSTOMERS}, however many trials run. Write tasks about more people. If one person's tasks test different things, group them by that in a clusters.yaml ("Grouping tasks" in docs/reference/domains.md).`,
  ]);
}

export function describeGain(gain: number | null, domain: string, baseline = ASSUMED_BASELINE): string {
  return gain === null
    ? `no gain over a baseline of ${percent(baseline)}: a comparison needs more ${domainNamed(domain).cluster}s or trials`
    : `a gain of about ${Math.round(gain * 100)} points over a baseline of ${percent(baseline)}, with 80% power`;
}
