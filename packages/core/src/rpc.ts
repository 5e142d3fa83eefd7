import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import {
  isJSONRPCRequest,
  isJSONRPCResponse,
  JSONRPCClient,
  JSONRPCServer,
  JSONRPCServerAndClient,
} from "json-rpc-2.0";
import { parseJson } from "./json.ts";

export type Rpc = JSONRPCServerAndClient;

/**
 * JSON-RPC 2.0 in both directions with a child process, one message a line. Methods are called in the order of their
 * lines. `onInvalidLine` is called for a line that is neither a response nor a call of a method that was added.
 */
export function openRpc(input: Readable, output: Writable, onInvalidLine: () => void): Rpc {
  // A method's error goes to the child as its response, and a broken pipe shows as the child's exit.
  const ignore = (): void => {};
  const server = new JSONRPCServer({ errorListener: ignore });
  const client = new JSONRPCClient((message) => {
    // Each write wakes the child, so the messages of one turn of the event loop go in one.
    if (!output.writableCorked) {
      output.cork();
      setImmediate(() => output.uncork());
    }
    // From Node 24 on, readline also ends a line at these two characters, which JSON leaves unescaped.
    const line = JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    output.write(`${line}\n`);
  });
  const rpc = new JSONRPCServerAndClient(server, client);
  output.on("error", ignore);
  createInterface({ input })
    .on("error", ignore)
    .on("line", (line) => {
      const message = Object(parseJson(line));
      if (isJSONRPCResponse(message) || (isJSONRPCRequest(message) && server.hasMethod(message.method)))
        rpc.receiveAndSend(message).catch(onInvalidLine);
      else onInvalidLine();
    });
  return rpc;
}
