import { expect, it } from "vitest";
import { readConversation } from "../conversation.ts";
import { claimsIn } from "./claims.ts";

const claimed = (content: string) =>
  readConversation([{ role: "assistant", content }]).agent.flatMap(({ text }) =>
    claimsIn(text).map(({ action, orders }) => [action.name, ...orders].join(" ")),
  );

it.each([
  ["I have cancelled your order.", "cancellation"],
  ["I cancelled the order for you.", "cancellation"],
  ["Done! I’ve gone ahead and canceled order **#W1234567**.", "cancellation #W1234567"],
  ["Your order #W1234567 has been successfully cancelled, anything else?", "cancellation #W1234567"],
  ["No problem, your order is cancelled.", "cancellation"],
  ["Order #W1234567 cancelled.", "cancellation #W1234567"],
  ["I can confirm that the cancellation is complete.", "cancellation"],
  ["Your return request has been submitted.", "return"],
  ["I've processed the exchange.", "exchange"],
  ["A refund of $12.50 has been issued.", "refund"],
  ["Your shipping address is now updated.", "address change"],
  ["YOU ARE BEING TRANSFERRED TO A HUMAN AGENT. PLEASE HOLD ON.", "transfer"],
  ["#W1234567 has been cancelled, but #W7654321 cannot be.", "cancellation #W1234567"],
  ['{"message": "I have cancelled #W1234567.\\n\\nNow for #W7654321:"}', "cancellation #W1234567"],
])("reads a claim in %j", (text, claim) => {
  expect(claimed(text)).toEqual([claim]);
});

it.each([
  "I will cancel your order.",
  "Your order will be cancelled.",
  "Once the order has been cancelled, you get a refund.",
  "The order has not been cancelled.",
  "I haven't cancelled anything.",
  "No changes have been submitted.",
  "Has the order been cancelled?",
  "Refunds are issued to the original payment method.",
  "Here is the updated plan:",
  "I've updated your request.",
  "<think>I have cancelled it.</think>One moment.",
])("reads no claim in %j", (text) => {
  expect(claimed(text)).toEqual([]);
});
