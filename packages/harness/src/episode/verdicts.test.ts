import { expect, it } from "vitest";
import { readVerdicts } from "./verdicts.ts";

const ASSERTIONS = ["Agent says it's $10.", "Agent apologises."];
const result = (expectedOutcome, metExpectation = true) => ({
  expectedOutcome,
  metExpectation,
  reasoning: "why",
});
const reply = (...results) => JSON.stringify({ results });
const whole = reply(result(ASSERTIONS[1], false), result(ASSERTIONS[0]));

it.each([
  ["plain", whole],
  ["after one sentence", `Here is my evaluation.\n${whole}`],
  ["fenced", `\`\`\`json\n${whole}\n\`\`\``],
  ["fenced amid prose", `Here you are:\n\`\`\`\n${whole}\n\`\`\`\nAnything else?`],
  ["retyped", reply(result("agent says it’s  $10"), result(ASSERTIONS[1], false))],
])("accepts a %s reply, in the task's order", (_, text) => {
  expect(readVerdicts(text, ASSERTIONS)).toEqual([
    { assertion: ASSERTIONS[0], met: true, reasoning: "why" },
    { assertion: ASSERTIONS[1], met: false, reasoning: "why" },
  ]);
});

it.each([
  [" ", "empty"],
  ["{}", "bad results"],
  ["null", "expected object"],
  ["Both are met.", "not JSON"],
  [`\`\`\`json\n${whole}\n\`\`\` or \`\`\`json\n${whole}\n\`\`\``, "not JSON"],
  [reply(), "0 verdicts for 2"],
  [reply(result(ASSERTIONS[0])), "1 verdict for 2"],
  [reply(...[...ASSERTIONS, ASSERTIONS[0]].map((one) => result(one))), "3 verdicts for 2"],
  [reply(result(ASSERTIONS[0]), result(ASSERTIONS[0])), "other assertions"],
  [reply(result("Agent says it's $100."), result(ASSERTIONS[1])), "other assertions"],
  [
    reply(result(ASSERTIONS[0], "false"), result(ASSERTIONS[1])),
    "results.0.metExpectation (Invalid input: expected boolean",
  ],
])("turns down %s", (text, flaw) => {
  expect(readVerdicts(text, ASSERTIONS).flaw).toContain(flaw);
});
