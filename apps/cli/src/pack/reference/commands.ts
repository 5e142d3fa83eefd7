import { groupBy } from "@tauloop/core";
import type { Command, Option } from "commander";
import { createProgram } from "../../program.ts";
import { code, page, table } from "./markdown.ts";

/** A flag that this many commands describe in the same words is explained once. */
const SHARED_BY = 5;

const nameOf = (command: Command): string =>
  command.parent?.parent ? `${command.parent.name()} ${command.name()}` : command.name();
const linkTo = (name: string): string => `[${code(name)}](#${name.replace(" ", "-")})`;
const leavesOf = (command: Command): readonly Command[] =>
  command.commands.length > 0 ? command.commands : [command];
const keyOf = ({ flags, description }: Option): string => `${flags} ${description}`;
const rowOf = ({ flags, description, mandatory }: Option): string[] => [
  code(flags) + (mandatory ? " (required)" : ""),
  description,
];

export async function commandsPage(): Promise<string> {
  const { commands } = await createProgram([], async () => {});
  const groups = [...groupBy(commands, (command) => command.helpGroup().replace(/:$/, ""))].map(
    ([heading, members]) => ({ heading, members: members.flatMap(leavesOf) }),
  );
  const options = commands.flatMap(leavesOf).flatMap((command) => command.options);
  const shared = [...groupBy(options, keyOf).values()].filter((uses) => uses.length >= SHARED_BY);
  const contents = groups.map(({ heading, members }) => [
    heading,
    members.map(nameOf).map(linkTo).join(", "),
  ]);
  return page("Commands", "the command's operation under `packages/api/src`", [
    "Commands work on the workspace in the current folder. Trials and steps count from 0.",
    table(["Group", "Commands"], contents),
    "## Shared flags",
    "Every command takes `--help` and `--json`; see [Results](results.md) and [Refusals](refusals.md).",
    table(
      ["Flag", "Meaning"],
      shared.flatMap((uses) => uses.slice(0, 1).map(rowOf)),
    ),
    ...groups.flatMap(({ heading, members }) => [
      `## ${heading}`,
      ...members.flatMap((command) => sectionOf(command, shared.flat())),
    ]),
  ]);
}

function sectionOf(command: Command, shared: Option[]): string[] {
  const { options, registeredArguments } = command;
  const rows = [
    ...registeredArguments.map((argument) => [code(argument.name()), argument.description]),
    ...options.filter((option) => !shared.includes(option)).map(rowOf),
  ];
  const others = options.filter((option) => shared.includes(option) && option.long !== "--json");
  // Commander keeps the examples only as text that it adds to the help.
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return [
    `### ${nameOf(command)}`,
    `${code(`tauloop ${nameOf(command)} ${command.usage()}`)}: ${command.description()}`,
    table(["Argument or flag", "Meaning"], rows),
    others.length > 0
      ? `[Shared flags](#shared-flags): ${others.map(({ long }) => code(long)).join(", ")}.`
      : "",
    ["```sh", ...(help.match(/(?<=^ {2})tauloop .*/gm) ?? []), "```"].join("\n"),
  ];
}
