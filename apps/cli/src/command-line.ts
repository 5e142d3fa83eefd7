import { errorMessage, Refusal } from "@tauloop/core";
import { CommanderError } from "commander";
import { EXIT, say, toJson } from "./output.ts";
import { createProgram } from "./program.ts";
import { runCommand } from "./run-command.ts";

try {
  await (await createProgram(process.argv.slice(2), runCommand)).parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}

/** Tells the user what went wrong, and returns the exit code. */
function explain(error: unknown): number {
  const report = (code: string, problems: object[]): void => {
    if (process.argv.includes("--json"))
      process.stdout.write(toJson({ error: errorMessage(error), code, problems }));
  };
  // The parser has already printed its help or its error.
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return EXIT.done;
    report("invalid-option", [{ message: error.message }]);
    return EXIT.refused;
  }
  const refused = error instanceof Refusal;
  report(refused ? error.code : "fault", refused ? error.problems : []);
  // A system error, such as a full disk, is the user's to mend and needs no stack.
  const explained = refused || (error instanceof Error && "code" in error);
  say(explained ? error.message : `Unexpected fault: ${error instanceof Error ? error.stack : error}`);
  return refused ? EXIT.refused : EXIT.fault;
}
