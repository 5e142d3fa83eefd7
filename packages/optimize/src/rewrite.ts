import { isCheck, type Skill, toolNamesIn } from "@tauloop/agent";
import type { Texts } from "./reflection.ts";

export interface Rewrite extends Partial<Texts> {
  hypothesis: string;
}

const THINKING = /^.*<\/think(?:ing)?>/is;
const UNCLOSED = /^[ \t]*<(?:instruction|skill\s[^<>]*[^/])>(?![\s\S]*<\/(?:instruction|skill)>)/im;
const UNCHANGED = /^\W*(?:unchanged|no changes?|same)?\W*$/i;

/** Reads the optimiser's reply, whatever prose surrounds the tags. `undefined` if it holds no whole rewrite. */
export function parseRewrite(reply: string, current: Texts): Rewrite | undefined {
  const answer = reply.replace(THINKING, "");
  const skills = elements(answer, "skill").flatMap((element) => skillOf(element, current));
  const tagged = elements(answer, "instruction").at(-1)?.body;
  const given = tagged ?? (skills.length > 0 ? "" : onlyFence(answer));
  const instruction = UNCHANGED.test(given) ? undefined : given;
  if (UNCLOSED.test(answer) || (!instruction && skills.length === 0)) return undefined;
  const hypothesis = elements(answer, "hypothesis").at(-1)?.body || "No hypothesis was given.";
  return { hypothesis: hypothesis.replace(/\s+/g, " ").slice(0, 500), instruction, skills };
}

interface Element {
  attributes: string;
  body: string;
}

/** Each starts at the last opening tag before its end, since prose often mentions the tag first. */
function elements(text: string, tag: string): Element[] {
  const pattern = `<${tag}(\\s(?:"[^"]*"|[^">])*?)?(?:/>|>((?:(?!<${tag}[\\s>]).)*?)</${tag}>)`;
  return [...text.matchAll(new RegExp(pattern, "gis"))].map(([, attributes = "", body = ""]) => ({
    attributes,
    body: body.trim(),
  }));
}

/** A lone fenced block of prose counts as the instruction. Code, or one block of several, is a quotation. */
function onlyFence(text: string): string {
  const [fence, ...others] = text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms);
  const [, language = "", body = ""] = fence ?? [];
  const prose = /^(|te?xt|plaintext|md|markdown)$/i.test(language) && !/^\s*[{[<]/.test(body);
  return prose && others.length === 0 ? body.trim() : "";
}

function skillOf({ attributes, body }: Element, current: Texts): Skill[] {
  const attribute = (key: string): string =>
    new RegExp(`\\b${key}\\s*=\\s*(["'])(.*?)\\1`, "is").exec(attributes)?.[2]?.trim() ?? "";
  const existing = current.skills.find(({ name }) => name === attribute("name"));
  // A new name becomes a folder's, so it keeps only letters, digits and dashes.
  const name =
    existing?.name ??
    attribute("name")
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 64);
  if (!name) return [];
  const description = attribute("description").slice(0, 1024) || existing?.description || name;
  const tools = toolNamesIn(attribute("tools"));
  // Loading the candidate refuses a word that is no way to load a skill.
  const typed = attribute("load").toLowerCase() as Skill["load"];
  const load = typed || existing?.load || (tools.length > 0 ? "before" : "always");
  if (!isCheck({ load })) return [{ name, description, body, load }];
  return [{ name, description, body, load, tools: tools.length > 0 ? tools : existing?.tools }];
}
