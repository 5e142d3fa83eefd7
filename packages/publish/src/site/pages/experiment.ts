import { count, shortHash } from "@tauloop/core";
import { escapeHtml } from "@tauloop/render";
import GithubSlugger from "github-slugger";
import type { Experiment } from "../experiments.ts";
import { downloadOf, type Site } from "../links.ts";
import type { Approval } from "../summary/approval.ts";
import { detailBlocks, plannedBlocks } from "../summary/detail-blocks.ts";
import { nameIn } from "../summary/named-figures.ts";
import { wholeOf } from "../summary/prose.ts";
import { resultBlocks, verdictBlocks } from "../summary/result-blocks.ts";
import { badges, layout, sectionsHtml } from "./layout.ts";
import { figureId, proseHtml, type Setting } from "./prose-html.ts";

const KEY = `<p class="prose-key">The author's text. A figure shown <span class="named">like this</span> comes from the data, and links to its source. The author typed any other number.</p>`;

export function experimentPage(site: Site, experiment: Experiment): string {
  const { name, title, data, names, images, approval, prose } = experiment;
  const slugger = new GithubSlugger();
  const setting: Setting = {
    names,
    link: (target) => site.link(experiment, target, "../"),
    image(target) {
      const image = images.find((one) => one.target === target);
      return image && `data:${image.type};base64,${image.bytes.toString("base64")}`;
    },
    idOf: (heading) => slugger.slug(heading),
  };
  const heading = proseHtml(prose.parts.title, setting);
  // The author's headings take their ids first, since the author's links mean those.
  const [opening, rest] = [proseHtml(prose.parts.opening, setting), proseHtml(prose.parts.rest, setting)];
  const authors = (html: string): string => `<div class="prose">${html}</div>`;

  const parts =
    data.status === "planned"
      ? [
          `<p class="empty">This experiment is planned. It has no score, and its results will appear once they have been reviewed.</p>`,
          authors(opening),
          sectionsHtml(plannedBlocks(data.design), slugger),
          authors(rest),
        ]
      : [
          `<section class="verdict">${sectionsHtml(verdictBlocks(data), slugger)}<p class="muted">tauloop wrote this from the data. The author cannot edit it.</p></section>`,
          authors(KEY + opening),
          sectionsHtml(resultBlocks(data), slugger),
          authors(rest),
          sectionsHtml(detailBlocks(data, site.explanations), slugger),
          data.shared
            ? `<p><a class="download" href="../${downloadOf(experiment)}" download>Download ${escapeHtml(name)}.json</a></p>`
            : "",
        ];
  const body = [
    `<div class="hero"><p class="eyebrow">Experiment ${escapeHtml(name)}</p><h1 id="${slugger.slug(title)}">${heading}</h1>${badges(data)}</div>`,
    ...parts,
    sourcesHtml(experiment, slugger),
    approvalHtml(approval),
  ];
  return layout({ site: site.title, title, top: "../", current: "Experiments", body: body.join("\n") });
}

/** Where each named figure of the prose leads. */
function sourcesHtml({ prose, names }: Experiment, slugger: GithubSlugger): string {
  const quoted = wholeOf(prose)
    .flatMap(({ children }) => children ?? [])
    .filter(({ type }) => type === "figure");
  const rows = [...new Set(quoted.map(({ content }) => nameIn(content)))].flatMap((name) => {
    const figure = names.get(name);
    return figure
      ? `<div id="${escapeHtml(figureId(name))}"><dt><b>${escapeHtml(figure.value)}</b> <code>${escapeHtml(name)}</code></dt><dd>${escapeHtml(figure.meaning)}</dd></div>`
      : [];
  });
  if (rows.length === 0) return "";
  return `<h2 id="${slugger.slug("Figures in the text")}">Figures in the text</h2>
<p class="muted">Each comes from the approved data, and was measured as described above.</p>
<dl class="sources">${rows.join("\n")}</dl>`;
}

function approvalHtml({ reviewer, approvedAt, contentHash, accepted = [] }: Approval): string {
  const kinds = [...new Set(accepted.map(({ kind }) => kind))].join(", ");
  const record =
    kinds &&
    ` The reviewer accepted ${count(accepted.length, "concern")} that the checks raised (${escapeHtml(kinds)}).`;
  return `<p class="approval">Approved by <b>${escapeHtml(reviewer)}</b> on ${escapeHtml(approvedAt.slice(0, 10))}, for content <code>${escapeHtml(shortHash(contentHash))}</code>.${record} <a href="../method.html">How to read these figures</a>.</p>`;
}
