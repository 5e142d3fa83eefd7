import { writeFileSync } from "node:fs";
import { METHODS_FILE, pythonMethods } from "./python-methods.ts";

writeFileSync(METHODS_FILE, await pythonMethods());
