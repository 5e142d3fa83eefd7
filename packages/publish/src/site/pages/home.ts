import { capitalised } from "@tauloop/core";
import { escapeHtml, figureWords } from "@tauloop/render";
import type { Experiment } from "../experiments.ts";
import { pageOf, type Site } from "../links.ts";
import { isRehearsal, type SummaryData } from "../summary/data.ts";
import { conclusionsOf, headlineFigures } from "../summary/figures.ts";
import { LANES_DIAGRAM } from "./lanes-diagram.ts";
import { badges, layout } from "./layout.ts";
import { proseHtml } from "./prose-html.ts";

const QUESTIONS = [
  ["How reliable is an agent?", "Whether it completes a customer's request every time, and what that costs."],
  ["Why does it fail?", "A wrong choice, a misread policy, a misused tool, or a fault of the test itself."],
  ["Does a fix generalise?", "Whether a gain found in development survives on tasks that nobody tuned for."],
];

export function homePage(site: Site, experiments: Experiment[]): string {
  const cards =
    experiments.map((experiment) => card(site, experiment)).join("\n") ||
    '<p class="muted">No experiment has been published yet.</p>';
  const body = `<div class="hero"><p class="eyebrow">Research notes</p><h1>${escapeHtml(site.title)}</h1>
<p class="lead">In tau2, an agent serves a simulated customer by calling tools under a company's policy. These experiments measure how well it does. Every figure comes with its models, its coverage and its uncertainty.</p></div>
<h2>Research questions</h2>
<ol class="questions">${QUESTIONS.map(([question, detail]) => `<li><h3>${question}</h3><p>${detail}</p></li>`).join("")}</ol>
<h2>Experiments</h2>
${cards}
<h2>Development and held-out tasks</h2>
<p class="lead">Agents are tuned on one set of customers and judged on another. <a href="method.html">Read the method</a>.</p>
${LANES_DIAGRAM}`;
  return layout({ site: site.title, top: "", current: "Experiments", body });
}

function card(site: Site, experiment: Experiment): string {
  const { title, data, names, prose } = experiment;
  const question = proseHtml(prose.parts.question, {
    names,
    link: (target) => site.link(experiment, target, ""),
    image: () => undefined,
  });
  return `<article class="card"><div>${badges(data)}
<h3><a href="${pageOf(experiment)}">${escapeHtml(title)}</a></h3>
<div class="prose">${question}</div></div>
<div class="headline">${headline(data)}</div></article>`;
}

const lines = (notes: string[]): string => notes.map((note) => `<span>${escapeHtml(note)}</span>`).join(" ");

/** A planned experiment and a rehearsal have no figure. */
function headline(data: SummaryData): string {
  if (data.status === "planned") return lines(["Not run yet. No score."]);
  if (isRehearsal(data)) return lines(["Scripted models. Not a model's score."]);
  const conclusions = conclusionsOf(data);
  const shown = headlineFigures(data).map((figure, index) => {
    const { value, uncertainty, basis, labels } = figureWords(figure);
    const outcome = conclusions[index]?.outcome;
    const what = outcome ? `${figure.of}: ${value} of pass^1` : "pass^1";
    return `<p><b>${escapeHtml(outcome ? capitalised(outcome) : value)}</b> ${lines([what, uncertainty, basis, labels.join(", ")])}</p>`;
  });
  const models = new Set(data.arms.map(({ agent }) => agent.model ?? "unknown model"));
  return shown.join("") + lines([[...models].join(", ")]);
}
