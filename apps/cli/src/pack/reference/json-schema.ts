import { code } from "./markdown.ts";

/** The part of JSON Schema that the pages read. */
export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  allOf?: Schema[];
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  items?: Schema | Schema[];
  definitions?: Record<string, Schema>;
}

/** The forms that a value may take, with references followed and intersections merged. */
export function formsOf(schema: Schema, root: Schema): Schema[] {
  const { $ref, anyOf, allOf, type } = schema;
  if ($ref) return formsOf(root.definitions?.[decodeURIComponent($ref.split("/")[2] ?? "")] ?? {}, root);
  if (anyOf) return anyOf.flatMap((form) => formsOf(form, root));
  if (Array.isArray(type) && !schema.enum) return type.map((one) => ({ type: one }));
  if (!allOf) return [schema];
  const parts = allOf.flatMap((part) => formsOf(part, root));
  const properties = Object.assign({}, ...parts.map((part) => part.properties));
  return [{ type: "object", properties, required: parts.flatMap((part) => part.required ?? []) }];
}

/** A type in words. `nameOf` says what to call an object that has fields. */
export function typeOf(schema: Schema, root: Schema, nameOf: (object: Schema) => string): string {
  const inner = (part: Schema): string => typeOf(part, root, nameOf);
  const names = formsOf(schema, root).flatMap((form) => {
    const { items, additionalProperties: values } = form;
    if (form.enum || "const" in form) return (form.enum ?? [form.const]).map(code);
    if (form.properties) return nameOf(form);
    if (items) return Array.isArray(items) ? `[${items.map(inner).join(", ")}]` : `list of ${inner(items)}`;
    return typeof values === "object" ? `map of ${inner(values)}` : String(form.type ?? "any");
  });
  return [...new Set(names)].join(" | ");
}
