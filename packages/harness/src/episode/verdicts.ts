import { count, jsonInReply, type Verdict } from "@tauloop/core";
import { z } from "zod";

/** The reply that tau2's prompt asks for. */
const replySchema = z.object({
  results: z.array(
    z.object({ expectedOutcome: z.string(), metExpectation: z.boolean(), reasoning: z.string().nullish() }),
  ),
});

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
  const { data, error } = replySchema.safeParse(value);
  if (error) {
    const [issue] = error.issues;
    return { flaw: `it has a bad ${issue?.path.join(".") || "shape"} (${issue?.message})` };
  }
  const unclaimed = data.results;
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
