import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { count, describeProblem, type Problem, Refusal } from "@tauloop/core";
import { CATEGORIES, type Catalogue } from "@tauloop/domains";
import { closedHoldouts, readLedger } from "@tauloop/ledger";
import { approveSummary, checkConcerns, type Review, reviewSummary, unaccepted } from "@tauloop/publish";
import { code, text } from "@tauloop/render";
import { argument, described, listOf, option, string } from "../fields.ts";
import { operation } from "../operation.ts";
import { getConsent } from "../perform.ts";
import type { Scope } from "../scope.ts";
import { reviewBlocks } from "../views/approval.ts";
import { sourcesOf } from "./sources.ts";

/** All that would be public of a summary, and what its reviewer must weigh. */
export interface Approval extends Review {
  version: 1;
  /** The concerns that stop the approval until they are accepted. */
  problems: Problem[];
  approved: boolean;
  approvedAt?: string;
}

export default operation({
  summary: "Check a summary, show all that would be public, and record a reviewer's approval.",
  examples: ['summary approve 002-baseline --reviewer "Ada Byron"'],
  arguments: ["name"],
  input: {
    name: argument(string, "the summary's folder in experiments/"),
    reviewer: described(string, {
      value: "who",
      description: "the person who has read it; the name is published",
    }),
    accept: option(
      "id",
      listOf(string),
      "accept a concern that the checks raised, and record that; repeat it for each",
    ),
  },
  async plan(scope, { name, reviewer, accept = [] }, call) {
    const catalogues = await reservedCatalogues(scope);
    const sources = { ...sourcesOf(scope), catalogues, env: scope.env };
    const review = await reviewSummary(sources, name, reviewer);
    const canAsk = typeof call.consent === "function";
    checkConcerns(review.concerns, accept, { mayBeOpen: call.dryRun || canAsk });
    const problems = unaccepted(review.concerns, accept);
    const preview: Approval = { version: 1, ...review, problems, approved: false };
    const execute = async (): Promise<Approval> => {
      const accepted = [...accept];
      for (const { id, file, line, message } of canAsk ? review.concerns : []) {
        if (accepted.includes(id)) continue;
        await getConsent(call, {
          question: `${describeProblem({ file, line, message })}\nAccept this concern, and record that you did?`,
        });
        accepted.push(id);
      }
      await getConsent(call, { question: `Approve this summary for publication, as ${review.reviewer}?` });
      const { approvedAt } = approveSummary(scope.workspace, review, accepted);
      return { ...preview, problems: [], approved: true, approvedAt };
    };
    return { preview, execute };
  },
  preview(approval) {
    const blocks = reviewBlocks(approval, CATEGORIES);
    const open = approval.problems.length;
    const advice = `${count(open, "concern")} must be fixed or accepted. Accept each at the prompt, or with --accept ID.`;
    // A dry run ends as the approval itself would.
    return open > 0 ? { blocks: [...blocks, text(advice, "strong")], exit: "refused" } : blocks;
  },
  view: ({ reviewer, typedFigures, concerns }, { name }) => [
    text(
      `${reviewer} approved ${name}, with ${count(typedFigures.length, "typed number")} and ${count(concerns.length, "accepted concern")}. Any edit voids the approval. To build the site:`,
    ),
    code("tauloop site build --out site"),
  ],
});

/** The domains whose reserved tasks a summary must not give away. */
async function reservedCatalogues(scope: Scope): Promise<Catalogue[]> {
  const catalogues = new Set<Catalogue>();
  for (const holdout of closedHoldouts(readLedger(scope.workspace))) {
    const folder = holdout.domainSource?.folder;
    if (folder !== undefined && !existsSync(resolve(scope.workspace.root, folder))) {
      throw new Refusal("not-found", {
        file: folder,
        message: `This domain's folder is missing, so the summary cannot be checked for leaks of the tasks that holdout "${holdout.id}" has reserved.`,
        fix: `Put the folder back, or add a link to its new location. Or give up the holdout with \`tauloop holdout open --holdout ${holdout.id} --reason WHY\`.`,
      });
    }
    catalogues.add(await scope.catalogue(holdout));
  }
  return [...catalogues];
}
