import { existsSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { checkDocument, configSchema, readUserDocument, type WorkspacePaths } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { PLANNED, type Planned, plannedSchema } from "../site/summary/data.ts";
import { publicData } from "../site/summary/public-data.ts";

const ROLES = ["agent", "user", "judge"] as const;

/** A planned experiment's data, with the design in `config`, or else in its folder's `config.yaml` if it has one. */
export function plannedData(workspace: WorkspacePaths, name: string, config?: string): Planned {
  const file = resolve(workspace.root, config ?? join(workspace.experiments, name, "config.yaml"));
  if (config === undefined && !existsSync(file)) return PLANNED;
  const { domain, tasks, trials, roles, candidate, limits } = checkDocument(
    readUserDocument(file),
    configSchema,
  );
  const selection =
    (tasks.split && `split ${tasks.split}`) ??
    (tasks.ids && "chosen by id") ??
    (tasks.minted ? "minted tasks" : "those that an earlier run failed");
  const design = {
    config: relative(workspace.root, file).replaceAll("\\", "/"),
    domain: domainNamed(domain && basename(resolve(file, "..", domain))).name,
    tasks: { selection, count: tasks.ids ? new Set(tasks.ids).size : null },
    trials,
    models: ROLES.flatMap((role) => {
      const { provider, model } = roles[role] ?? {};
      return model ? { role, provider, model } : [];
    }),
    candidate: candidate ? basename(candidate) : null,
    caps: limits,
  };
  return publicData(plannedSchema.parse({ ...PLANNED, design }));
}
