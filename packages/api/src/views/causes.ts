import type { PatternChange, Patterns, RecurringPattern, RunPair } from "@tauloop/analysis";
import { count, runAndGrading, someOf } from "@tauloop/core";
import {
  type Annotation,
  type CauseCounts,
  describeCause,
  type Pattern,
  type SuggestionCounts,
} from "@tauloop/diagnosis";
import { type Cause, PARTIES } from "@tauloop/domains";
import {
  amount,
  BASIS_NAMES,
  type Block,
  blocksOf,
  type Column,
  heading,
  labelBlocks,
  list,
  muted,
  passage,
  points,
  section,
  table,
  tableOf,
  text,
  warning,
} from "@tauloop/render";

const BRIEF_PATTERNS = 5;
const FIXES_SHOWN = 3;
const CAVEAT =
  "Unless a person has ruled on it, a cause is a program's suggestion, mostly from a reading of the text, and can be wrong.";

const WHO_AND_WHAT: Column<Pick<Pattern, "party" | "pattern">>[] = [
  ["Party", ({ party }) => PARTIES[party]],
  ["Pattern", ({ pattern }) => pattern],
];

/** One episode's cause, its chain, and what people make of the traced one. */
export function chainBlocks(cause: Cause, traced: Cause | null, annotations: Annotation[]): Block[] {
  const { step, party, pattern, basis, chain, wouldDecide, ruledBy } = cause;
  const who = party === "uncertain" ? `${party}: ${pattern}` : `${PARTIES[party]} ${pattern}`;
  const source = ruledBy ? `ruled by ${ruledBy}` : `suggested; rests on ${BASIS_NAMES[basis]}`;
  return blocksOf(
    text(`Cause${step === null ? "" : `, at step ${step}`}: ${who} (${source})`, "strong"),
    list(chain.map((link) => (link.step === null ? link.note : `[${link.step}] ${link.note}`))),
    wouldDecide && text(`To decide: ${wouldDecide}`),
    traced &&
      cause.kind === "ruled" &&
      muted(`The trace suggested ${describeCause(traced)}. ${traced.message}`),
    annotations.map(({ author, cause: said }) => {
      if (!said) return [];
      return said.step === traced?.step && said.party === traced.party
        ? muted(`Accepted by ${author}.`)
        : warning(`Corrected by ${author} to ${describeCause(said)}.`);
    }),
  );
}

export function partyWords({ parties }: CauseCounts): string {
  return `Failures by party: ${parties.map(({ party, episodes }) => `${PARTIES[party]} ${amount(episodes)}`).join(", ")}.`;
}

export function causeCountBlocks(run: string, causes: CauseCounts, brief: boolean): Block[] {
  const { patterns, untraced } = causes;
  const shown = brief ? patterns.slice(0, BRIEF_PATTERNS) : patterns;
  const rest = patterns.length - shown.length;
  return blocksOf(
    patterns.length > 0 && [
      heading("Causes"),
      text(partyWords(causes)),
      table(
        ["Party", "Cause", "Failed episodes"],
        shown.map(({ party, pattern, episodes }) => [PARTIES[party], pattern, amount(episodes)]),
      ),
      muted(`${rest > 0 ? `And ${count(rest, "more cause")}. ` : ""}${CAVEAT}`),
    ],
    untraced > 0 &&
      muted(`\`tauloop diagnose ${run}\` traces the ${count(untraced, "failure")} with no cause yet.`),
  );
}

/** With several `runs`, each has a column. */
export function patternTable(patterns: RecurringPattern[], runs: string[]): Block {
  const columnOf = (run: string): Column<RecurringPattern> => [
    runs.length > 1 ? run : "Episodes (most gain)",
    (row) => {
      const own = row.runs.find((one) => one.run === run);
      return own ? `${amount(own.episodes)} (${points(own.mostGain)})` : "";
    },
  ];
  return tableOf(patterns, [...WHO_AND_WHAT, ["Tasks", ({ tasks }) => amount(tasks)], ...runs.map(columnOf)]);
}

export const GAIN_NOTE = `In brackets are the points of pass^1 that mending a pattern could gain at most. ${CAVEAT}`;

export function patternBlocks({ runs, patterns, commonFailures }: Patterns): Block[] {
  const ids = runs.map(({ id }) => id);
  const manyDomains = new Set(runs.map(({ domain }) => domain)).size > 1;
  const recurring = patterns.filter(({ episodes }) => episodes > 1).slice(0, 10);
  const describeExample = ({ run, taskId, trial, step, message }: RecurringPattern["examples"][number]) =>
    `${run} ${taskId} ${trial}${step === null ? "" : `, step ${step}`}: ${message}`;
  return blocksOf(
    runs.map(({ id, labels }) => labelBlocks(labels, id)),
    list(
      runs.map(
        ({ id, coverage: { passed, failed, planned } }) =>
          `${id}: ${amount(failed)} failed and ${amount(passed)} passed, of ${amount(planned)} planned`,
      ),
    ),
    patterns.length > 0
      ? section("Patterns", patternTable(patterns, ids), muted(GAIN_NOTE))
      : text("No episode failed."),
    commonFailures.length > 0 && [
      heading("Tasks that every agent fails the same way"),
      tableOf(commonFailures, [
        ["Task", ({ domain, taskId }) => (manyDomains ? `${domain} ${taskId}` : taskId)],
        ...WHO_AND_WHAT,
        ["Runs that graded it", (row) => `${row.runs.length} of ${runs.length}`],
      ]),
      muted(
        "Read these tasks before mending an agent for them: the scenario or the reference may be at fault.",
      ),
    ],
    section(
      "Examples",
      recurring.map(({ party, pattern, examples }) => [
        text(`${PARTIES[party]}: ${pattern}`, "strong"),
        list(examples.map(describeExample)),
      ]),
    ),
  );
}

/** An analyst's answers by pattern, each with the fixes that it proposed for the first few episodes. */
export function suggestedBlocks({ model, episodes, patterns }: SuggestionCounts): Block[] {
  return blocksOf(
    text(`Counted apart: what ${model} suggests for ${count(episodes, "episode")}. It is generated text.`),
    patterns.map(({ party, category, episodes: members }) => {
      const tasks = [...new Set(members.map(({ taskId }) => taskId))];
      const fixes = [...new Set(members.map(({ fix, hypothesis }) => fix ?? hypothesis))];
      return passage(
        "generated",
        `${count(members.length, "episode")} put on ${PARTIES[party]}: ${category} (on task ${someOf(tasks)})`,
        fixes.slice(0, FIXES_SHOWN).join("\n"),
      );
    }),
  );
}

export function patternChangeBlocks({ baseline, candidate, patterns }: RunPair): Block[] {
  if (!patterns) return [];
  const { mended, brought, graded, untraced } = patterns;
  const runs = [baseline, candidate].map((name) => runAndGrading(name).id).join(" ");
  if (untraced > 0)
    return [muted(`After \`tauloop diagnose ${runs}\`, this shows which patterns of failure changed.`)];
  if (mended.length + brought.length === 0) return [];
  // The candidate changes only the agent, so it takes no credit or blame for another party's failures.
  const changeOf = (row: PatternChange): string => {
    if (row.party === "agent") return mended.includes(row) ? "Mended" : "Brought";
    return mended.includes(row) ? "Rarer" : "Commoner";
  };
  return section(
    `Patterns that changed in ${candidate}`,
    tableOf(mended.concat(brought), [
      ["", changeOf],
      ...WHO_AND_WHAT,
      ["Before", (row) => `${amount(row.baseline)} of ${amount(graded.baseline)}`],
      ["After", (row) => `${amount(row.candidate)} of ${amount(graded.candidate)}`],
      ["On tasks", (row) => someOf(row.tasks)],
    ]),
    muted(
      `Failed episodes, of those graded. These counts are no test, and chance alone moves them. ${CAVEAT}`,
    ),
  );
}
