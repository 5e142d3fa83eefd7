import { blocksToHtml, facts, heading, text } from "@tauloop/render";
import { LANES_DIAGRAM } from "./lanes.ts";
import { layout } from "./layout.ts";

const SCORING = [
  heading("The benchmark"),
  text(
    "tau2 Retail gives an agent a store's policy and tools, and a second model plays a customer with a request. An episode is one trial of one task. It passes if the database ends in the expected state and, where the task has assertions about what the agent must say, a judge finds them met. tau2's own code runs and grades each episode.",
  ),
  heading("Reading a figure"),
  facts([
    [
      "pass^k",
      "The chance that all k trials of a task pass, averaged over tasks. It measures reliability, and falls as k grows.",
    ],
    [
      "95% interval",
      "Tasks that share a customer are near-copies, so the interval counts customers, not tasks, as independent.",
    ],
    [
      "Coverage",
      "Every planned episode is passed, failed, an execution error, a grading error or pending. Errors are neither zeros nor dropped.",
    ],
    ["Bounds", "The score if every ungraded episode had failed, and if every one had passed."],
    [
      "Doing nothing",
      "A few tasks pass an agent that does nothing. They keep tau2's reward, and charts mark that floor.",
    ],
    [
      "Cost",
      "What providers reported, or else price times tokens. An unknown cost is shown as unknown, never as $0.",
    ],
  ]),
  heading("Comparing two agents"),
  text(
    "Runs are paired by task, and tested by a two-sided permutation test on each customer's difference, with Holm's adjustment for several candidates. A result is inconclusive unless p is at most 0.05, even when every ungraded episode is read against the leader. Inconclusive does not mean equal.",
  ),
  heading("Two lanes"),
  text(
    "An agent tuned on some tasks is expected to do well on them. So a claim that a gain generalises needs customers that development never used, a setup frozen beforehand, and a single look. A ledger records each use of a task before it happens. It cannot exclude that a model saw public tasks in pretraining.",
  ),
];

const LABELLING = [
  heading("Labels"),
  facts([
    ["Development", "Tasks that were open to tuning. The result speaks of those tasks alone."],
    [
      "Held-out",
      "A frozen baseline and candidate, assessed once on untouched tasks. Only this can call a candidate improved.",
    ],
    ["Exposed", "Reserved tasks that somebody had used or seen. No generalisation claim follows."],
    [
      "Judge variant",
      "The judge is not tau2's own GPT-4.1 at temperature 0, and is never taken as equivalent to it.",
    ],
    [
      "Minted tasks",
      "Generated tasks for new customers, verified on the real environment. Never pooled or compared with native ones.",
    ],
    ["Custom agent", "The agent has its own instruction, skills or scaffold."],
    ["Imported", "The episodes were run elsewhere."],
    ["Outcome-selected", "The tasks were chosen by their results, so they support no verdict."],
    ["Rehearsal", "Scripts played every role, to exercise the pipeline. Its figures are no model's score."],
    ["Planned", "A question that has no reviewed result yet."],
  ]),
  heading("Review"),
  text(
    "Charts and tables are drawn from a data file of aggregates, which is checked against its evidence when a reviewer approves the summary. The approval is bound to a hash of the content, so an edited summary leaves the site until it is approved again.",
  ),
];

export function methodPage(site: string): string {
  const body = `<div class="hero"><p class="eyebrow">Method</p><h1>How these results are made</h1>
<p class="lead">What is measured, how sure it is, and what may be concluded from it.</p></div>
<div class="method">${blocksToHtml(SCORING)}\n${LANES_DIAGRAM}\n${blocksToHtml(LABELLING)}</div>`;
  return layout({ site, title: "Method", top: "", current: "Method", body });
}
