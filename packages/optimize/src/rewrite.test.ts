import { expect, it } from "vitest";
import { parseRewrite } from "./rewrite.ts";

const current = {
  instruction: "Old.",
  skills: [{ name: "old", description: "d", body: "b", load: "always" }],
};
const fenced = (body, language = "") => `\`\`\`${language}\n${body}\n\`\`\``;
const skill = '<skill name="new" description="d">Ask.</skill>';

it.each([
  ["prose that mentions a tag", "It is in <instruction> tags.\n<instruction>New.</instruction>", "New.", []],
  ["tags in a fence", `Sure!\n${fenced("<instruction>\nNew.\n</instruction>", "xml")}\nDone.`, "New.", []],
  ["drafts in its thinking", `<think>${skill}</think><instruction>New.</instruction>`, "New.", []],
  ["a lone fence", `Try this:\n${fenced("New.", "text")}`, "New.", []],
  ["single quotes", "<skill name='new' description='d'>Ask.</skill>", undefined, ["new: Ask."]],
  ["a placeholder", `<instruction>(unchanged)</instruction>${skill}`, undefined, ["new: Ask."]],
  ["an empty skill", `<skill name="old" />\n${skill}`, undefined, ["old: ", "new: Ask."]],
])("reads a reply with %s", (_, reply, instruction, skills) => {
  const rewrite = parseRewrite(reply, current);
  expect([rewrite.instruction, rewrite.skills.map(({ name, body }) => `${name}: ${body}`)]).toEqual([
    instruction,
    skills,
  ]);
});

it.each([
  ["a quoted call", `The agent sent:\n${fenced('{"order_id": 1}', "json")}\nI see no fix.`],
  ["the request's JSON", fenced('{"instruction": "New."}')],
  ["several fences", `Before:\n${fenced("Old.")}\nAfter:\n${fenced("New.")}`],
  ["an instruction that breaks off", `${skill}\n<instruction>You are a`],
  ["a skill that breaks off", '<instruction>New.</instruction>\n<skill name="new">As'],
  ["nothing", ""],
])("finds no rewrite in %s", (_, reply) => {
  expect(parseRewrite(reply, current)).toBeUndefined();
});
