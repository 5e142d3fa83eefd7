import { buildReport } from "@tauloop/analysis";
import {
  type Config,
  checkName,
  compareIds,
  count,
  type Label,
  Refusal,
  type Run,
  someOf,
} from "@tauloop/core";
import { readDiagnosis } from "@tauloop/diagnosis";
import { withCustomer } from "@tauloop/domains";
import { type OpenBundle, readBundle } from "@tauloop/exchange";
import { checkUse, ledgerHeads, readLanes, recordUse } from "@tauloop/ledger";
import { withKeysByHost } from "@tauloop/models";
import type { Store } from "@tauloop/store";
import { locateClaimed, referenceTo } from "../domains/locate.ts";
import { newNames } from "../housekeeping/stored-runs.ts";
import type { Call } from "../operation.ts";
import type { Scope } from "../scope.ts";
import type { CheckedImport, Imported, ImportOptions } from "./imported.ts";

/** Opens a bundle in which every run can be reported on, and finds each run's domain on this machine. */
export async function openBundle(
  scope: Scope,
  file: string,
  call: Call,
  domain?: string,
): Promise<OpenBundle> {
  const readable = (staged: Store, run: Run): void => {
    for (const { id: grading } of staged.grades.gradings(run.id)) buildReport(staged, run.id, { grading });
    readDiagnosis(staged, run);
  };
  const bundle = await readBundle(scope.path(file), readable, call.defer);
  for (const { id, provenance } of bundle.staged.runs.list()) {
    // A bundle may hold runs of tau2's own domains beside those of a folder.
    const given = provenance.domainSource?.folder === undefined ? undefined : domain;
    const { domainSource } = referenceTo(scope, locateClaimed(scope, provenance, given));
    bundle.staged.rows.amend(id, (stored) => ({ provenance: { ...stored.provenance, domainSource } }));
  }
  return bundle;
}

/** A run's tasks, with their customers found here: the ledger does not take a bundle's word for them. */
export async function tasksHere(scope: Scope, staged: Store, run: Run) {
  const { database } = await scope.catalogue(run.provenance);
  return staged.runs.tasks(run.id).map(({ definition }) => withCustomer(definition, database));
}

/** Adds a bundle's runs as they were, all or none. The ledger is this workspace's own, and is written first. */
export async function restore(
  scope: Scope,
  file: string,
  options: ImportOptions,
  call: Call,
): Promise<CheckedImport> {
  const { workspace, store } = scope;
  const { staged, jobs } = await openBundle(scope, file, call, options.domain);
  if (options.id !== undefined) rename(staged, jobs, options.id);
  else setApart(scope, staged, jobs);
  const runs = staged.runs.list();
  const accounts = new Set(runs.map(({ account }) => account));
  const checkFree = (): void => {
    const taken = [...new Set([...accounts, ...runs.map(({ id }) => id)])].filter((name) =>
      store.isTaken(name),
    );
    if (taken.length === 0) return;
    const fix = "Restore the bundle under another name with --id, or `tauloop rename` the existing run.";
    throw new Refusal("already-exists", { message: `This workspace already has ${someOf(taken)}.`, fix });
  };
  checkFree();

  const { isReserved } = readLanes(workspace);
  const uses = await Promise.all(
    runs.map(async (run) => ({ run, tasks: await tasksHere(scope, staged, run) })),
  );
  const all = uses.flatMap(({ tasks }) => tasks);
  const exposed = [...new Set(all.filter(isReserved).map(({ id }) => id))].sort(compareIds);
  if (exposed.length > 0 && options.expose === undefined) {
    throw new Refusal("reserved-tasks", {
      message: `The bundle holds ${count(exposed.length, "task")} reserved for this workspace's holdout: ${someOf(exposed, 50)}.`,
      fix: "A run is restored whole, so these tasks cannot be left out. Add `--expose REASON` to restore it anyway: the ledger records that, and the tasks can no longer support a generalisation claim. Or restore it in a workspace made by `tauloop init --no-holdout`.",
    });
  }
  checkUse(workspace, all, options.expose);
  for (const { run } of uses.filter(({ tasks }) => tasks.some(isReserved))) {
    // The stored record lacks the labels that only hold for now, such as that of an early stop.
    staged.rows.amend(run.id, ({ provenance }) => ({
      provenance: { ...provenance, labels: [...new Set<Label>([...provenance.labels, "exposed"])] },
    }));
  }

  for (const run of runs) unpairKeys(staged, run);

  const write = () =>
    store.transaction(() => {
      checkFree();
      for (const { run, tasks } of uses) {
        if (run.provenance.labels.includes("rehearsal") && !tasks.some(isReserved)) continue;
        recordUse(workspace, { use: "import", subject: run.id, tasks, reason: options.expose });
      }
      for (const row of staged.rows.of(runs)) store.rows.add(row);
      for (const job of accounts) store.jobs.replace(job, staged.jobs.get(job).arms);
      const heads = ledgerHeads(workspace);
      for (const { id } of runs) store.rows.amend(id, () => ({ ledgerHeads: heads }));
    });
  return { found: describe(staged, file, exposed), write };
}

/** The receiver did not pair the sender's addresses with any key, so each gets a variable of its own to set. */
function unpairKeys(staged: Store, { id, config }: Run): void {
  const unpaired = <Own extends Pick<Config, "providers">>(own: Own | null) =>
    own && { ...own, providers: withKeysByHost(own.providers) };
  staged.rows.amend(id, () => ({ config: unpaired(config) }));
  for (const grading of staged.grades.gradings(id))
    staged.grades.amendGrading(id, { ...grading, config: unpaired(grading.config) });
}

/** Cells that were bundled apart share their experiment's name. The later ones keep theirs, under another. */
function setApart({ store, notice }: Scope, staged: Store, jobs: OpenBundle["jobs"]): void {
  if (staged.runs.ids().some((id) => store.isTaken(id))) return;
  for (const { id } of jobs.filter((job) => store.isTaken(job.id))) {
    const free = store.runs.freeId(id, (name) => store.isTaken(name) || staged.isTaken(name));
    staged.rows.rename(new Map([[id, free]]));
    notice(
      `This workspace already has ${id}, so the bundle's experiment of that name is called ${free} here.`,
    );
  }
}

function rename(staged: Store, [job, ...others]: OpenBundle["jobs"], id: string): void {
  if (!job || others.length > 0) {
    throw new Refusal("invalid-option", {
      message: "--id can rename only one run or experiment, but the bundle holds several.",
      fix: "Leave out --id.",
    });
  }
  const [arm, ...more] = job.arms;
  const lone =
    arm && more.length === 0
      ? new Map([job.id, arm.run].map((name) => [name, checkName(id, "a run")]))
      : undefined;
  staged.rows.rename(lone ?? newNames(staged, job.id, id));
}

/** The first run as any import is described, and the names of all. */
function describe(staged: Store, file: string, exposed: string[]): Imported {
  const runs = staged.runs.list();
  const { run, provenance, coverage } = buildReport(staged, runs[0]?.id ?? "");
  const { agent, user, judge, tasks, trials, labels } = provenance;
  return {
    ...{ run: run.id, files: [file], tasks: tasks.count, trials, coverage, labels },
    ...{ planned: coverage.planned, present: coverage.planned - coverage.pending },
    models: { agent: agent.model, user: user.model, judge: judge.needed ? judge.model : undefined },
    ...{ excluded: [], exposed, droppedFields: [] },
    restored: {
      runs: runs.map(({ id }) => id),
      warnings: [...new Set(runs.flatMap((own) => trustWarnings(staged, own)))],
    },
  };
}

/** Going on with another person's run calls their addresses, and runs their code. */
function trustWarnings(staged: Store, { id, config, candidate }: Run): string[] {
  const configs = [config, ...staged.grades.gradings(id).map((grading) => grading.config)];
  const addresses = configs
    .flatMap((own) => Object.entries(own?.providers ?? {}))
    .flatMap(([name, { baseUrl, apiKeyEnv }]) =>
      baseUrl || apiKeyEnv
        ? `Resuming, forking or grading calls ${baseUrl ?? name} with ${apiKeyEnv ? `the key in ${apiKeyEnv}` : `no key, or ${name}'s if that is ${name}'s own address`}.`
        : [],
    );
  const code = Object.keys(candidate?.files ?? {}).filter((path) => /\.(py|[cm]?[jt]s)$/.test(path));
  return [
    ...addresses,
    ...(code.length > 0
      ? [`Resuming or forking runs the sender's code (${someOf(code)}) with your permissions.`]
      : []),
  ];
}
