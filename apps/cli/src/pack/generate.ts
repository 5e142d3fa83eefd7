// `npm run generate`: writes the Python package's methods and the generated pages of the reference.
import { readFileSync, writeFileSync } from "node:fs";
import { METHODS_FILE, pythonMethods } from "./python-methods.ts";
import { commandsPage } from "./reference/commands.ts";
import { configPage } from "./reference/config.ts";
import { pageFile } from "./reference/markdown.ts";
import { refusalsPage } from "./reference/refusals.ts";
import { resultsPage } from "./reference/results.ts";

const SCHEMAS = new URL("../../dist/library/schemas.json", import.meta.url);

writeFileSync(METHODS_FILE, await pythonMethods());
writeFileSync(pageFile("commands"), await commandsPage());
writeFileSync(pageFile("config"), configPage());
writeFileSync(pageFile("refusals"), refusalsPage());
writeFileSync(pageFile("results"), resultsPage(JSON.parse(readFileSync(SCHEMAS, "utf8"))));
