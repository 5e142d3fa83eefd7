import { checkDocument, parseUserDocument, Refusal } from "@tauloop/core";
import { stringify } from "yaml";
import { z } from "zod";
import { typedText, word } from "./manifest.ts";

export const SKILL_PATH = /^skills\/[^/]+\/SKILL\.md$/;

/** Other keys of the Agent Skills format, such as `license`, are allowed and unused. */
const headerSchema = z.object({
  name: typedText.pipe(z.string().min(1).max(64)).describe("A short name, such as exchanges."),
  description: typedText
    .pipe(z.string().min(1).max(1024))
    .describe("One sentence on when the skill applies."),
  load: word
    .transform((typed) => typed.replace(/[_ ]/, "-"))
    .pipe(z.enum(["always", "on-demand", "before", "after"]))
    .default("always")
    .describe("always (in the prompt), on-demand (the model asks for it), or before or after its tools."),
});

const checkSchema = z.object({
  tools: z
    .preprocess(
      (typed) =>
        [typed ?? []].flat().flatMap((each) => (typeof each === "string" ? toolNamesIn(each) : each)),
      z.array(z.string()).min(1, "A check must name at least one tool"),
    )
    .describe("The tools that it is shown before or after, such as [exchange_delivered_order_items]."),
});

/** Only a check has `tools`. */
export type Skill = z.output<typeof headerSchema> & { tools?: string[]; body: string };

export const isCheck = ({ load }: Pick<Skill, "load">): boolean => load === "before" || load === "after";

export const toolNamesIn = (typed: string): string[] => typed.match(/[^\s,;"'[\]]+/g) ?? [];

export function parseSkill(text: string, file: string): Skill {
  const [, header, body] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?:\n|$)(.*)$/s.exec(text) ?? [];
  if (header === undefined || !body?.trim()) {
    throw new Refusal("invalid-candidate", {
      file,
      message: header === undefined ? "The skill has no header." : "The skill has no text after its header.",
      fix: "Begin with name: and description: between two lines of ---, then write the skill.",
    });
  }
  const document = parseUserDocument(header, file);
  const skill = checkDocument(document, headerSchema);
  return { ...skill, ...(isCheck(skill) && checkDocument(document, checkSchema)), body: body.trim() };
}

export function skillText({ body, ...header }: Skill): string {
  return `---\n${stringify(header)}---\n\n${body}\n`;
}
