import { capitalised, FIGURE_LABELS } from "@tauloop/core";
import { type Fact, facts, heading, text } from "@tauloop/render";
import GithubSlugger from "github-slugger";
import { LANES_DIAGRAM } from "./lanes-diagram.ts";
import { layout, sectionsHtml } from "./layout.ts";

const SCORING = [
  heading("The benchmark"),
  text(
    "A domain, such as tau2's Retail, Airline or Telecom, gives an agent a company's policy and tools, and a second model plays a customer with a request. An episode is one trial of one task. It passes if the database ends in the expected state and, where the task has assertions about what the agent must say, a judge finds them met. In Telecom the customer has tools too, and checks on their phone and line decide. tau2's own code runs and grades each episode. Figures that name no domain are Retail's, and domains are never pooled.",
  ),
  heading("Reading a figure"),
  facts([
    [
      "pass^k",
      "The chance that all k trials of a task pass, averaged over tasks. It measures reliability, and falls as k grows.",
    ],
    [
      "95% interval",
      "Tasks that share a customer are near-copies, so the interval counts customers, not tasks, as independent. Telecom has one customer, so there it counts groups of tasks that share their deciding faults.",
    ],
    [
      "Coverage",
      "Every planned episode is passed, failed, an execution error, a grading error or pending. An error is never scored as zero or silently dropped.",
    ],
    ["Bounds", "The score if every ungraded episode had failed, and if every one had passed."],
    [
      "Doing nothing",
      "A few Retail tasks, and nearly half of Airline's, are passed by an agent that does nothing. They keep tau2's reward, and charts mark the score of doing nothing.",
    ],
    [
      "Cost",
      "What providers reported, or else price times tokens. An unknown cost is shown as unknown, never as $0.",
    ],
  ]),
  heading("Comparing two agents"),
  text(
    "Runs are paired by task, and tested by a two-sided permutation test on each customer's difference, with Holm's adjustment for several candidates. A result is inconclusive unless p is at most 0.05, even if every ungraded episode went against the leading run. Inconclusive does not mean equal.",
  ),
  heading("Development and held-out tasks"),
  text(
    "An agent tuned on some tasks is expected to do well on them. So a claim that a gain generalises needs customers that development never used, a setup frozen beforehand, and a single assessment. A ledger records each use of a task before it happens. It cannot rule out that a model saw public tasks in pretraining.",
  ),
];

/** A label's sentence starts with its name and a colon. */
function labelFact(sentence: string): Fact {
  const [name = "", meaning = ""] = sentence.split(": ");
  return [capitalised(name), `${capitalised(meaning)}.`];
}

const LABELLING = [
  heading("Labels"),
  facts([
    ["Development", "Tasks that were open to tuning. The result applies to those tasks only."],
    [
      "Held-out",
      "A frozen baseline and candidate, assessed once on untouched tasks. Only a held-out result can show that a candidate is improved.",
    ],
    ...Object.values(FIGURE_LABELS).map(labelFact),
    [
      "One of several tries",
      "The same setup was also run on the same tasks, or the same candidate was also assessed, with results that the page does not show. Removed runs count too.",
    ],
    ["Planned", "A question that has no reviewed result yet."],
  ]),
  heading("Review"),
  text(
    "The verdict, charts and tables are drawn from a data file, which is checked against its evidence when a reviewer approves the summary. The highlighted figures in the author's text come from the same file. Any other number there was typed by the author, and no program has checked it. The approval is bound to a hash of the text, data and images, so an edited summary leaves the site until it is approved again.",
  ),
  heading("Checking the arithmetic"),
  text(
    "An author may share each development task's counts of passed, failed and ungraded trials, and its cluster: the tasks that the interval counts as one.",
  ),
  facts([
    [
      "pass^k",
      "For each task with at least k graded trials, C(passed, k) / C(passed + failed, k). Take the mean.",
    ],
    [
      "Difference",
      "For each task graded in both runs, the candidate's pass^1 minus the baseline's. Take the mean.",
    ],
    [
      "p",
      "Sum those differences within each cluster. Of all the ways to sign the sums, p is the share whose total is at least as far from 0 as the observed one.",
    ],
    [
      "95% interval",
      "Add the values 0, 0, 1 and 1 (for a difference, -1 and 1), each as a cluster of its own. With n values in G clusters, it is their mean ± t(0.975, G - 1) × √(G / (G - 1) × Σr²) / n, where r is a cluster's summed deviation from that mean. It is cut to the possible range, and widened to hold the estimate.",
    ],
  ]),
];

export function methodPage(site: string): string {
  const slugger = new GithubSlugger();
  const body = `<div class="hero"><p class="eyebrow">Method</p><h1>How these results are made</h1>
<p class="lead">What is measured, how sure it is, and what may be concluded from it.</p></div>
<div class="method">${sectionsHtml(SCORING, slugger)}\n${LANES_DIAGRAM}\n${sectionsHtml(LABELLING, slugger)}</div>`;
  return layout({ site, title: "Method", top: "", current: "Method", body });
}
