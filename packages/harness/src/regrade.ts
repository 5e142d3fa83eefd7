import {
  type Caps,
  canonicalJson,
  checkName,
  type Grading,
  ORIGINAL_GRADING,
  Refusal,
  type Run,
  type Task,
} from "@tauloop/core";
import { asRecorded, checkModels, describeRole, type ModelSettings } from "@tauloop/models";
import type { Context } from "./context.ts";
import { newGrading } from "./create-run.ts";
import { dataDrift, tau2Drift } from "./drift.ts";
import type { ConfigSource } from "./preflight/config-file.ts";
import { preflightRoles } from "./preflight/preflight.ts";
import { currentLimits, needsJudge } from "./roles.ts";

export interface GradeRequest {
  /** A config file, of which only the judge, its provider and the limits are used. */
  config?: ConfigSource;
  /** The grading to finish, or the name for a new one. */
  grading?: string;
  /** Add a grading even if this judge already has one, to see how far it agrees with itself. */
  again?: boolean;
  caps: Caps;
}

/** Without a judge nothing is called, and this cap is never reached. */
const NO_JUDGE_LIMITS = { maxCalls: 1, concurrency: 16, maxSteps: 200, maxErrors: 10 };

/** Decides which grading `grade` works on: the one that has this judge and evaluator, or a new one. It changes nothing. */
export async function planGrading(context: Context, id: string, request: GradeRequest) {
  const { store, tau2 } = context;
  const run = store.runs.get(id);
  const tasks = store.runs.tasks(id);
  const then = run.provenance.data;
  if (then && then.hash !== tau2.data.hash)
    throw new Refusal("changed", dataDrift(then.hash, tau2.data.hash));

  const gradings = store.grades.gradings(id);
  const named = gradings.find((grading) => grading.id === request.grading);
  const wanted = await wantedGrading(context, run, tasks, request, named ?? gradings[0]);
  const identity = ({ source, judge, build }: Grading): string =>
    canonicalJson([source, judge && { ...judge, notes: [] }, build.hash]);
  const { providers = {}, judge: given, limits = NO_JUDGE_LIMITS } = wanted.config ?? {};
  // A grading that was begun with this very judge keeps the default temperature that it had then.
  const judgeOf = ({ config, judge }: Grading) =>
    given && canonicalJson(given) === canonicalJson(config?.judge ?? null)
      ? asRecorded(given, providers, judge)
      : given;
  const same = (grading: Grading): boolean => {
    const judge = judgeOf(grading);
    return (
      identity(grading) === identity({ ...wanted, judge: judge ? describeRole(judge, providers) : null })
    );
  };
  if (named && (request.again || !same(named))) {
    const drift = named.source === "graded" ? await tau2Drift(context, named) : [];
    const fix = "Name a new grading, or leave --grading out.";
    throw new Refusal("already-exists", [
      ...drift,
      { message: `The grading "${named.id}" already exists, with a different judge or evaluator.`, fix },
    ]);
  }
  const existing = named ?? (request.again || request.grading ? undefined : gradings.findLast(same));
  const taken = (name: string): boolean => gradings.some((grading) => grading.id === name);
  const newId =
    request.grading ?? store.runs.freeId(wanted.judge?.model?.split(/[\\/]/).at(-1) ?? "regraded", taken);
  const grading = existing ?? { ...wanted, id: checkName(newId, "a grading") };

  // Finishing the run's own grading draws on the run's budget. Any other has a budget of its own.
  const account = grading.id === ORIGINAL_GRADING && !request.config ? run.account : `${id}@${grading.id}`;
  const judge = judgeOf(grading);
  const settings: ModelSettings = {
    providers,
    roles: judge ? { judge } : {},
    limits: currentLimits(store, account, limits, request.caps),
  };
  const { problems, warnings } = checkModels(settings, context.env);
  if (problems.length > 0) throw new Refusal("invalid-config", problems);

  const [original] = gradings;
  if (original?.source === "graded" && !existing && original.build.hash !== wanted.build.hash) {
    const drift = (await tau2Drift(context, original)).map(({ message }) => message);
    warnings.push([...drift, "Grades from two builds are never mixed, so this is a new grading."].join(" "));
  }

  const byId = new Map(tasks.map((task) => [task.id, task]));
  // The task of each checkpoint that has no reward under this grading.
  const ungraded = store
    .outcomes(run, grading.id)
    .flatMap(({ ending, reward, taskId }) => (ending && reward === null ? (byId.get(taskId) ?? []) : []));
  return { run, tasks, grading, isNew: !existing, ungraded, account, settings, warnings };
}

/** The judge of the given config, or else of `fallback`, with the evaluator at hand. */
async function wantedGrading(
  context: Context,
  run: Run,
  tasks: Task[],
  request: GradeRequest,
  fallback?: Grading,
): Promise<Grading> {
  const judged = needsJudge(tasks);
  if (request.config) {
    const { config } = await preflightRoles(context.env, request.config, judged ? ["judge"] : []);
    return newGrading(context, "", config, judged ? config.roles.judge : undefined);
  }
  if (judged && !fallback?.config?.judge) {
    throw new Refusal("invalid-config", {
      message: `Tasks of "${run.id}" have assertions, and no judge is configured for it.`,
      fix: "Name a config whose judge to use with --config.",
    });
  }
  return newGrading(context, "", fallback?.config ?? null, fallback?.config?.judge);
}
