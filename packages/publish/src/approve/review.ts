import { checkName, collecting, type Problem, Refusal, type WorkspacePaths } from "@tauloop/core";
import type { SummarySources } from "../draft/results.ts";
import { titleOf } from "../site/experiments.ts";
import { type Approval, contentHashOf, writeApproval } from "../site/summary/approval.ts";
import { readSummary, type Summary } from "../site/summary/files.ts";
import { type Image, MAX_IMAGE_MEGABYTES, readImage } from "../site/summary/images.ts";
import { fillNames, namesOf, unknownNames, valuesOf } from "../site/summary/named-figures.ts";
import { findSecrets, SECRETS } from "../site/summary/private-text.ts";
import { type Prose, parseProse, referencesIn, wholeOf } from "../site/summary/prose.ts";
import { visibleSource } from "../site/summary/source-text.ts";
import { readClaims } from "./claims.ts";
import { checkConcerns, MOST_PROBLEMS, unaccepted } from "./concerns.ts";
import { type LeakContext, leaksIn } from "./leaks.ts";
import { checkDataIsCurrent } from "./stale-data.ts";
import { typedFigures } from "./typed-figures.ts";
import { typingMistakesIn, unsupportedMarkupIn } from "./typing-mistakes.ts";

const MAX_REVIEWER_LENGTH = 100;

/** All of a summary that would be public, and what its reviewer must weigh. */
export type Review = Awaited<ReturnType<typeof reviewSummary>>;

/** Runs every check and writes nothing. Problems that no reviewer may accept are all reported in one refusal. */
export async function reviewSummary(
  context: SummarySources & LeakContext,
  name: string,
  typedReviewer: string,
) {
  const summary = readSummary(context.workspace, checkName(name, "an experiment"));
  const { data, markdown, proseFile: file } = summary;
  const reviewer = checkReviewer(typedReviewer);
  const [prose, names] = [parseProse(markdown), namesOf(data)];
  const { images, warnings } = imagesOf(summary, prose);
  const leaks = leaksIn(summary, images, context);
  const problems = [...leaks.problems, ...unknownNames(markdown, file, names)];
  await collecting(problems, () => titleOf(prose, file));
  await collecting(problems, () => checkDataIsCurrent(summary, context));

  const read =
    data.status === "reported" ? readClaims(prose.passages, file, data) : { claims: [], concerns: [] };
  const raised = [...leaks.concerns, ...typingMistakesIn(summary, prose.passages, names), ...read.concerns];
  const concerns = [...new Map(raised.map((one) => [one.id, one])).values()].sort(byLine);
  if (problems.length > 0) {
    // A concern quotes its words, which must not repeat a secret.
    const quotable = concerns.filter(({ message }) => findSecrets(message, file, leaks.secrets).length === 0);
    throw new Refusal(
      "not-publishable",
      [...problems.sort(byLine), ...unaccepted(quotable, [])].slice(0, MOST_PROBLEMS),
    );
  }
  return {
    name,
    reviewer,
    contentHash: contentHashOf(summary, images),
    /** Without comments, and with its figures filled in. */
    prose: fillNames(visibleSource(markdown), names)
      .replace(/\n{3,}/g, "\n\n")
      .trim(),
    data,
    /** As the prose links to them. */
    images: images.map(({ target }) => target),
    /** The real figures, by name. */
    figures: valuesOf(names),
    typedFigures: typedFigures(prose.passages, names),
    /** The sentences that weigh a result, to be read against the verdict. */
    claims: read.claims.map(({ line, text }) => ({ line, text: fillNames(text, names) })),
    concerns,
    warnings: [...warnings, ...unsupportedMarkupIn(summary)].sort(byLine).slice(0, MOST_PROBLEMS),
  };
}

/** Binds the content that was reviewed, so that an edit made meanwhile is not approved with it. */
export function approveSummary(
  workspace: WorkspacePaths,
  review: Review,
  ids: readonly string[] = [],
): Approval {
  checkConcerns(review.concerns, ids);
  const { name, reviewer, contentHash, images, concerns } = review;
  const accepted = concerns.map(({ id, kind, message }) => ({ id, kind, message, singly: ids.includes(id) }));
  return writeApproval(workspace, name, {
    reviewer,
    contentHash,
    frontMatterTitle: true,
    ...(images.length > 0 && { images }),
    ...(accepted.length > 0 && { accepted }),
  });
}

const byLine = (a: Problem, b: Problem): number => (a.line ?? 0) - (b.line ?? 0);

/** The images that the page would show, and a warning for each that it cannot. */
function imagesOf(
  { folder, proseFile: file }: Summary,
  prose: Prose,
): { images: Image[]; warnings: Problem[] } {
  const images = new Map<string, Image>();
  const warnings: Problem[] = [];
  let bytes = 0;
  for (const { line, target } of referencesIn(wholeOf(prose)).filter(({ kind }) => kind === "image")) {
    const image = images.get(target) ?? readImage(folder, target);
    if (typeof image === "string") {
      warnings.push({
        file,
        line,
        message: `The image ${target.slice(0, 200)} will not be shown.`,
        fix: image,
      });
      continue;
    }
    images.set(target, image);
    bytes += image.bytes.length;
    if (bytes > MAX_IMAGE_MEGABYTES * 2 ** 20) {
      const message = `The page's images come to more than the limit of ${MAX_IMAGE_MEGABYTES} MB.`;
      throw new Refusal("too-large", { file, line, message, fix: "Use fewer or smaller images." });
    }
  }
  return { images: [...images.values()], warnings };
}

function checkReviewer(typed: string): string {
  const reviewer = typed.trim();
  const usable = reviewer.length > 0 && reviewer.length <= MAX_REVIEWER_LENGTH && !/\p{Cc}/u.test(reviewer);
  if (usable && findSecrets(reviewer, undefined, SECRETS).length === 0) return reviewer;
  throw new Refusal("invalid-option", {
    message: "--reviewer is not a name.",
    fix: `Give the name of the person who reviewed it, in up to ${MAX_REVIEWER_LENGTH} characters.`,
  });
}
