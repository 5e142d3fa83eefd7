import { judgedAssertions, type ModelReply } from "@tauloop/core";
import { type ScriptRequest, say, textsOf, type World } from "./script.ts";
import { factsToTell } from "./wording.ts";

export const ASSERTIONS_HEADING = "expectedOutcomes:";

const plain = (text: string): string => text.toLowerCase().replaceAll(",", "");

/** A judge that finds an assertion met when the agent used a tool and mentioned each fact that the task lists. */
export function scriptedJudge({ tasks }: World): (request: ScriptRequest) => ModelReply {
  const factsByAssertions = new Map(
    tasks.map((task) => [judgedAssertions(task).join("\n"), factsToTell(task)]),
  );

  return (request) => {
    const prompt = textsOf(request, "user").join("\n");
    const split = prompt.lastIndexOf(ASSERTIONS_HEADING);
    const assertions = pythonStrings(prompt.slice(split));
    const turns = prompt.slice(0, split).split(/^\s*(?=(?:assistant|user|tool): )/m);
    const said = plain(turns.filter((turn) => turn.startsWith("assistant: ")).join("\n"));
    const missing = (factsByAssertions.get(assertions.join("\n")) ?? []).filter(
      (fact) => !said.includes(plain(fact)),
    );
    const idle = turns.length > 1 && !turns.some((turn) => turn.startsWith("tool: "));
    const fault = idle ? "used no tool" : missing.length > 0 && `never mentioned ${missing.join(", ")}`;
    const results = assertions.map((expectedOutcome) => ({
      expectedOutcome,
      reasoning: `Scripted check: the agent ${fault || "mentioned everything that the task lists"}.`,
      metExpectation: !fault,
    }));
    return say(JSON.stringify({ results }));
  };
}

/** tau2 writes the assertions into the prompt as Python prints a list. */
function pythonStrings(list: string): string[] {
  return [...list.matchAll(/(['"])((?:\\.|(?!\1)[^\\])*)\1/g)].map(([, , body = ""]) =>
    body.replace(/\\(.)/g, (_, escaped) => (escaped === "n" ? "\n" : escaped)),
  );
}
