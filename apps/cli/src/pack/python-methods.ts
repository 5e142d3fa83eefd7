/** Generates the Python package's methods from the table of operations. */
import { HELP, load, OPERATIONS, type Operation, type Table } from "@tauloop/api/commands";
import { HOLDOUT_OPERATIONS } from "@tauloop/api/holdout-operations";
import { capitalised, groupBy, VERSION } from "@tauloop/core";
import { z } from "zod";
import { pythonName } from "../python-name.ts";

export const METHODS_FILE = new URL("../../../../clients/python/src/tauloop/_methods.py", import.meta.url);

const HEADER = `# Generated from the table of operations by \`npm run generate\`. Do not edit it.
# ruff: noqa
# fmt: off
from __future__ import annotations
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, cast
from ._calls import Config, Consent, Hooks, Methods, Path
from .results import Result, Server
if TYPE_CHECKING:
    from pandas import DataFrame
    from typing_extensions import Unpack

VERSION = "${VERSION}"
`;

/** The return type and the expression of the methods that give no plain `Result`. */
const RETURNS: Record<string, (call: string) => [string, string]> = {
  env: (call) => ["Server", `cast(Server, ${call})`],
  episodes: (call) => ["DataFrame", `${call}.to_frame()`],
};

export async function pythonMethods(): Promise<string> {
  const groups = groupBy(Object.keys(OPERATIONS), (name) => name.match(/^(\w+) /)?.[1] ?? "");
  const classes: string[] = [];
  const properties: string[] = [];
  for (const [group, names] of groups) {
    if (!group) continue;
    const type = `${capitalised(group)}Methods`;
    classes.push(await classOf(type, OPERATIONS, names));
    properties.push(`    @property\n    def ${group}(self) -> ${type}: return ${type}(self._client)\n`);
  }
  const workspace = await classOf("WorkspaceMethods", OPERATIONS, groups.get("") ?? []);
  const holdout = await classOf("HoldoutMethods", HOLDOUT_OPERATIONS, Object.keys(HOLDOUT_OPERATIONS));
  return [HEADER, ...classes, workspace + properties.join(""), holdout].join("\n");
}

async function classOf(type: string, table: Table, names: string[]): Promise<string> {
  const methods = await Promise.all(names.map(async (name) => methodOf(name, await load(table, name))));
  return `class ${type}(Methods):\n${methods.join("")}`;
}

function methodOf(name: string, operation: Operation): string {
  const { input, summary, plan, formats, arguments: first = [], trailing = [] } = operation;
  const parameter = (key: string) => parameterOf(key, input[key] as z.ZodType);
  const positional = [...first, ...trailing];
  const named = Object.keys(input).filter((key) => !positional.includes(key));
  const keywords = named.map(parameter);
  if (formats) keywords.push("out: Path | None = None");
  if (plan) keywords.push("consent: Consent = None", "dry_run: bool = False", "**hooks: Unpack[Hooks]");
  const parameters = ["self", ...positional.map(parameter), ...(keywords[0] ? ["*", ...keywords] : [])];
  const call = `self._perform("${name}", locals())`;
  const [type, expression] = RETURNS[name]?.(call) ?? ["Result", call];
  return `    def ${pythonName(name.replace(/^\w+ /, ""))}(${parameters.join(", ")}) -> ${type}:
        ""${JSON.stringify(summary)}""
        return ${expression}\n`;
}

function parameterOf(key: string, schema: z.ZodType): string {
  const namesFile = key === "domain" || /^(file|folder)$/.test(HELP.get(schema)?.value ?? "");
  const type = namesFile && typeOf(schema) === "str" ? "Path" : typeOf(schema);
  return `${pythonName(key)}: ${type}${schema.safeParse(undefined).success ? " | None = None" : ""}`;
}

function typeOf(schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) return typeOf(schema.unwrap());
  if (schema instanceof z.ZodPipe) {
    // This is `listOf`, where a single item may stand for the list.
    if (schema.out instanceof z.ZodArray) return `${typeOf(schema.out.element)} | ${typeOf(schema.out)}`;
    return typeOf(schema.in);
  }
  if (schema instanceof z.ZodUnion) {
    const types = schema.options.map(typeOf);
    return types.includes("Path") ? "Path" : types.join(" | ");
  }
  if (schema instanceof z.ZodArray) return `Sequence[${typeOf(schema.element)}]`;
  if (schema instanceof z.ZodEnum) return `Literal["${schema.options.join('", "')}"]`;
  if (schema instanceof z.ZodNumber) return schema.format === "safeint" ? "int" : "float";
  if (schema instanceof z.ZodBoolean) return "bool";
  // The two custom fields are a config, which may be an object, and a file URL.
  if (schema instanceof z.ZodCustom) return schema.safeParse({}).success ? "Config" : "Path";
  return ["string", "template_literal"].includes(schema._zod.def.type) ? "str" : "Any";
}
