import { aggregatesSchema } from "@tauloop/ledger";
import { expect, it } from "vitest";
import { z } from "zod";
import { resultsSchema } from "./data.ts";

/** The fields that a schema lets through, with those of each nested object in brackets. */
function fieldsOf(schema) {
  const walk = (node) => {
    if (!node.properties) return [node.items || [], node.anyOf ?? []].flat().map(walk).join("");
    const fields = Object.entries(node.properties).map(([name, inner]) => name + walk(inner));
    return `(${fields.join(" ")})`;
  };
  return walk(z.toJSONSchema(schema, { unrepresentable: "any" }));
}

const COVERAGE = "coverage(planned passed failed executionErrors gradingErrors pending)";
const UNUSED = "setAside(role replies failed lost)";

// Both forms share schemas with reports, so a field added for a report must not slip into them.
it("lets only the listed fields of an arm's result leave the seal", () => {
  const role = "provider model params maxOutputTokens notes served(model host version replies) fingerprints";
  const rate = "(rate interval wrong cases)";
  const [data, build] = ["data(hash release)", "build(kind version hash)"];
  const provenance = `domain domainSource(folder options) tasks(selection count hash) ${data} ${build} agent(${role}) user(${role}) helpers candidate(name hash parent hypothesis customers scaffoldVersion) protocol(seed maxSteps maxErrors policyHash userGuidelinesHash) labels judge(${role} needed variant check(falsePass${rate} falseFail${rate})) trials grading(id source ${build} ${data}) leaderboardCaveats`;
  expect(fieldsOf(aggregatesSchema.shape.baseline)).toBe(
    `(name provenance(${provenance}) ${COVERAGE} passHatK(k estimate interval bounds tasksUsed tasksDropped) doNothingFloor agentFaults costUsd development(run tasks estimate gap interval) ${UNUSED})`,
  );
  expect(fieldsOf(aggregatesSchema.shape.test)).toBe(
    "(difference interval bounds p decidingP tasksUsed customersDiffering outcome finding)",
  );
});

it("publishes only the listed fields of an arm's result", () => {
  const role = "provider model served params notes";
  const provenance = `domain labels tasks(selection count hash) trials agent(${role}) helpers user(${role}) judge(${role} variant check) candidate(name hash) grading(id source) build(kind version hash) data(hash release) protocol(seed maxSteps maxErrors policyHash) leaderboardCaveats`;
  expect(fieldsOf(resultsSchema.shape.arms)).toBe(
    `(name ${provenance} ${COVERAGE} passHatK(k estimate interval bounds tasksUsed) doNothingFloor agentFaults costUsd failures(category basis failed) development(tasks estimate gap interval) otherRuns(count removed) ${UNUSED})`,
  );
});
