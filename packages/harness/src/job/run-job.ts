import { type Caps, canonicalJson, ORIGINAL_GRADING, type Run, type Stop, type Task } from "@tauloop/core";
import {
  asRecorded,
  Gateway,
  type GatewayOptions,
  type ModelSettings,
  type ServedBefore,
} from "@tauloop/models";
import type { Store } from "@tauloop/store";
import type { Context } from "../context.ts";
import { ordinaryPrompt } from "../preflight/estimate.ts";
import { startRehearsal } from "../rehearsal/server.ts";
import { recordedIn, usesRehearsal, withRecordedDefaults } from "../roles.ts";
import { Driver, type Progress } from "./driver.ts";

/** Whoever is watching a job, and may interrupt it. */
export interface Watcher {
  /** Stops the job once the calls in flight are answered and saved. It can be resumed. */
  signal?: AbortSignal;
  /** The job is claimed, and is about to make its first call. */
  onStart?: (job: { id: string; runs: string[] }) => void;
  onProgress?: (progress: Progress) => void;
  onWarning?: (message: string) => void;
}

/** Caps, and the models that are called under them. An arm's own agent and user take the place of those in `settings`. */
export interface BudgetSpec {
  /** The name under which the journal files its calls, and by which a run says who pays for it. */
  account: string;
  settings: ModelSettings;
  /** The models and hosts to expect; by default, all that have served it so far. */
  served?: ServedBefore;
  /** The caps in `settings` that the user has just changed. They are put on the record. */
  changedCaps?: Caps;
  /** The config file changed them, and no flag did. */
  byConfig?: boolean;
}

/**
 * Picks a job's next episodes or calls from its results so far. A resumed job runs its schedule again from the start.
 * Stored episodes and replies are read back for free, so a schedule that depends on them alone makes the same choices.
 */
export type Schedule<Outcome = void> = (driver: Driver) => Promise<Outcome>;

/** All that is needed to start a job, or to go on with it. */
export interface JobPlan<Outcome = void> {
  context: Context;
  /** No other process may work on it meanwhile. */
  id: string;
  /** One, except that an assessment gives each arm a share of its own. */
  budgets: [BudgetSpec, ...BudgetSpec[]];
  /** Handed to the rehearsal provider, if a role uses it. */
  tasks: readonly Task[];
  schedule: Schedule<Outcome>;
  /** The runs, or the search, on whose record this counts as a resume. */
  resumes?: readonly string[];
  /** At most how many episodes the schedule may still pick, for progress. */
  episodesAhead?: () => number;
  /** Stop when a model that is not expected answers. Its reply is kept, and never replayed. */
  pauseOnModelChange?: boolean;
}

export interface JobEnd<Outcome = void> {
  id: string;
  outcome: Outcome;
  /** Why it has not finished. */
  stopped: Stop | undefined;
}

const TICK_MS = 250;

/** The plainest schedule: every episode of every arm. */
export const everyEpisode: Schedule = (driver) => driver.execute(driver.arms);

/** Claims a job, opens the way to its models with what is left of its budget, and follows its schedule. */
export async function driveJob<Outcome>(
  plan: JobPlan<Outcome>,
  watcher: Watcher = {},
): Promise<JobEnd<Outcome>> {
  const { context, id: job, budgets, tasks, schedule, episodesAhead, pauseOnModelChange } = plan;
  const { store, catalogue, env } = context;
  const { signal, onStart, onProgress, onWarning } = watcher;
  const cleanups: (() => unknown)[] = [store.lock(job)];
  try {
    recordChanges(plan);
    const arms = store.jobs.runsOf(job);
    const routed = budgets.map((budget) => ({ ...budget, ...routing(store, budget, arms) }));
    const scripted = routed.some(
      ({ settings, armOverrides }) =>
        usesRehearsal(settings) ||
        armOverrides.some(({ role }) => usesRehearsal({ ...settings, roles: { agent: role } })),
    );
    const rehearsal = scripted ? await startRehearsal({ tasks, database: catalogue.database }) : undefined;
    cleanups.push(() => rehearsal?.close());

    const concurrency = budgets.reduce((sum, { settings }) => sum + settings.limits.concurrency, 0);
    const driver = new Driver(context, job, concurrency);
    for (const { account, settings, served, armOverrides } of routed) {
      const gateway = new Gateway({
        settings,
        served,
        armOverrides,
        env,
        pauseOnModelChange,
        onWarning,
        journal: store.calls.journal(account),
        spent: store.calls.spent(account),
        rehearsalUrl: rehearsal?.url,
        ordinaryPrompt: ordinaryPrompt(catalogue.database.domain),
        onStop: (stop) => driver.stop(stop),
      });
      cleanups.push(() => gateway.close());
      driver.payWith(account, gateway);
    }
    const writeOrStop = (write: () => void): void => {
      try {
        write();
      } catch (error) {
        driver.stopOn(error);
      }
    };

    const interrupt = (): void => driver.stop({ cause: "interrupted", message: "Interrupted." });
    if (signal?.aborted) interrupt();
    signal?.addEventListener("abort", interrupt);
    cleanups.push(() => signal?.removeEventListener("abort", interrupt));

    const clocks = budgets.map(({ account }) => store.calls.startClock(account));
    const tick = (): void => {
      for (const recordTime of clocks) writeOrStop(recordTime);
      const { progress } = driver;
      onProgress?.({ ...progress, planned: progress.planned + (episodesAhead?.() ?? 0) });
    };
    // A throw within a timer would end the caller's process. It ends the job instead, and is thrown from here.
    const faults: unknown[] = [];
    const ticking = setInterval(() => {
      try {
        tick();
      } catch (error) {
        faults.push(error);
        interrupt();
      }
    }, TICK_MS);
    cleanups.push(() => clearInterval(ticking));

    onStart?.({ id: job, runs: arms.map(({ id }) => id) });
    const outcome = await schedule(driver);
    const stop = driver.stopped;
    for (const { account } of budgets) {
      if (stop) writeOrStop(() => store.runs.addEvent(account, { type: "stopped", stop }));
    }
    if (faults.length > 0) throw faults[0];
    tick();
    return { id: job, outcome, stopped: stop };
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}

function recordChanges({ context: { store }, resumes = [], budgets }: JobPlan<unknown>): void {
  store.transaction(() => {
    for (const id of resumes) store.runs.addEvent(id, { type: "resumed" });
    for (const { account, changedCaps: caps = {}, byConfig } of budgets) {
      if (Object.keys(caps).length > 0)
        store.runs.addEvent(account, { type: "caps-changed", caps, byConfig });
    }
  });
}

/**
 * Which model each arm of a budget calls for each role, and which have served it so far. The judge must stay the same
 * across a job, and an agent or a user across the arms that ask for it.
 */
function routing(
  store: Store,
  { account, settings: given, served }: BudgetSpec,
  arms: Run[],
): Required<Pick<GatewayOptions, "settings" | "served" | "armOverrides">> {
  const { calls } = store;
  const paid = arms.filter((run) => run.account === account && given.roles.agent);
  const settings = paid[0] ? withRecordedDefaults(given, recordedIn(store, paid[0])) : given;
  const routes = (["agent", "user"] as const).flatMap((name) => {
    const roleIn = ({ config, provenance }: Run) =>
      config && asRecorded(config.roles[name], config.providers, provenance[name]);
    const asked = (run: Run): string => canonicalJson(roleIn(run));
    return [...new Set(paid.map(asked))].flatMap((key) => {
      const runs = paid.filter((run) => asked(run) === key);
      const role = runs[0] && roleIn(runs[0]);
      const before = runs
        .flatMap(({ id }) => calls.usage({ run: id, grading: ORIGINAL_GRADING }))
        .flatMap((usage) => (usage.role === name ? usage.served : []));
      const shared = key === canonicalJson(settings.roles[name]);
      return role ? { name, role, runs: runs.map(({ id }) => id), served: before, shared } : [];
    });
  });
  const armOverrides = routes.filter(({ shared }) => !shared);
  const servedTo = (role: string) => routes.find(({ name, shared }) => shared && name === role)?.served ?? [];
  return {
    settings,
    served: served ?? {
      ...Object.fromEntries(calls.usage({ account }).map((usage) => [usage.role, usage.served])),
      agent: servedTo("agent"),
      ...(armOverrides.some(({ name }) => name === "user") && { user: servedTo("user") }),
    },
    armOverrides,
  };
}
