import { referenceActions, scenarioText, someOf } from "@tauloop/core";
import type { Observation } from "../finding.ts";
import type { Detector } from "./detector.ts";

/** Facts that can be looked up exactly. The first group is the part to look for. */
const FACTS: [name: string, pattern: RegExp][] = [
  ["e-mail address", /\b([\w.+-]{1,64}@[\w-]+\.[\w.-]*\w)/g],
  ["order id", /(?:\bW|#|\border (?:id|number)(?: is|:)? )(\d{5,10})\b/gi],
  ["zip code", /(?:\b(?:zip|postal)\D{0,20}|, [A-Z]{2},? )(\d{5})\b/gi],
  ["id", /\b([a-z]+(?:_[a-z]+)?_\d{3,7})\b(?!@)/gi],
  ["card number", /\bending (?:in|with) \**(\d{4})\b/gi],
  ["street address", /\b(\d{2,5} [A-Z][a-z]+) (?:Street|St|Avenue|Ave|Drive|Lane|Road|Boulevard)\b/g],
];

/** What the user quotes only to deny it, or as an example. */
const DISOWNED = /(\bnot|n't|\blike|e\.g\.,?) ["“][^"”]{0,80}["”]/gi;

/** The user states a fact that is neither in its scenario nor in anything that the agent had told it. */
export const userInventedFact: Detector = ({ user, messages, task, database }) => {
  // What the reference actions hold is true and wanted, however the user came by it.
  const given = [
    scenarioText(task),
    JSON.stringify(referenceActions(task)),
    database.users[task.customer]?.address.zip,
  ];
  const scenario = given.join("\n").toLowerCase();
  return user.flatMap(({ step, text }): Observation[] => {
    const isKnown = (fact: string): boolean =>
      scenario.includes(fact) ||
      messages.some(
        ({ role, content }, at) => at < step && role !== "tool" && content?.toLowerCase().includes(fact),
      );
    const invented = FACTS.flatMap(([name, pattern]) =>
      [...text.replace(DISOWNED, "").matchAll(pattern)].flatMap(([, fact = ""]) =>
        isKnown(fact.toLowerCase()) ? [] : [`${name} ${fact}`],
      ),
    );
    if (invented.length === 0) return [];
    const message = `The user gave the ${someOf([...new Set(invented)])}, which neither its scenario nor the agent had told it.`;
    return [{ category: "user-invented-fact", step, message }];
  });
};
