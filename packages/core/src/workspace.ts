import { join } from "node:path";
import { z } from "zod";
import { Refusal } from "./errors.ts";

/** The folders of a workspace. All but `evidence` are small, reviewed and committed. */
export interface WorkspacePaths {
  root: string;
  configs: string;
  experiments: string;
  holdout: string;
  /** `.tauloop/`: raw evidence, ignored by git. */
  evidence: string;
}

export function workspaceAt(root: string): WorkspacePaths {
  return {
    root,
    configs: join(root, "configs"),
    experiments: join(root, "experiments"),
    holdout: join(root, "holdout"),
    evidence: join(root, ".tauloop"),
  };
}

const NAME_RULE =
  "Use up to 100 letters, digits, dots, dashes and underscores, starting with a letter or digit.";

/** The name of a run, freeze or experiment. It is safe as a file name and in a shell command. */
const nameSchema = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,99}$/, "Not a usable name")
  .describe(NAME_RULE);

export function checkName(name: string, what: string): string {
  if (nameSchema.safeParse(name).success) return name;
  throw new Refusal("invalid-option", {
    message: `"${name}" is not a valid name for ${what}.`,
    fix: NAME_RULE,
  });
}
