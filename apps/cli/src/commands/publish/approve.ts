import { describeProblem, shortHash } from "@tauloop/core";
import { approveSummary, publicBlocks, reviewSummary } from "@tauloop/publish";
import { code, heading, text } from "@tauloop/render";
import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { type ConsentOptions, command, withConsent } from "../../options.ts";
import { evidenceOf } from "./evidence.ts";

export function registerApprove(parent: Command, cli: Cli): void {
  const description = "Check a summary, show all that would be public, and bind a reviewer's name to it.";
  withConsent(
    command(parent, "approve <name>", description, 'summary approve 002-baseline --reviewer "Ada Byron"'),
  )
    .requiredOption("--reviewer <who>", "the person who has read it; the name is published")
    .action(async (name: string, options: ConsentOptions & { reviewer: string }) => {
      const context = { ...evidenceOf(cli), catalogue: await cli.catalogue(), env: cli.env };
      const review = await reviewSummary(context, name, options.reviewer);
      const { reviewer, contentHash, warnings } = review;
      const blocks = [
        heading(`All that would be public of ${name}`),
        ...publicBlocks(review),
        text(
          `With today's date, the page will say: approved by ${reviewer}, for content ${shortHash(contentHash)}.`,
        ),
        ...warnings.map((warning) => text(`Check ${describeProblem(warning)}`, "warning")),
      ];
      const json = { version: 1, ...review, approved: false };
      if (!(await cli.consent(options, { json, blocks }, `Approve this for publication, as ${reviewer}?`)))
        return;
      const { approvedAt } = approveSummary(cli.workspace, review);
      cli.print({ ...json, approved: true, approvedAt }, [
        text(`${reviewer} approved ${name}. Any edit voids the approval. To build the site:`),
        code("tauloop site build --out site"),
      ]);
    });
}
