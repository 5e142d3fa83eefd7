import { shortHash } from "@tauloop/core";
import { blocksToHtml, escapeHtml } from "@tauloop/render";
import type { Experiment } from "../experiments.ts";
import { PAGES_FOLDER } from "../output.ts";
import { detailBlocks } from "../summary/detail-blocks.ts";
import { noticeBlocks, resultBlocks } from "../summary/result-blocks.ts";
import { badges } from "./badges.ts";
import { layout } from "./layout.ts";

export const pageOf = ({ name }: Experiment): string => `${PAGES_FOLDER}/${name}.html`;

export function experimentPage(site: string, experiment: Experiment): string {
  const { name, title } = experiment;
  const body = `<div class="hero"><p class="eyebrow">Experiment ${escapeHtml(name)}</p><h1>${escapeHtml(title)}</h1>${badges(experiment)}</div>
${experiment.status === "planned" ? plannedBody(experiment) : approvedBody(experiment)}`;
  return layout({ site, title, top: "../", current: "Experiments", body });
}

function plannedBody({ questionHtml }: Experiment): string {
  return `<div class="prose"><h2>Question</h2>${questionHtml}</div>
<p class="empty">This experiment is planned. It has no score, and its results will appear once they have been reviewed.</p>`;
}

function approvedBody({ html, results, approval }: Extract<Experiment, { status: "approved" }>): string {
  const { reviewer, approvedAt, contentHash } = approval;
  return `${blocksToHtml(noticeBlocks(results))}
<div class="prose">${html.opening}</div>
${blocksToHtml(resultBlocks(results))}
<div class="prose">${html.rest}</div>
${blocksToHtml(detailBlocks(results))}
<p class="approval">Approved by <b>${escapeHtml(reviewer)}</b> on ${escapeHtml(approvedAt.slice(0, 10))}, for content <code>${escapeHtml(shortHash(contentHash))}</code>. <a href="../method.html">How to read these figures</a>.</p>`;
}
