import { once } from "node:events";
import { PassThrough } from "node:stream";
import { expect, it } from "vitest";
import { openRpc } from "./rpc.ts";

function connect() {
  const [input, output, seen] = [new PassThrough(), new PassThrough(), []];
  const rpc = openRpc(input, output, () => seen.push("invalid"));
  rpc.addMethod("note", ({ text }) => seen.push(text));
  return { rpc, input, output, seen };
}
const note = (text, id) => JSON.stringify({ jsonrpc: "2.0", method: "note", params: { text }, id });

it.each(["{", "null", "[]", '{"jsonrpc":"2.0","method":"other"}'])(
  "reports the line %s in its turn, and goes on answering",
  async (line) => {
    const { input, output, seen } = connect();
    input.write(`${note("first")}\n${line}\n${note("last", 7)}\n`);
    expect(JSON.parse(await once(output, "data"))).toEqual({ jsonrpc: "2.0", id: 7, result: 3 });
    expect(seen).toEqual(["first", "invalid", "last"]);
  },
);

it("escapes the characters at which later versions of Node end a line", async () => {
  const { rpc, output } = connect();
  rpc.notify("note", { text: "a\u2028b\u2029c" });
  expect(String(await once(output, "data"))).toContain(String.raw`"a\u2028b\u2029c"`);
});
