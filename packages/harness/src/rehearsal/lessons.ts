import type { Mistake } from "./mistakes.ts";

interface Lesson {
  /** What an instruction or a check must say for the scripted agent to take heed. */
  heededBy: RegExp;
  /** What the scripted optimiser writes, and what it must find in a failure's findings or state diff to do so. */
  advice: string;
  cause: string;
  shownBy: RegExp;
  /** The advice is written as a check before the tools that take this argument, if there are any. */
  argument?: string;
}

export const LESSONS: Record<Mistake, Lesson> = {
  "wrong-item": {
    heededBy: /check\w*[^.\n]*\b(item|option|variant)/i,
    advice: "Before a write, check each item and every option of its variant against the request.",
    cause: "Writes name the wrong item",
    argument: "item_ids",
    shownBy: /"category":"wrong-write"[^}]*item_ids|_items","expected":\[[^\]]*\],"actual":\[/,
  },
  "claimed-action": {
    heededBy: /(never|not) (say|claim)[^.\n]*(done|made)|carried out every request/i,
    advice: "Never say that a change is done until its tool call has succeeded.",
    cause: "The agent reports changes that it never made",
    shownBy: /"category":"(unsupported-claim|missing-write)"/,
  },
  "omitted-information": {
    heededBy: /answer\w*[^.\n]*\bquestion/i,
    advice: "Before you close, answer every question that the customer asked, with the exact figures.",
    cause: "Questions go unanswered",
    shownBy: /"category":"unmet-assertion"/,
  },
  "skipped-confirmation": {
    heededBy: /explicit (yes|confirmation)|ask\w*[^.\n]*confirm/i,
    advice: "List the details of each change, and wait for an explicit yes.",
    cause: "Writes are made without a yes",
    shownBy: /"category":"unconfirmed-write"/,
  },
};
