import type { ModelReply } from "@tauloop/core";
import { LESSONS } from "./lessons.ts";
import { type ScriptRequest, say, textsOf } from "./script.ts";

interface Reflection {
  instruction: string;
  skills: { body: string }[];
  earlierRounds?: { hypothesis: string | null }[];
  failures: { findings?: unknown; stateDiff?: unknown }[];
}

/** A request from `tauloop optimize` for a rewrite. */
export function asksForRewrite(request: ScriptRequest): boolean {
  return !request.tools?.length && textsOf(request, "system").some((text) => text.includes("<hypothesis>"));
}

/** Adds advice on the commonest mistake that the request shows. Unlike the other scripts, it knows no task. */
export function scriptedOptimizer(request: ScriptRequest): ModelReply {
  const {
    instruction,
    skills,
    failures,
    earlierRounds = [],
  }: Reflection = JSON.parse(textsOf(request, "user")[0] ?? "");
  const evidence = failures.map(({ findings, stateDiff }) => JSON.stringify({ findings, stateDiff }));
  const [lesson] = Object.values(LESSONS)
    .filter(
      ({ heededBy }) => ![instruction, ...skills.map(({ body }) => body)].some((text) => heededBy.test(text)),
    )
    .map((lesson) => ({
      ...lesson,
      seen: evidence.filter((failure) => lesson.shownBy.test(failure)).length,
      tried: earlierRounds.filter(({ hypothesis }) => hypothesis?.startsWith(lesson.cause)).length,
    }))
    .filter(({ seen }) => seen > 0)
    .sort((a, b) => a.tried - b.tried || b.seen - a.seen);
  const hypothesis = lesson ? `${lesson.cause} (${lesson.seen} of the failures shown).` : "No cause shows.";
  const advice = lesson?.advice ?? `Take more care (attempt ${request.seed ?? 0}).`;
  const described = textsOf(request, "system").join().split("<tools>\n")[1]?.split("\n") ?? [];
  const tools = described.flatMap((line) =>
    lesson?.argument && line.includes(`"${lesson.argument}"`) ? JSON.parse(line).name : [],
  );
  const change =
    tools.length > 0
      ? `<skill name="${lesson?.argument}" description="${lesson?.cause}." load="before" tools="${tools}">${advice}</skill>`
      : `<instruction>\n${instruction}\n\n${advice}\n</instruction>`;
  return say(`<hypothesis>${hypothesis}</hypothesis>\n${change}`);
}
