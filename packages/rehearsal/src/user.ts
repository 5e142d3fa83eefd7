import { isWriteTool, type ModelReply, referenceActions, scenarioText, type Task } from "@tauloop/core";
import { CONFIRMATION_QUESTION, caseNumber, type ScriptRequest, say, textsOf, type World } from "./script.ts";
import { describeWrite, factsToTell, identification } from "./wording.ts";

const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A customer who asks for the task's reference writes, agrees to whatever is proposed, and then leaves. */
export function scriptedUser(world: World): (request: ScriptRequest) => ModelReply {
  // Longest first, since one task's scenario may contain another's.
  const scenarios = world.tasks
    .map((task) => ({ task, text: scenarioText(task) }))
    .sort((a, b) => b.text.length - a.text.length)
    .map(({ task, text }) => ({ task, lines: text.split("\n").map(squeeze) }));

  return (request) => {
    if (textsOf(request, "assistant").length > 0) {
      const asked = textsOf(request, "user").at(-1)?.includes(CONFIRMATION_QUESTION);
      return say(asked ? "Yes, I confirm. Please go ahead." : "Thank you, that is all. ###STOP###");
    }
    const prompt = squeeze(textsOf(request, "system").join(" "));
    const task = scenarios.find(({ lines }) => lines.every((line) => prompt.includes(line)))?.task;
    return say(task ? opening(task, world) : "Hello, I need help with an order.");
  };
}

function opening(task: Task, { database }: World): string {
  const customer = database.users[task.customer];
  const wishes = referenceActions(task)
    .filter(({ name }) => isWriteTool(name))
    .map((write) => `Please ${describeWrite(write).todo}.`);
  const question = wishes.length === 0 || factsToTell(task).length > 0;
  return [
    `Hello, this is about ${caseNumber(task)}.`,
    customer && identification(task, customer).words,
    ...wishes,
    question && "I have a question about my orders.",
  ]
    .filter(Boolean)
    .join(" ");
}
