import type { Patterns, RecurringPattern, RunPair } from "@tauloop/analysis";
import { count, runAndGrading, someOf } from "@tauloop/core";
import {
  type Annotation,
  BASIS_NAMES,
  type CauseCounts,
  describeCause,
  type Pattern,
  type SuggestionCounts,
} from "@tauloop/diagnosis";
import { type Cause, PARTIES } from "@tauloop/domains";
import {
  amount,
  type Block,
  blocksOf,
  type Column,
  describeCoverage,
  heading,
  list,
  muted,
  passage,
  points,
  section,
  sharedLabelBlocks,
  tableOf,
  text,
  warning,
} from "@tauloop/render";

const BRIEF_PATTERNS = 5;
const FIXES_SHOWN = 3;
const CAVEAT =
  "Causes are found automatically, mostly from the message text, and can be wrong until a person has checked them.";

const WHO_AND_WHAT: Column<Pick<Pattern, "party" | "pattern">>[] = [
  ["Caused by", ({ party }) => PARTIES[party]],
  ["Pattern", ({ pattern }) => pattern],
];

/** `the agent chooses the wrong variant`. */
export const describePattern = ({ party, pattern }: Pick<Pattern, "party" | "pattern">): string =>
  party === "uncertain" ? `${party}: ${pattern}` : `${PARTIES[party]} ${pattern}`;

/** One episode's cause, the steps that led from it to the failure, and who accepted or corrected it. */
export function chainBlocks(cause: Cause, traced: Cause | null, annotations: Annotation[]): Block[] {
  const { step, basis, chain, wouldDecide, ruledBy } = cause;
  const source = ruledBy ? `according to ${ruledBy}` : `suggested from ${BASIS_NAMES[basis]}`;
  return blocksOf(
    text(`Cause${step === null ? "" : `, at step ${step}`}: ${describePattern(cause)} (${source})`, "strong"),
    list(chain.map((link) => (link.step === null ? link.note : `Step ${link.step}: ${link.note}`))),
    wouldDecide && text(`To decide: ${wouldDecide}`),
    traced &&
      cause.kind === "ruled" &&
      muted(`tauloop had suggested ${describeCause(traced)}. ${traced.message}`),
    annotations.map(({ author, cause: said }) => {
      if (!said) return [];
      return said.step === traced?.step && said.party === traced.party
        ? muted(`Accepted by ${author}.`)
        : warning(`Corrected by ${author} to ${describeCause(said)}.`);
    }),
  );
}

/** `patterns` is a table of them, and `note` explains it. */
export function causeSection({ parties }: CauseCounts, patterns: Block, note: string): Block[] {
  if (parties.length === 0) return [];
  const counts = parties.map(({ party, episodes }) => `${PARTIES[party]} (${amount(episodes)})`);
  return section("Causes", text(`Who caused the failures: ${counts.join(", ")}.`), patterns, muted(note));
}

export function causeCountBlocks(causes: CauseCounts, brief: boolean): Block[] {
  const shown = brief ? causes.patterns.slice(0, BRIEF_PATTERNS) : causes.patterns;
  const rest = causes.patterns.length - shown.length;
  const counts = tableOf(shown, [...WHO_AND_WHAT, ["Failed episodes", ({ episodes }) => amount(episodes)]]);
  return causeSection(causes, counts, `${rest > 0 ? `And ${count(rest, "more cause")}. ` : ""}${CAVEAT}`);
}

/** With several `runs`, each has a column. */
export function patternTable(patterns: RecurringPattern[], runs: string[]): Block {
  const columnOf = (run: string): Column<RecurringPattern> => [
    runs.length > 1 ? run : "Episodes (gain if fixed)",
    (row) => {
      const own = row.runs.find((one) => one.run === run);
      return own ? `${amount(own.episodes)} (${points(own.mostGain)})` : "";
    },
  ];
  return tableOf(patterns, [...WHO_AND_WHAT, ["Tasks", ({ tasks }) => amount(tasks)], ...runs.map(columnOf)]);
}

export const GAIN_NOTE = `The gain in brackets is the most that fixing a pattern could add to pass^1, in points. ${CAVEAT}`;

export function patternBlocks({ runs, patterns, commonFailures }: Patterns): Block[] {
  const ids = runs.map(({ id }) => id);
  const manyDomains = new Set(runs.map(({ domain }) => domain)).size > 1;
  const recurring = patterns.filter(({ episodes }) => episodes > 1).slice(0, 3);
  const describeExample = ({ run, taskId, trial, step, message }: RecurringPattern["examples"][number]) =>
    `${run} ${taskId} ${trial}${step === null ? "" : `, step ${step}`}: ${message}`;
  return blocksOf(
    patterns[0] && text(`The most common cause: ${describePattern(patterns[0])}.`, "strong"),
    sharedLabelBlocks(runs.map(({ id, labels }) => ({ name: id, labels }))),
    list(runs.map(({ id, coverage }) => `${id}: ${describeCoverage(coverage)}`)),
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
        "Read these tasks before changing the agent for them: the scenario or the reference actions may be wrong.",
      ),
    ],
    section(
      "Examples",
      recurring.map((row) => [text(describePattern(row), "strong"), list(row.examples.map(describeExample))]),
    ),
  );
}

/** An analyst's answers by pattern, each with the fixes that it proposed for the first few episodes. */
export function suggestedBlocks({ model, episodes, patterns }: SuggestionCounts): Block[] {
  return blocksOf(
    text(`What ${model} suggests for ${count(episodes, "episode")} (generated text, not counted above):`),
    patterns.map(({ party, category, episodes: members }) => {
      const tasks = [...new Set(members.map(({ taskId }) => taskId))];
      const fixes = [...new Set(members.map(({ fix, hypothesis }) => fix ?? hypothesis))];
      return passage(
        "generated",
        `${count(members.length, "episode")} attributed to ${PARTIES[party]}: ${category} (on task ${someOf(tasks)})`,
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
    return [muted(`Run \`tauloop diagnose ${runs}\` first to see which failure patterns changed.`)];
  if (mended.length + brought.length === 0) return [];
  return section(
    `Patterns that changed in ${candidate}`,
    tableOf(mended.concat(brought), [
      ["Change", (row) => (mended.includes(row) ? "fewer" : "more")],
      ...WHO_AND_WHAT,
      ["Before", (row) => `${amount(row.baseline)} of ${amount(graded.baseline)}`],
      ["After", (row) => `${amount(row.candidate)} of ${amount(graded.candidate)}`],
      ["On tasks", (row) => someOf(row.tasks)],
    ]),
    muted(
      `These are counts of failed episodes out of those graded. They are not tested for significance, and can change by chance. ${CAVEAT}`,
    ),
  );
}
