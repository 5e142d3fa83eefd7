/** The table of operations. Each name is a command and a method of the library, and each file declares one operation. */
import type { ResultsOf } from "./library.ts";

const SETUP = {
  init: () => import("./setup/init.ts"),
  setup: () => import("./setup/setup.ts"),
  doctor: () => import("./setup/doctor.ts"),
  "domain new": () => import("./domains/new.ts"),
  "tasks list": () => import("./tasks/list.ts"),
  "tasks audit": () => import("./tasks/audit.ts"),
  "tasks mint": () => import("./tasks/mint.ts"),
};

const RUNS = {
  plan: () => import("./runs/plan.ts"),
  run: () => import("./runs/run.ts"),
  resume: () => import("./runs/resume.ts"),
  grade: () => import("./runs/grade.ts"),
  env: () => import("./env/env.ts"),
  ping: () => import("./runs/ping.ts"),
};

const RESULTS = {
  runs: () => import("./results/runs.ts"),
  report: () => import("./results/report.ts"),
  show: () => import("./results/show.ts"),
  compare: () => import("./results/compare.ts"),
  table: () => import("./results/table.ts"),
  agreement: () => import("./results/agreement.ts"),
  "judge check": () => import("./results/judge-check.ts"),
  tag: () => import("./housekeeping/tag.ts"),
  rename: () => import("./housekeeping/rename.ts"),
  remove: () => import("./housekeeping/remove.ts"),
  import: () => import("./exchange/import.ts"),
  export: () => import("./exchange/export.ts"),
  bundle: () => import("./exchange/bundle.ts"),
  verify: () => import("./exchange/verify.ts"),
};

const DIAGNOSIS = {
  diagnose: () => import("./diagnosis/diagnose.ts"),
  annotate: () => import("./annotations/annotate.ts"),
  fork: () => import("./diagnosis/fork.ts"),
  taxonomy: () => import("./diagnosis/taxonomy.ts"),
};

const CANDIDATES = {
  "candidate new": () => import("./candidates/new.ts"),
  "candidate show": () => import("./candidates/show.ts"),
  "candidate diff": () => import("./candidates/diff.ts"),
  "candidate screen": () => import("./candidates/screen.ts"),
  "candidate export": () => import("./candidates/export.ts"),
  optimize: () => import("./candidates/optimize.ts"),
};

const PUBLISHING = {
  "summary draft": () => import("./publish/draft.ts"),
  "summary approve": () => import("./publish/approve.ts"),
  "summary withdraw": () => import("./publish/withdraw.ts"),
  "site build": () => import("./publish/site.ts"),
};

/** The command line reaches these through `diagnose`, `fork`, `annotate` and `export`. */
const METHODS_ONLY = {
  episodes: () => import("./results/episodes.ts"),
  patterns: () => import("./diagnosis/patterns.ts"),
  forkFailures: () => import("./diagnosis/fork-failures.ts"),
  "annotations list": () => import("./annotations/list.ts"),
  "annotations export": () => import("./annotations/export.ts"),
  "annotations import": () => import("./annotations/import.ts"),
};

export const OPERATIONS = {
  ...SETUP,
  ...RUNS,
  ...RESULTS,
  ...DIAGNOSIS,
  ...CANDIDATES,
  ...PUBLISHING,
  ...METHODS_ONLY,
};

/** What an operation gives, such as `Result<"tasks mint">`. A dry run's preview has `dryRun: true`. */
export type Result<Name extends keyof typeof OPERATIONS> = ResultsOf<typeof OPERATIONS>[Name];

/** The headings of `--help`. */
export const GROUPS = {
  "Set up": SETUP,
  Run: RUNS,
  "Read results": RESULTS,
  "Explain failures": DIAGNOSIS,
  Improve: CANDIDATES,
  Publish: PUBLISHING,
};

/** What `--help` says of the first word of a name that has two. */
export const PARENTS: Record<string, string> = {
  domain: "Start a domain of your own.",
  tasks: "Inspect and extend the task set.",
  judge: "Measure how often a judge is wrong.",
  candidate: "Make, check and compare candidates: an instruction, skills and a scaffold.",
  holdout: "Inspect, replace or retire the held-out tasks.",
  summary: "Draft, approve or withdraw an experiment's summary.",
  site: "Build a static site from approved summaries.",
};
