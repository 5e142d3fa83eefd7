import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** What `init` copies: the repository's own configs, example candidate and first experiment. */
export const TEMPLATES = ["configs", "candidates", "experiments/001-retail-baseline"];

/** What `init` copies as AGENTS.md. Under that name here, it would instruct those who work on tauloop itself. */
export const ASSISTANT_RULES = "examples/assistant-rules.md";

/** What `domain new` copies. */
export const EXAMPLE_DOMAIN = "examples/tool-library";

/** The repository itself when this runs from source. The build copies them beside the bundle. */
export const TEMPLATES_FOLDER = resolve(
  fileURLToPath(new URL(import.meta.url.endsWith(".ts") ? "../../../" : "../templates/", import.meta.url)),
);
