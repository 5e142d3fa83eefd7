/** Runs one episode of a scaffold. It speaks JSON-RPC with tauloop on descriptor 3, and loads no library, to start quickly. */
import { existsSync, readFileSync } from "node:fs";
import { Socket } from "node:net";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import type { View } from "../src/own/views.ts";
import type { Reply, Scaffold, Turn } from "../src/scaffold.d.ts";
import { keepFilesPrivate } from "./files.ts";
import { keepOutUncovered } from "./imports.ts";

const settings: { view: View; entry: string; places: string; certificates?: string } = JSON.parse(
  process.argv.pop() ?? "",
);

const channel = new Socket({ fd: 3 }).on("error", () => {});

function send(method: string, params: object, id?: number): void {
  const line = JSON.stringify({ jsonrpc: "2.0", method, params, id });
  // From Node 24 on, readline also ends a line at these two characters.
  channel.write(`${line.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`);
}

function fail(error: unknown): void {
  const text = error instanceof Error ? (error.stack ?? error.message) : inspect(error);
  const lines = text.split("\n").filter((line) => !/^\s+at .*(node:|(runner|files|imports)\.cjs)/.test(line));
  send("fault", { message: lines.join("\n") });
}
process.on("uncaughtException", fail).on("unhandledRejection", fail);

/** Node would parse all its root certificates as it starts, which takes longer than the rest of an episode. */
function trustWhenNeeded(certificates: string): void {
  process.env.NODE_EXTRA_CA_CERTS = certificates;
  const tls = process.getBuiltinModule("node:tls");
  const { createSecureContext } = tls;
  tls.createSecureContext = (options) => {
    const secure = createSecureContext(options);
    if (!options?.ca && existsSync(certificates)) secure.context.addCACert(readFileSync(certificates));
    return secure;
  };
}

const memory: Turn["memory"] = new Map();
const waiting: ((reply: Reply) => void)[] = [];

async function takeTurn(scaffold: Scaffold, given: Pick<Turn, "messages" | "tools" | "baseUrl" | "apiKey">) {
  const offered = structuredClone(given.tools);
  const reply = await scaffold({
    ...given,
    memory,
    callModel: (messages, tools = offered) =>
      new Promise((resolve) => send("call", { messages, tools }, waiting.push(resolve) - 1)),
    record: (event) => send("record", { event }),
  });
  // Node reports a rejection that nobody awaited only now.
  await new Promise(setImmediate);
  send("reply", { reply });
}

async function main(): Promise<void> {
  const { view, entry, places, certificates } = settings;
  // If tauloop has died, this process may be unknown to its janitor.
  channel.on("close", () => process.exit()).resume();
  process.chdir(view.cwd);
  if (certificates) trustWhenNeeded(certificates);
  const covered = [view.root, ...JSON.parse(readFileSync(places, "utf8"))];
  keepFilesPrivate(view, (use) => send("file", use));
  keepOutUncovered(covered);
  const { default: scaffold } = await import(pathToFileURL(entry).href);
  if (typeof scaffold !== "function") {
    throw new Error(
      "The scaffold's default export is not a function. Start from `export default (turn) => turn.callModel(turn.messages)`.",
    );
  }
  createInterface({ input: channel }).on("line", (line) => {
    const { method, params, id, result } = JSON.parse(line);
    if (method === "turn") takeTurn(scaffold, params).catch(fail);
    else waiting[id]?.(result);
  });
  send("ready", {});
}
main().catch(fail);
