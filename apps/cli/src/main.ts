#!/usr/bin/env node
// A reader such as `head` may close the pipe early. That must not end a run.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

// Node compiles WebAssembly for its own `fetch` as soon as `Response` is used, which fails under `ulimit -v`.
// Nothing here calls that `fetch`.
process.on("unhandledRejection", (error) => {
  if (!(error instanceof RangeError && error.message.startsWith("WebAssembly."))) throw error;
});

await (process.argv[2] === "--rpc" ? import("./serve.ts") : import("./command-line.ts"));

export {};
