import { fileURLToPath } from "node:url";

/** The worker's source and its requirements. The build copies them to the same place beside the bundle. */
export const PYTHON_FOLDER = fileURLToPath(new URL("../python/", import.meta.url));
