import { count, jsonInReply, type Verdict } from "@tauloop/core";
import { Ajv, type JSONSchemaType, type ValidateFunction } from "ajv";

/** The reply that tau2's prompt asks for. */
interface JudgeReply {
  results: { expectedOutcome: string; metExpectation: boolean; reasoning?: string | null }[];
}

const REPLY_SCHEMA: JSONSchemaType<JudgeReply> = {
  type: "object",
  required: ["results"],
  properties: {
    results: {
      type: "array",
      items: {
        type: "object",
        required: ["expectedOutcome", "metExpectation"],
        properties: {
          expectedOutcome: { type: "string" },
          metExpectation: { type: "boolean" },
          reasoning: { type: "string", nullable: true },
        },
      },
    },
  },
};
let validator: ValidateFunction<JudgeReply> | undefined;

/** Judges echo an assertion with other quotes, case or spacing, or without its full stop. */
const normalised = (assertion: string): string =>
  assertion
    .toLowerCase()
    .replace(/['"`‘’“”\\]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/\.$/, "");

/** Exactly one verdict for each assertion, in the task's order; or what is wrong with the reply. */
export function readVerdicts(reply: string, assertions: readonly string[]): Verdict[] | { flaw: string } {
  if (!reply.trim()) return { flaw: "it is empty" };
  const value = jsonInReply(reply);
  if (value === undefined) return { flaw: "it is not JSON" };
  validator ??= new Ajv({ meta: false, validateSchema: false }).compile(REPLY_SCHEMA);
  if (!validator(value)) {
    const [error] = validator.errors ?? [];
    return { flaw: `${error?.instancePath || "it"} ${error?.message}` };
  }
  const unclaimed = [...value.results];
  if (unclaimed.length !== assertions.length) {
    return {
      flaw: `it has ${count(unclaimed.length, "verdict")} for ${count(assertions.length, "assertion")}`,
    };
  }
  const verdicts: Verdict[] = [];
  for (const assertion of assertions) {
    const place = unclaimed.findIndex(
      ({ expectedOutcome }) => normalised(expectedOutcome) === normalised(assertion),
    );
    const [result] = place < 0 ? [] : unclaimed.splice(place, 1);
    if (!result) return { flaw: "it rules on other assertions than the task's" };
    verdicts.push({
      assertion,
      met: result.metExpectation,
      reasoning: (result.reasoning ?? "").toWellFormed(),
    });
  }
  return verdicts;
}

/** The verdicts as tau2's evaluator reads them. */
export function asJudgeReply(verdicts: Verdict[]): string {
  const results = verdicts.map(({ assertion, met, reasoning }) => ({
    expectedOutcome: assertion,
    metExpectation: met,
    reasoning,
  }));
  return JSON.stringify({ results });
}
