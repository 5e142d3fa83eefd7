// Saves each command's summary, so that `tauloop --help` need not load every operation.
import { writeFileSync } from "node:fs";
import { createProgram } from "../program.ts";

const program = await createProgram([], async () => {});
const summaries = program.commands.map((command) => [command.name(), command.description()]);
writeFileSync("dist/summaries.json", JSON.stringify(Object.fromEntries(summaries)));
