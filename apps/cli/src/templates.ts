import { fileURLToPath } from "node:url";

/** The repository's own configs, example candidate and first experiment, which the build copies beside the bundle. */
export const TEMPLATES_FOLDER = fileURLToPath(new URL("../templates/", import.meta.url));
