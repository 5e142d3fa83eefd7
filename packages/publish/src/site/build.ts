import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { Refusal, type WorkspacePaths } from "@tauloop/core";
import { type Experiment, type LastCheck, readExperiments } from "./experiments.ts";
import { downloadOf, Links, pageOf, type Site } from "./links.ts";
import { isUsers, writePages } from "./output.ts";
import { experimentPage } from "./pages/experiment.ts";
import { homePage } from "./pages/home.ts";
import { methodPage } from "./pages/method.ts";
import { domainTitle } from "./summary/captions.ts";
import type { Explanations } from "./summary/detail-blocks.ts";
import { findSecrets, SECRETS } from "./summary/private-text.ts";

interface SiteOptions {
  out: string;
  title?: string;
  explanations: Explanations;
  lastCheck?: LastCheck;
}

/** Reads `experiments/` and nothing else. The same summaries give the same bytes. */
export async function buildSite(
  workspace: WorkspacePaths,
  { out, title: given, explanations, lastCheck }: SiteOptions,
) {
  checkFolders(workspace, out);
  // The site's name is the only typed text that no reviewer sees.
  const [secret] = findSecrets(given ?? "", undefined, SECRETS);
  if (secret)
    throw new Refusal("invalid-option", { key: "--title", message: secret.message, fix: secret.fix });
  const { experiments, leftOut } = await readExperiments(workspace, lastCheck);
  const title = given ?? defaultTitle(experiments);
  // The pages are made twice: first without links, to learn what there is to link to.
  const unlinked = filesOf({ title, explanations, link: () => undefined }, experiments);
  const links = new Links(unlinked, leftOut, (path) => isUsers(out, path));
  // These are the pages of an earlier build whose summaries are no longer published.
  const removed = writePages(out, filesOf({ title, explanations, link: links.link }, experiments));
  const published = experiments.map(({ name, title, data }) => ({
    name,
    title,
    status: data.status === "planned" ? data.status : ("approved" as const),
    page: pageOf({ name }),
  }));
  const brokenLinks = experiments.flatMap((experiment) => links.broken(experiment));
  return { version: 1 as const, out, published, leftOut, brokenLinks, removed };
}

/** It names a domain only if every experiment is on that one. */
function defaultTitle(experiments: Experiment[]): string {
  const named = experiments.flatMap(
    ({ data }) => (data.status === "planned" ? data.design : data.arms[0]) ?? [],
  );
  const domains = [...new Set(named.map(domainTitle))];
  return `Tool-using agents on tau2${domains.length === 1 ? ` ${domains[0]}` : ""}`;
}

function filesOf(site: Site, experiments: Experiment[]): Map<string, string> {
  const files = new Map([
    ["index.html", homePage(site, experiments)],
    ["method.html", methodPage(site.title)],
  ]);
  for (const experiment of experiments) {
    const { data } = experiment;
    files.set(pageOf(experiment), experimentPage(site, experiment));
    if (data.status === "reported" && data.shared) files.set(downloadOf(experiment), JSON.stringify(data));
  }
  return files;
}

function checkFolders({ root, experiments, holdout, configs, evidence }: WorkspacePaths, out: string): void {
  if (!existsSync(experiments) && !existsSync(holdout)) {
    throw new Refusal("not-a-workspace", {
      message: "This folder has no experiments/ to build a site from.",
      fix: "Change to a workspace, or make one with `tauloop init`.",
    });
  }
  const within = (inner: string, outer: string): boolean =>
    join(realPath(inner), sep).startsWith(join(realPath(outer), sep));
  const privateFolders = [
    experiments,
    holdout,
    configs,
    evidence,
    join(root, "candidates"),
    join(root, ".git"),
  ];
  if (within(root, out) || privateFolders.some((folder) => within(out, folder) || within(folder, out))) {
    throw new Refusal("invalid-option", {
      message:
        "The site needs a folder of its own: uploading this one would publish drafts or evidence with it.",
      fix: "Use a folder such as --out site.",
    });
  }
}

/** Follows links and settles letter case, as far as the path exists. */
function realPath(path: string): string {
  const full = resolve(path);
  if (existsSync(full) || dirname(full) === full) return realpathSync.native(full);
  return join(realPath(dirname(full)), basename(full));
}
