import { domainEditSchema, manifestSchema } from "@tauloop/api/file-schemas";
import { roleSchema, writtenConfigSchema } from "@tauloop/core";
import { z } from "zod";
import { type Schema, typeOf } from "./json-schema.ts";
import { code, page, table } from "./markdown.ts";

/** The keys that stand as required although a matrix's axis can replace them. */
const REQUIRED_WITHOUT_A_MATRIX = ["roles", "roles.agent", "roles.user"];

const isRole = (schema: Schema): boolean => Boolean(schema.properties?.model);
const jsonSchemaOf = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input" }) as Schema;

export function configPage(): string {
  const config = jsonSchemaOf(writtenConfigSchema);
  return page("Config keys", "the descriptions in the files' zod schemas", [
    "[Configuration](configuration.md) shows a whole config. `tauloop plan CONFIG` checks one for free.",
    ...sectionsOf("An experiment's config", config),
    ...sectionsOf("A role", jsonSchemaOf(roleSchema)),
    ...sectionsOf("candidate.yaml", jsonSchemaOf(manifestSchema)),
    ...sectionsOf("domain.yaml", jsonSchemaOf(domainEditSchema)),
  ]);
}

/** A table of an object's keys, and then a section for each key that has keys of its own. */
function sectionsOf(title: string, object: Schema, path = ""): string[] {
  const nested: string[] = [];
  const rows = Object.entries(object.properties ?? {}).map(([key, schema]) => {
    const type = typeOf(schema, {}, (inner) => {
      if (isRole(inner)) return "[role](#a-role)";
      nested.push(...sectionsOf(key, inner, `${path}${key}.`));
      return `[object](#${key.toLowerCase()})`;
    });
    // A default that is no fixed value ends the description, where editors show it too.
    const [meaning = "", stated = "none"] = (schema.description ?? "").split(/ Default: (.*)\.$/);
    const required = object.required?.includes(key) || REQUIRED_WITHOUT_A_MATRIX.includes(path + key);
    const fallback = "default" in schema ? JSON.stringify(schema.default).replaceAll(",", ", ") : stated;
    return [code(key), type, required ? "required" : fallback, meaning];
  });
  const heading = `${path ? "###" : "##"} ${title}`;
  return [heading, table(["Key", "Type", "Default", "Meaning"], rows), ...nested];
}
