import { existsSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import {
  type Caps,
  type Config,
  canonicalJson,
  capsSchema,
  checkName,
  count,
  didYouMean,
  differingPaths,
  hashTasks,
  optimizeSchema,
  Refusal,
  someOf,
} from "@tauloop/core";
import {
  type CheckedConfig,
  type Context,
  currentLimits,
  episodeRoles,
  preflight,
  provenanceOf,
  settingsFor,
  usesRehearsal,
} from "@tauloop/harness";
import { checkUse } from "@tauloop/ledger";
import { checkModels, type ModelSettings } from "@tauloop/models";
import { briefFor, CHARACTERS_PER_TOKEN, PROMPT_TOKENS } from "./reflection.ts";
import { readSearch, SEARCH_FORMAT, type SearchRecord, searchIds } from "./search-record.ts";
import { splitByCustomer } from "./split.ts";

const LONGEST_ID = 70;

export interface SearchOptions {
  id?: string;
  out?: string;
  /** Runs whose annotations to use. By default, every development run. */
  from?: string[];
  caps: Caps;
}

export interface SearchPlan {
  record: SearchRecord;
  resumed: boolean;
  /** Changes to put on the record. */
  caps: Caps;
  models: ModelSettings;
  warnings: string[];
}

/** The config that runs a search's winner, beside the baseline's so that relative paths hold. */
export const winnerConfigFile = ({ configFile, id }: Pick<SearchRecord, "configFile" | "id">): string =>
  join(dirname(configFile), `${id}-candidate.yaml`);

/** Calls no model and changes nothing. An `id` that names a search of this config resumes it. */
export async function planSearch(
  context: Context,
  file: string,
  options: SearchOptions,
): Promise<SearchPlan> {
  const { store, workspace } = context;
  // Another domain has other tasks under the same ids.
  const annotatedRuns = (options.from ?? store.runs.ids())
    .map((run) => store.runs.get(run))
    .filter(({ provenance }) => provenance.domain === context.catalogue.database.domain.name)
    .map(({ id }) => id);
  const plan = await preflight(context, file, { extraRoles: ["optimizer"], expose: null });
  const earlier = options.id === undefined ? undefined : readSearch(store, options.id);
  if (earlier) return planResumption(context, earlier.id, { ...capsChanged(earlier, plan), ...options.caps });

  const { config, tasks, candidate: baseline } = plan;
  const place = (id: string) => ({
    id,
    configFile: relative(workspace.root, resolve(file)),
    out: relative(workspace.root, resolve(options.out ?? join(workspace.root, "candidates", id))),
  });
  const obstacle = (id: string): string | undefined =>
    obstacleTo(context, place(id), options.out === undefined);
  const id = options.id ?? store.runs.freeId(config.name, (name) => obstacle(name) !== undefined);
  const blocked = obstacleTo(context, place(checkName(id, "a search")), true);
  if (blocked)
    throw new Refusal("already-exists", { message: blocked, fix: "Choose another --id or --out." });

  const settings = config.optimize ?? optimizeSchema.parse({});
  await checkPromptRoom(context, settings.promptTokens ?? PROMPT_TOKENS);
  const seen = baseline?.identity.customers ?? [];
  const record: SearchRecord = {
    format: SEARCH_FORMAT,
    validatesRewrites: false,
    recordsRejections: true,
    ...place(id),
    config,
    settings,
    baseline,
    provenance: await provenanceOf(context, plan),
    labels: usesRehearsal(plan.settings) ? ["rehearsal", ...plan.labels] : plan.labels,
    ...splitByCustomer(tasks, { share: settings.validationShare, seed: config.seed, seen }),
    annotatedRuns,
  };
  const models = { ...plan.settings, limits: { ...config.limits, ...options.caps } };
  return { record, resumed: false, caps: options.caps, models, warnings: plan.warnings };
}

/** Checks that a search can go on under its stored config. */
export async function planResumption(context: Context, id: string, caps: Caps): Promise<SearchPlan> {
  const { store, workspace, env } = context;
  const record = readSearch(store, id);
  if (!record) {
    const known = searchIds(store);
    const fix = `${didYouMean(id, known)}The searches here: ${known.join(", ") || "none"}.`;
    throw new Refusal("not-found", { message: `There is no search named "${id}".`, fix });
  }
  store.lock(id)();
  const tasks = [...record.feedback, ...record.validation];
  checkUse(workspace, tasks, null);
  const limits = currentLimits(store, id, record.config.limits, caps);
  const models = settingsFor({ ...record.config, limits }, [...episodeRoles(tasks), "optimizer"]);
  const { problems, warnings } = checkModels(models, env);
  const { build, data } = record.provenance;
  if ((await context.tau2.describe()).build.hash !== build.hash || context.tau2.data.hash !== data?.hash) {
    const fix = "Restore the build and data (see TAULOOP_PYTHON and TAU2_DATA_DIR), or start a new search.";
    problems.push({ message: "The tau2 build or its data changed since the search began.", fix });
  }
  if (problems.length > 0) throw new Refusal("changed", problems);
  return { record, resumed: true, caps, models, warnings };
}

/** At least half of the optimiser's prompt must be left for the agent's text and episodes. */
async function checkPromptRoom({ tau2 }: Context, tokens: number): Promise<void> {
  const needed = 2 * Math.ceil(briefFor(await tau2.describe()).length / CHARACTERS_PER_TOKEN);
  if (tokens >= needed) return;
  throw new Refusal("invalid-config", {
    key: "optimize.promptTokens",
    message: `The policy and tools would fill over half of a prompt of ${count(tokens, "token")}.`,
    fix: `Set optimize.promptTokens to at least ${needed}.`,
  });
}

function obstacleTo(
  { store, workspace }: Context,
  place: Pick<SearchRecord, "id" | "configFile" | "out">,
  checkFolder: boolean,
): string | undefined {
  const { id, out } = place;
  if (id.length > LONGEST_ID) return `A search's name may have at most ${LONGEST_ID} characters.`;
  const clash = store.runs.ids().some((run) => run === id || run.startsWith(`${id}.`));
  if (clash || readSearch(store, id) || store.calls.spent(id).calls > 0) return `The name "${id}" is taken.`;
  const outputs = [winnerConfigFile(place), ...(checkFolder ? [out] : [])];
  const existing = outputs.find((path) => existsSync(resolve(workspace.root, path)));
  return existing && `${existing} already exists, and the search would overwrite it.`;
}

/** The caps that the config file now gives, if it changed them. Any other change is refused. */
function capsChanged(record: SearchRecord, { config, tasks, candidate }: CheckedConfig): Caps {
  const design = (
    { limits: { maxSteps, maxErrors }, ...rest }: Config,
    own: CheckedConfig["candidate"],
    taskHash: string,
  ) => ({
    ...rest,
    limits: { maxSteps, maxErrors },
    "the candidate's files": own?.identity.hash,
    "the tasks themselves": taskHash,
  });
  const changed = differingPaths(
    design(record.config, record.baseline, record.provenance.tasks.hash),
    design(config, candidate, hashTasks(tasks)),
  );
  if (changed.length > 0) {
    throw new Refusal("changed", {
      message: `The search "${record.id}" began with another config, candidate or set of tasks. Changed: ${someOf(changed, 6)}.`,
      fix: `Continue it as it was with \`tauloop optimize --resume ${record.id}\`, or choose another --id.`,
    });
  }
  const [then, now] = [record.config, config].map(({ limits }) => capsSchema.strip().parse(limits));
  return canonicalJson(then) === canonicalJson(now) ? {} : (now ?? {});
}
