/** `tauloop --rpc FOLDER` performs operations for the Python package, over its standard input and output. */
import { once } from "node:events";
import { checkInput, load, OPERATIONS, type Operation, perform, Scope } from "@tauloop/api/commands";
import { HOLDOUT_OPERATIONS } from "@tauloop/api/holdout-operations";
import { isFolder, Refusal, VERSION } from "@tauloop/core";
import { openRpc } from "@tauloop/core/rpc";
import { plainRows, safeText, toNotebookHtml, toTerminal } from "@tauloop/render";
import { asView, chosenFormat, EXIT, formatted, write } from "./output.ts";
import { progressLine } from "./progress.ts";
import { pythonName } from "./python-name.ts";

interface Request {
  /** The caller's number for this call, which every message about it carries. */
  call: number;
  name: string;
  /** The operation's input, by its names in Python. */
  options: Record<string, unknown>;
  consent: boolean | null;
  /** The caller has a function that answers the question of consent. */
  asks: boolean;
  dryRun: boolean;
  env: Record<string, string>;
}

const TABLE = { ...OPERATIONS, ...HOLDOUT_OPERATIONS };

const rpc = openRpc(process.stdin, process.stdout, () => process.exit(EXIT.fault));
const running = new Map<number, AbortController>();
const servers = new Map<number, () => Promise<unknown>>();
let callersEnv: Request["env"] = {};
const tell = (call: number | undefined, hook: string, value: unknown, shown: object = {}): void =>
  rpc.notify(hook, { call, value, ...shown });
const scope = new Scope(process.argv[3] ?? ".", {
  onNotice: (message) => tell([...running.keys()].at(-1), "on_warning", safeText(message)),
});

rpc.addMethod("perform", async (request: Request) => {
  const stopping = new AbortController();
  running.set(request.call, stopping);
  // Between calls, a notebook may change a key or a proxy, or delete the folder and make it again.
  for (const name of Object.keys(callersEnv)) if (!(name in request.env)) delete process.env[name];
  callersEnv = request.env;
  Object.assign(process.env, callersEnv);
  if (isFolder(scope.folder)) process.chdir(scope.folder);
  try {
    return await scope.perform(() => answer(request, stopping.signal));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, problems, message } = error.code === "invalid-option" ? withPythonNames(error) : error;
    return { refusal: { code, problems, message: safeText(message) } };
  } finally {
    running.delete(request.call);
  }
});
rpc.addMethod("abort", ({ call }) => running.get(call)?.abort());
rpc.addMethod("stop", async ({ server }) => ({ message: await servers.get(server)?.() }));
process.stdin.on("end", () => {
  for (const stopping of running.values()) stopping.abort();
  return scope.close();
});
rpc.notify("ready", { version: VERSION });

async function answer({ call, name, options, consent, asks, dryRun }: Request, signal: AbortSignal) {
  const operation = await load(TABLE, name);
  const { out, ...others } = options;
  const file = operation.formats && out !== undefined ? String(out) : undefined;
  const format = chosenFormat({ out: file }, operation.formats ?? []);
  // Python cannot step an environment in this process, so `env` always serves it.
  const given = { ...(name === "env" && { port: 0 }), ...inputOf(operation, file ? others : options) };
  const input = checkInput(operation.input, given);
  const ask = async (question: string): Promise<boolean> =>
    !signal.aborted &&
    Promise.race([
      rpc.request("consent", { call, value: safeText(question) }),
      once(signal, "abort").then(() => false),
    ]);
  let started = 0;
  const value = await perform(scope, operation, {
    ...given,
    signal,
    dryRun,
    consent: asks ? ask : (consent ?? undefined),
    onPreview(preview) {
      const { blocks } = asView(operation.preview?.(preview, input));
      tell(call, "on_preview", preview, { html: toNotebookHtml(blocks), text: toTerminal(blocks, {}) });
    },
    onStart(job) {
      started = performance.now();
      tell(call, "on_start", job);
    },
    onProgress: (progress) => tell(call, "on_progress", progress, { text: progressLine(progress, started) }),
    onWarning: (warning) => tell(call, "on_warning", `Warning: ${safeText(warning)}`),
  });
  if (dryRun && "dryRun" in value && operation.preview)
    return { value, html: toNotebookHtml(asView(operation.preview(value, input)).blocks) };

  const view = asView(operation.view(value, input, scope));
  if (file) write(scope.path(file), formatted(value, view, { format, out: file }));
  for (const [path, content] of Object.entries(view.files ?? {})) write(scope.path(path), content);
  if (view.stop) servers.set(call, view.stop);
  return {
    value,
    html: toNotebookHtml(view.blocks, view.title),
    rows: view.rows && plainRows(view.rows()),
    remarks: view.stop ? [] : view.remarks?.map(safeText),
    server: view.stop && call,
  };
}

function inputOf({ input }: Operation, options: object): object {
  const keys = new Map(Object.keys(input).map((key) => [pythonName(key), key]));
  const entries = Object.entries(options).map(([name, value]) => {
    if (!keys.has(name))
      throw new Error(`tauloop has no option ${name}. Use a Python package of the same version.`);
    return [keys.get(name), value];
  });
  return Object.fromEntries(entries);
}

function withPythonNames({ code, problems }: Refusal): Refusal {
  return new Refusal(
    code,
    problems.map((one) => (one.key && !one.file ? { ...one, key: pythonName(one.key) } : one)),
  );
}
