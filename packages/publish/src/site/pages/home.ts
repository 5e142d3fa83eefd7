import { count } from "@tauloop/core";
import { escapeHtml, percent, points, span } from "@tauloop/render";
import type { Experiment } from "../experiments.ts";
import { isRehearsal } from "../summary/data.ts";
import { graded } from "../summary/wording.ts";
import { badges } from "./badges.ts";
import { pageOf } from "./experiment.ts";
import { LANES_DIAGRAM } from "./lanes.ts";
import { layout } from "./layout.ts";

const QUESTIONS = [
  ["How reliable is an agent?", "Whether it completes a customer's request every time, and what that costs."],
  ["Why does it fail?", "A wrong choice, a misread policy, a misused tool, or a fault of the test itself."],
  ["Does a fix generalise?", "Whether a gain found in development survives on tasks that nobody tuned for."],
];

const VERDICTS = {
  higher: "Higher on these tasks",
  lower: "Lower on these tasks",
  improved: "Improved",
  worse: "Worse",
  inconclusive: "Inconclusive",
  none: "No verdict",
};

export function homePage(site: string, experiments: Experiment[]): string {
  const cards =
    experiments.map(card).join("\n") || '<p class="muted">No experiment has been published yet.</p>';
  const body = `<div class="hero"><p class="eyebrow">Research notes</p><h1>${escapeHtml(site)}</h1>
<p class="lead">In tau2 Retail, an agent serves a simulated customer by calling tools under a store's policy. These experiments measure how well it does. Every figure comes with its models, its coverage and its uncertainty.</p></div>
<h2>Research questions</h2>
<ol class="questions">${QUESTIONS.map(([question, detail]) => `<li><h3>${question}</h3><p>${detail}</p></li>`).join("")}</ol>
<h2>Experiments</h2>
${cards}
<h2>Two lanes</h2>
<p class="lead">Agents are tuned on one set of customers and judged on another. <a href="method.html">Read the method</a>.</p>
${LANES_DIAGRAM}`;
  return layout({ site, top: "", current: "Experiments", body });
}

function card(experiment: Experiment): string {
  const [value, ...notes] = headline(experiment);
  const figure = value ? `<b>${escapeHtml(value)}</b>` : "";
  return `<article class="card"><div>${badges(experiment)}
<h3><a href="${pageOf(experiment)}">${escapeHtml(experiment.title)}</a></h3>
<div class="prose">${experiment.questionHtml}</div></div>
<p class="headline">${figure}${notes.map((note) => `<span>${escapeHtml(note)}</span>`).join("")}</p></article>`;
}

/** A figure and its identity. A planned experiment and a rehearsal have no figure. */
function headline(experiment: Experiment): string[] {
  if (experiment.status === "planned") return ["", "Not run yet. No score."];
  if (isRehearsal(experiment.results)) return ["", "Scripted models. Not a model's score."];
  const { arms, contrasts } = experiment.results;
  const [[arm], [contrast]] = [arms, contrasts];
  const models = [...new Set(arms.map(({ agent }) => agent.model ?? "unknown model"))].join(", ");
  if (contrasts.length > 1)
    return [count(arms.length, "run"), `compared on ${count(arm.tasks.count, "task")}`, models];
  if (contrast) {
    const { verdict, difference, interval } = contrast;
    return [
      VERDICTS[verdict],
      `${points(difference)} points of pass^1`,
      `95% interval ${span(interval, points)}`,
      models,
      ...arms.map((one) => `${one.name}: ${graded(one)}`),
    ];
  }
  const [score] = arm.passHatK;
  return [
    percent(score?.estimate ?? null),
    `pass^1 on ${count(arm.tasks.count, "task")}`,
    `95% interval ${span(score?.interval)}`,
    models,
    graded(arm),
  ];
}
