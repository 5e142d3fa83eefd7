import { didYouMean } from "@tauloop/core";
import { Ajv, type ErrorObject } from "ajv";
import type { ToolCall, Turn } from "../scaffold.d.ts";
import { argumentsOf, screened } from "./screened.ts";

let ajv: Ajv | undefined;

function misfit({ instancePath, message }: ErrorObject): string {
  return `${instancePath.slice(1) || "The arguments"} ${message}.`;
}

function invalidity(call: ToolCall, { tools }: Turn): string | undefined {
  const { name } = call.function;
  const schema = tools.find((tool) => tool.function.name === name)?.function.parameters;
  const names = tools.map((tool) => tool.function.name);
  if (!schema) return `There is no such tool. ${didYouMean(name, names)}`.trim();
  const given = argumentsOf(call);
  if (!given) return "The arguments are not a JSON object.";
  ajv ??= new Ajv({ allErrors: true, strict: false });
  const misfits = ajv.validate(schema, given) ? [] : (ajv.errors ?? []).map(misfit);
  const unknown = Object.keys(given).filter((key) => !Object.hasOwn(schema.properties ?? {}, key));
  return [...misfits, ...unknown.map((key) => `There is no argument ${key}.`)].join(" ") || undefined;
}

/** Returns invalid tool calls to the model before tau2 sees them. */
export const repair = screened({ kind: "repair", objection: invalidity });
