import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { canonicalJson, Refusal, type WorkspacePaths, workspaceAt } from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import type { Context } from "@tauloop/harness";
import { closedHoldouts, inspectLedger, recordOpenedTrace } from "@tauloop/ledger";
import { openStore, type Store, storeFile } from "@tauloop/store";
import { resolveEnvironment, Tau2 } from "@tauloop/tau2";
import { openCatalogue, versionOf } from "./domains/catalogue.ts";
import { type InDomain, locate, referenceTo } from "./domains/locate.ts";

export interface OpenOptions {
  /** Where keys and settings such as `TAULOOP_PYTHON` are read. By default, the process's own. */
  env?: Record<string, string | undefined>;
  /** Hears of slow or skipped side work, such as the first setup of Python. */
  onNotice?: (message: string) => void;
}

/** Node's own functions take a file URL for a path, so callers expect that here. */
export const asPath = <T>(given: T | URL): T | string =>
  given instanceof URL ? (given.protocol === "file:" ? fileURLToPath(given) : given.href) : given;

/** One opened workspace, as operations see it. Each resource is opened on first use. */
export class Scope {
  /** The folder that was opened, against which relative paths resolve. */
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
  readonly notice: (message: string) => void;
  readonly #closing = new AbortController();
  readonly #pending = new Set<Promise<unknown>>();
  #store: Store | undefined;
  #storeInode: number | undefined;
  readonly #workers = new Map<string, Promise<Tau2>>();
  readonly #catalogues = new Map<string, Catalogue>();

  constructor(folder: string | URL, { env = process.env, onNotice = () => {} }: OpenOptions) {
    this.folder = resolve(asPath(folder));
    this.env = env;
    this.notice = onNotice;
  }

  /** The workspace that the folder is in; or else the folder itself, which is not one yet. */
  get here(): WorkspacePaths {
    for (let at = this.folder; at !== dirname(at); at = dirname(at)) {
      const workspace = workspaceAt(at);
      // A sealed store tells of a look even where the ledger is gone.
      if ([join(workspace.holdout, "ledger"), join(workspace.evidence, "sealed")].some(existsSync))
        return workspace;
    }
    return workspaceAt(this.folder);
  }

  /** Refuses outside a workspace. */
  get workspace(): WorkspacePaths {
    const { here } = this;
    if (existsSync(here.holdout)) return here;
    throw new Refusal("not-a-workspace", {
      message: "This folder is not a tauloop workspace.",
      fix: "Change to a workspace's folder, or run `tauloop init` to make one here.",
    });
  }

  /** The development lane's store. */
  get store(): Store {
    this.#store ??= openStore(this.workspace);
    this.#storeInode ??= this.#inodeNow();
    return this.#store;
  }

  #inodeNow(): number | undefined {
    return statSync(storeFile(this.here), { throwIfNoEntry: false })?.ino;
  }

  /** Aborts when the workspace is closed. */
  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  /** A caller's path in a form that opens from any working folder. Where it already does, messages keep it as typed. */
  path<Given extends string | undefined>(given: Given): Given {
    const asTyped = !given || (this.folder === process.cwd() && this.folder === this.here.root);
    return (asTyped ? given : resolve(this.folder, given)) as Given;
  }

  /** A path that was made from `given`, relative again if that was. */
  shown(path: string, given: string): string {
    return isAbsolute(path) && !isAbsolute(given) && this.path(given) !== given
      ? relative(this.folder, path)
      : path;
  }

  /** Sets up the managed environment on first use. A built-in domain's worker starts with its first request. */
  async tau2(of: InDomain): Promise<Tau2> {
    const source = locate(this, of);
    const [key, { domainSource }] = [versionOf(source), referenceTo(this, source)];
    const worker =
      this.#workers.get(key) ??
      resolveEnvironment(this.here, this.env, this.notice, source).then(
        (environment) => new Tau2(environment),
        (error) => {
          this.#workers.delete(key);
          throw error;
        },
      );
    this.#workers.set(key, worker);
    // Only the worker can hash any other domain.
    if (domainSource) await (await worker).describe();
    return worker;
  }

  /** Makes the next use find Python and its data anew. */
  async releaseTau2(): Promise<void> {
    const opened = [...this.#workers.values()];
    this.#workers.clear();
    this.#catalogues.clear();
    await Promise.allSettled(opened.map(async (worker) => (await worker).close()));
  }

  async catalogue(of: InDomain): Promise<Catalogue> {
    const tau2 = await this.tau2(of);
    const { domain, domainSource: source } = referenceTo(this, tau2.environment.served);
    const holdouts = source && existsSync(this.here.holdout) ? closedHoldouts(inspectLedger(this.here)) : [];
    const closed = holdouts.map(({ tasks, fingerprints }) =>
      tasks.map((task) => ({ ...task, fingerprint: fingerprints?.[task.id] })),
    );
    const key = canonicalJson([versionOf(tau2.environment.served), closed]);
    const catalogue = this.#catalogues.get(key) ?? { ...(await openCatalogue(tau2, domain, closed)), source };
    this.#catalogues.set(key, catalogue);
    return catalogue;
  }

  /** What the harness works with, in the development lane and in one domain. */
  async context(of: InDomain): Promise<Context> {
    const { workspace, env } = this;
    const tau2 = await this.tau2(of);
    // Python takes a second to start, so it begins while the catalogue loads. Whoever needs it hears of a failure.
    tau2.describe().catch(() => {});
    return { workspace, env, tau2, catalogue: await this.catalogue(of), store: this.store };
  }

  /** In the domain of a stored run. */
  contextOfRun(id: string): Promise<Context> {
    return this.context(this.store.runs.get(id).provenance);
  }

  /** Call it before anything of a run's trajectories leaves an operation, findings that quote them included. */
  recordLook(run: string): void {
    recordOpenedTrace(this.workspace, this.store.runs.get(run), this.store.runs.tasks(run));
  }

  /** Runs an operation, which `close` will wait for. */
  async perform<T>(work: () => T | Promise<T>): Promise<T> {
    if (this.closing.aborted) throw new Refusal("cancelled", { message: "This workspace has been closed." });
    // A notebook outlives `rm -r .tauloop`, and what was written to the deleted file would be lost.
    if (this.#store && this.#storeInode !== this.#inodeNow()) this.#store = this.#storeInode = undefined;
    const result = (async () => work())();
    this.#pending.add(result);
    return result.finally(() => this.#pending.delete(result));
  }

  /** Stops running jobs as their signals would, and lets go of Python and the store. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#pending);
    await this.releaseTau2();
    this.#store?.close();
  }
}
