import { z } from "zod";
import { roleSchema } from "./config-roles.ts";

export const AXES = ["agent", "candidate", "user"] as const;
export type Axis = (typeof AXES)[number];

/** Where an arm stands in its matrix: the name of its value on each axis that the matrix has. */
export const axesSchema = z.partialRecord(z.enum(AXES), z.string());
export type Axes = z.output<typeof axesSchema>;

const MAX_VALUES = 20;
const MAX_CELLS = 200;

const axis = <Value extends z.ZodType>(value: Value, what: string, example: string) =>
  z
    .record(z.string(), value)
    .refine(
      (values) => Object.keys(values).every((name) => /^[A-Za-z0-9][\w.-]{0,29}$/.test(name)),
      "A name takes up to 30 letters, digits, dots, dashes and underscores",
    )
    .refine(
      (values) => Object.keys(values).length > 0 && Object.keys(values).length <= MAX_VALUES,
      `An axis has from 1 to ${MAX_VALUES} values`,
    )
    .optional()
    .describe(`Up to ${MAX_VALUES} ${what}, by names that end the runs' ids: ${example}.`);

const role = roleSchema
  .partial({ provider: true, model: true })
  .describe("A role's model, or only what differs from the one under roles: { params: { temperature: 1 } }.");

export const matrixSchema = z
  .strictObject({
    agent: axis(role, "agent models", "{ small: { provider: openai, model: gpt-4.1-mini } }"),
    candidate: axis(
      z.string().nullable(),
      "candidate folders",
      "{ plain: null, careful: ../candidates/careful }",
    ),
    user: axis(role, "user simulators", "{ flash: { provider: deepseek, model: deepseek-flash } }"),
  })
  .refine((matrix) => Object.values(matrix).some(Boolean), "A matrix needs an axis")
  .refine((matrix) => cellsOf(matrix).length <= MAX_CELLS, {
    message: `A matrix has at most ${MAX_CELLS} cells`,
    when: ({ issues }) => issues.length === 0,
  })
  .describe(
    "Runs every combination of agent, candidate and user, under one budget. A model here need give only what differs from the one under roles.",
  );

/** Every combination, the last axis changing fastest. */
export function cellsOf(matrix: Partial<Record<Axis, object>>): Axes[] {
  return AXES.filter((name) => matrix[name]).reduce<Axes[]>(
    (cells, name) =>
      cells.flatMap((cell) => Object.keys(matrix[name] ?? {}).map((value) => ({ ...cell, [name]: value }))),
    [{}],
  );
}

export const cellName = (axes: Axes): string => AXES.flatMap((name) => axes[name] ?? []).join("-");
