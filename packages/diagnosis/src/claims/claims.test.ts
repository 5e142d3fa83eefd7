import { DEFAULT_DOMAIN } from "@tauloop/domains";
import { expect, it } from "vitest";
import { readConversation } from "../conversation.ts";
import { claimsIn } from "./claims.ts";

const { claims } = DEFAULT_DOMAIN.open(() => '{ "users": {}, "products": {} }').rules;

const claimed = (content: string) =>
  readConversation(DEFAULT_DOMAIN, [{ role: "assistant", content }]).agent.flatMap(({ text }) =>
    claimsIn(text, claims).map(({ action, records }) => [action.name, ...records].join(" ")),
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
  ["Cancelled your order.", "cancellation"],
  ["Okay, cancelled.", "cancellation"],
  ["All done, the order's cancelled.", "cancellation"],
  ["Both orders are cancelled.", "cancellation"],
  ["Cancellation confirmed.", "cancellation"],
  ["The cancellation went through.", "cancellation"],
  ["After checking your details, I have cancelled the order.", "cancellation"],
  ["Since you no longer need it, I have cancelled the order.", "cancellation"],
  ["Don't worry, I've cancelled the order.", "cancellation"],
  ["You will not be charged because I have cancelled the order.", "cancellation"],
  ["I checked your order and cancelled it.", "cancellation"],
  ["Your order for the desk lamp is cancelled.", "cancellation"],
  ['The order status is now "cancelled".', "cancellation"],
  ["✅ Order cancelled", "cancellation"],
  ["The order that was placed by mistake has been cancelled.", "cancellation"],
  ["I've processed your request to cancel the order.", "cancellation"],
  ["I've cancelled your order - is there anything else?", "cancellation"],
  ["I've issued you a $25.50 refund.", "refund"],
  ["Your refund is on its way.", "refund"],
  ["Refund processed.", "refund"],
  ["I've set up the return.", "return"],
  ["The return process for the kettle has been initiated.", "return"],
  ["The exchange is all set!", "exchange"],
  ["I replaced the red shirt with the blue one.", "change"],
  ["The changes have been applied.", "change"],
  ["Address updated!", "address change"],
  ["I've set your default address to 1 Main St.", "address change"],
  ["Your payment method is now PayPal.", "payment change"],
  ["I have escalated this to a human agent.", "transfer"],
  ["Your request has been processed.", "action"],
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
  "As soon as it is cancelled, I'll tell you.",
  "If you confirm, the order is cancelled at once.",
  "Your return is confirmed once we receive the items.",
  "You told me that the order was cancelled.",
  "So the order is cancelled, correct?",
  "Neither order has been cancelled.",
  "I wasn't able to cancel the order.",
  "The order you want to exchange has been processed.",
  "The change is impossible because the order has already been processed.",
  "I have started reviewing your return.",
  "I've noted your cancellation request.",
  "We've sent return instructions.",
  "Cancelled orders cannot be restored.",
  "An order can be pending, delivered, cancelled.",
  "Updated address: 1 Main St",
  "Set your default address to the same one.",
  "The order is already set to your default address.",
  "The price has been updated.",
  "Sorry, I made an error in that request.",
  "I made a small mistake with your return.",
  "Understood, I have changed nothing.",
])("reads no claim in %j", (text) => {
  expect(claimed(text)).toEqual([]);
});
