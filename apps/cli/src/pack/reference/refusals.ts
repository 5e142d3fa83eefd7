import { REFUSALS } from "@tauloop/core";
import { EXIT } from "../../output.ts";
import { code, page, table } from "./markdown.ts";

const EXIT_MEANINGS: Record<keyof typeof EXIT, string> = {
  done: "The command finished.",
  fault: "An unexpected fault, such as a full disk or a bug. With `--json`, its `code` is `fault`.",
  refused: "The command was refused, and nothing was spent or changed.",
  ungraded: "The command ended with episodes ungraded, or with model calls that failed.",
  failedCheck: "A check failed: `compare --fail-on` met its verdict, or `verify` found a difference.",
};

const INTRODUCTION = `A refusal means that tauloop declined to act, and that nothing was spent or changed. Its message
names each problem and, where it can, the fix. With \`--json\`, the command prints
\`{ error, code, problems: [{ file, line, key, message, fix }] }\`. The [library](library.md) and the
[Python package](python.md) raise a \`Refusal\` with the same \`code\` and \`problems\`. Codes are never renamed.`;

export function refusalsPage(): string {
  const refusals = Object.entries(REFUSALS).map(([name, advice]) => [code(name), ...advice]);
  const exits = Object.entries(EXIT_MEANINGS).map(([name, meaning]) => [
    String(EXIT[name as keyof typeof EXIT]),
    meaning,
  ]);
  return page("Refusals and exit codes", "`packages/core/src/errors.ts`", [
    INTRODUCTION,
    "## Refusals",
    table(["Code", "Meaning", "What to do"], refusals),
    "## Exit codes",
    table(["Code", "Meaning"], exits),
  ]);
}
