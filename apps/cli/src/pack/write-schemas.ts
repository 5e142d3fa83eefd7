// Writes `tauloop/schemas.json` from the operations' result types.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { generateSchema, programFromConfig } from "typescript-json-schema";

// The generator remarks on every property that has no literal default.
console.warn = () => {};

const source = resolve("src/pack/results.ts");
// It brings an older compiler, whose opinion of the source is not wanted.
const settings = { required: true, strictNullChecks: true, ignoreErrors: true };
const schemas = generateSchema(programFromConfig("tsconfig.json", [source]), "Results", settings, [source]);
mkdirSync("dist/library", { recursive: true });
writeFileSync("dist/library/schemas.json", JSON.stringify(schemas));
