import { checkDocument, parseUserDocument } from "@tauloop/core";
import { z } from "zod";

export const MANIFEST = "candidate.yaml";
export const INSTRUCTION = "instruction.md";
export const SCAFFOLD = "scaffold.ts";
export const AGENT_PY = "agent.py";
/** The files with which own code begins. */
export const ENTRIES = [SCAFFOLD, AGENT_PY] as const;
export type Entry = (typeof ENTRIES)[number];
export const isEntry = (name: string): name is Entry => ENTRIES.includes(name as Entry);
export const SCAFFOLD_NAMES = ["native", "repair", "guarded"] as const;
export type ScaffoldName = (typeof SCAFFOLD_NAMES)[number];

/** A keyword or id, in whatever letter case it was typed. */
export const word = z.string().trim().toLowerCase();
export const typedText = z.union([z.string().trim(), z.number()], "Not text").transform(String);

export const manifestSchema = z.strictObject({
  version: z
    .literal([1, "1"])
    .optional()
    .describe("This tauloop reads candidate format 1. Upgrade for a later one. Default: 1."),
  name: typedText.nullish().describe("The name that reports show. Default: the folder's name."),
  parent: typedText.nullish().describe("The candidate that this one was made from: its folder, or its hash."),
  hypothesis: typedText.nullish().describe("What the change should achieve, in a sentence."),
  customers: z
    .array(
      word
        .regex(/^([a-z]+(_[a-z]+)+_\d+|[a-z]+:.+)$/, "Not a customer's user id")
        .describe("Such as mei_kovacs_8020, or airline:mia_li_3668 in another domain."),
    )
    .nullish()
    .describe(
      "The user ids of the customers whose tasks it was derived from: [] for none. Default: unknown.",
    ),
  unknownAncestor: z
    .boolean()
    .optional()
    .describe("true if an ancestor lists no customers, so that this list may be incomplete. Default: false."),
  scaffold: word
    .pipe(z.enum([...SCAFFOLD_NAMES, ...ENTRIES]))
    .nullish()
    .describe(
      `The code around the model: one of ${SCAFFOLD_NAMES.join(", ")}. Default: the folder's ${SCAFFOLD} or ${AGENT_PY}, or else native.`,
    ),
  tools: z
    .array(word)
    .min(1)
    .nullish()
    .describe("The tools to keep. A call to any other tool is held back before tau2 sees it. Default: all."),
  python: z
    .string()
    .trim()
    .min(1)
    .nullish()
    .describe(
      `The interpreter of ${AGENT_PY}: a name on PATH, or a path from the candidate's folder, such as .venv/bin/python. Default: python3.`,
    ),
  turnSeconds: z
    .number()
    .positive()
    .max(86_400)
    .nullish()
    .describe(
      "The seconds that your own code may take for a turn, not counting waits for models. Default: 60.",
    ),
  keys: z
    .preprocess(
      (typed) => (typeof typed === "string" ? typed.match(/[^\s,;]+/g) : typed),
      z.array(z.string().regex(/^[A-Za-z_]\w*$/, "Not the name of a variable")).nullish(),
    )
    .optional()
    .describe(
      "The providers' key variables that your own code is given, such as [OPENAI_API_KEY]. Its runs are then labelled unmetered, since tauloop cannot count those calls.",
    ),
});
export type Manifest = z.output<typeof manifestSchema>;

export function parseManifest(text: string | undefined, file: string): Manifest {
  const document = parseUserDocument(text ?? "", file);
  return checkDocument({ ...document, value: document.value ?? {} }, manifestSchema);
}
