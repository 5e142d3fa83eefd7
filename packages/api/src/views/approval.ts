import { describeProblem, shortHash, someOf } from "@tauloop/core";
import {
  conclusionsOf,
  detailBlocks,
  type Explanations,
  MOST_K,
  pathOf,
  plannedBlocks,
  type Results,
  type Review,
  resultBlocks,
  type SummaryData,
  scoresOf,
  verdictBlocks,
} from "@tauloop/publish";
import {
  type Block,
  blocksOf,
  describeCoverage,
  describeFigure,
  dollars,
  listSection,
  muted,
  passage,
  section,
  text,
  warning,
} from "@tauloop/render";

const MOST_NAMES = 2;
/** A number with a unit or decimals is probably a result, and any other is probably a count. */
const MEASURE = /\d[.,]\d|\.\d|[%％$]|cent|p(oin)?t|pp/i;

/** Everything that the site would publish of a summary, followed by what only a person can check. */
export function reviewBlocks(review: Review, explanations: Explanations): Block[] {
  const { name, data, reviewer, contentHash, images, claims, concerns, warnings } = review;
  const prose = passage("aside", "Prose", review.prose);
  const page = blocksOf(
    data.status === "planned"
      ? [prose, plannedBlocks(data.design)]
      : [
          verdictBlocks(data),
          prose,
          resultBlocks(data),
          detailBlocks(data, explanations),
          candidateBlocks(data),
        ],
  );
  const sentences = claims.map(({ line, text }) => `line ${line}: ${text}`);
  return section(
    `Everything that would be published for ${name}`,
    page,
    downloadBlocks(data, page),
    text(
      `With today's date, the page will say: approved by ${reviewer}, for content ${shortHash(contentHash)}.`,
    ),
    listSection("Images to check yourself: tauloop cannot read them", images.map(pathOf)),
    typedBlocks(review),
    listSection("Sentences to check against the verdict", sentences),
    data.status === "reported" && claims.length + review.typedFigures.length > 0 && realBlocks(data),
    section(
      "Concerns",
      concerns.map((concern) => warning(`[${concern.id}] ${describeProblem(concern)}`)),
    ),
    warnings.map((problem) => warning(`Check ${describeProblem(problem)}`)),
  );
}

function candidateBlocks({ shared = [] }: Results): Block[] {
  return shared.flatMap(({ name, candidate }) =>
    Object.entries(candidate?.files ?? {}).map(([path, content]) =>
      passage("aside", `For download: ${path} of ${name}'s candidate`, content),
    ),
  );
}

/** The download is the whole of the data, so the reviewer is also shown each text in it that the page lacks. */
function downloadBlocks(data: SummaryData, page: Block[]): Block[] {
  if (data.status === "planned" || !data.shared) return [];
  const shown = JSON.stringify(page);
  const others = [...new Set(textsIn(data))].filter(
    (one) => !shown.includes(JSON.stringify(one).slice(1, -1)),
  );
  return [passage("aside", "For download: other names and hashes in the data", others.join(", "))];
}

function textsIn(value: unknown): string[] {
  return typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn);
}

/** Lists results apart from counts. Results that match no real figure come first, so that the reviewer sees them. */
function typedBlocks({ typedFigures }: Review): Block[] {
  const measures = typedFigures
    .filter(({ text }) => MEASURE.test(text))
    .sort((a, b) => Math.sign(a.equals.length) - Math.sign(b.equals.length))
    .map(({ line, text, context, equals }) => {
      const match =
        equals.length > 0 ? `has the value of ${someOf(equals, MOST_NAMES)}` : "MATCHES NO FIGURE";
      return `line ${line}: ${text} ${match}, in "${context}"`;
    });
  const counts = typedFigures
    .filter(({ text }) => !MEASURE.test(text))
    .map(({ line, text, context }) => `line ${line}: ${text}, in "${context}"`);
  if (typedFigures.length === 0) return [];
  return [
    ...listSection("Figures that the author typed", measures),
    ...listSection("Counts and other numbers that the author typed", counts),
    muted(
      "Only you can check these. A number that matches a real figure may still describe the wrong thing.",
    ),
  ];
}

function realBlocks(results: Results): Block[] {
  const scores = results.arms.flatMap((arm) => [
    ...scoresOf(arm, results)
      .slice(0, MOST_K)
      .map((figure) => `pass^${figure.k} of ${arm.name}: ${describeFigure(figure)}`),
    `Episodes of ${arm.name}: ${describeCoverage(arm.coverage)}; cost ${dollars(arm.costUsd)}`,
  ]);
  const differences = conclusionsOf(results).map(
    ({ figure, outcome, test }) => `${figure.of}, ${outcome}: ${describeFigure(figure)}; ${test}`,
  );
  return listSection("What the data says", [...scores, ...differences]);
}
