import { expect, it } from "vitest";
import { parseUserDocument } from "./document.ts";

it.each([
  ["trials: 1\nname:\u00a0a\nseed: 1", /^f:2: .*non-breaking/s],
  ["```yaml\nname: a\n```", /^f:1: .*Markdown fence/s],
  ['// mine\n{\n  "name": "a"\n}', /^f:1: .*comment/s],
  ["name: a\ndescription: Use when: a refund is due", /^f:2: .*quotes/s],
  ["url: [http://127.0.0.1", /^f:1: .*Correct the YAML or JSON syntax/s],
])("names the cause of a syntax error in %j", (text, message) => {
  expect(() => parseUserDocument(text, "f")).toThrow(message);
});
