import { readFileSync } from "node:fs";
import { GROUPS, load, type Operation, PARENTS, type Table } from "@tauloop/api/commands";
import { HOLDOUT_OPERATIONS } from "@tauloop/api/holdout-operations";
import { VERSION } from "@tauloop/core";
import { Command } from "commander";
import { addFields } from "./flags.ts";
import { formatNames } from "./output.ts";

const { Publish, ...development } = GROUPS;

/** The commands, under the headings of `--help`. */
const COMMANDS: Record<string, Table> = {
  ...development,
  // The review app is not part of the library.
  "Explain failures": { ...GROUPS["Explain failures"], ui: () => import("./ui.ts") },
  "Assess on held-out tasks": HOLDOUT_OPERATIONS,
  Publish,
};

const INTRODUCTION = `Run, explain and improve tool-using agents on any tau2 domain.

The main loop:
  tauloop init --model MODEL   Make a workspace, and a config for your model.
  tauloop plan CONFIG          See what a run would cost. This is free.
  tauloop run CONFIG           Get a score.
  tauloop diagnose RUN         Find out why episodes failed.
  tauloop candidate new DIR    Start a change to the agent.
  tauloop compare RUN RUN      Test whether the change helped.

To try it offline: tauloop init && tauloop run configs/demo.yaml`;

/** If `words` begin with a command's name, the program has that command alone, so that no other is loaded. */
export async function createProgram(
  words: string[],
  run: (operation: Operation, command: Command) => Promise<void>,
): Promise<Command> {
  const program = new Command("tauloop")
    .description(INTRODUCTION)
    .version(VERSION)
    .addHelpText("after", "\n`tauloop COMMAND --help` gives a command's flags and examples.")
    .showHelpAfterError("Add --help for the usage and an example.")
    .helpCommand(false)
    .configureHelp({ subcommandTerm: (child) => child.name() })
    .exitOverride();
  const all = Object.entries(COMMANDS).flatMap(([heading, table]) =>
    Object.keys(table).map((name) => ({ heading, table, name })),
  );
  if (["-h", "--help"].includes(words[0] ?? "")) {
    // The build saves the summaries, which are all that this help shows of a command.
    const summaries = JSON.parse(readFileSync(new URL("../summaries.json", import.meta.url), "utf8"));
    const headings = new Map(all.map(({ heading, name }) => [name.replace(/ .*/, ""), heading]));
    for (const [name, heading] of headings)
      program.commandsGroup(`${heading}:`).command(name).description(summaries[name]);
    return program;
  }
  const asked = all.filter(({ name }) => name.split(" ").every((word, place) => word === words[place]));
  const needed = asked.length > 0 || ["-V", "--version"].includes(words[0] ?? "") ? asked : all;
  for (const { heading, table, name } of needed) {
    const operation = await load(table, name);
    program.commandsGroup(`${heading}:`);
    const command = addCommand(program, name, operation);
    command.action(() => run(operation, command));
  }
  return program;
}

function addCommand(program: Command, name: string, operation: Operation): Command {
  const { summary, examples, formats, plan } = operation;
  const [first = name, second] = name.split(" ");
  const command = second ? parentNamed(program, first, examples).command(second) : program.command(first);
  command.description(summary).addHelpText("after", exampleText(examples));
  addFields(command, operation.command ?? operation);
  if (formats) {
    command.option("--format <format>", formatNames(formats).join(", "));
    command.option("-o, --out <file>", "write to a file, in the format that its extension names");
  }
  if (plan) {
    command.option("--dry-run", "show what would be done, and do nothing");
    command.option("-y, --yes", "give consent without being asked");
  }
  return command.option("--json", "print the result as one JSON document");
}

function parentNamed(program: Command, name: string, examples: string[]): Command {
  return (
    program.commands.find((command) => command.name() === name) ??
    program
      .command(name)
      .description(PARENTS[name] ?? "")
      .addHelpText("after", exampleText(examples.slice(0, 1)))
  );
}

function exampleText(examples: string[]): string {
  const lines = examples.map((example) => `  tauloop ${example}`);
  return `\n${examples.length > 1 ? "Examples" : "Example"}:\n${lines.join("\n")}`;
}
