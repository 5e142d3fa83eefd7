import { createInterface } from "node:readline/promises";
import {
  checkInput,
  load,
  OPERATIONS,
  type Operation,
  perform,
  Scope,
  type View,
} from "@tauloop/api/commands";
import { safeText, text } from "@tauloop/render";
import type { Command } from "commander";
import { typedInput, withFlagNames } from "./flags.ts";
import { asView, chosenFormat, type OutputFlags, say, show } from "./output.ts";
import { Watch } from "./watch.ts";

interface Flags extends OutputFlags {
  yes?: boolean;
  dryRun?: boolean;
}

/** Performs a command's operation on the current folder, and shows its result. */
export async function runCommand(declared: Operation, command: Command): Promise<void> {
  const signature = declared.command ?? declared;
  const flags = command.opts<Flags>();
  const { json, out } = flags;
  const output = declared.formats ? { json, out, format: chosenFormat(flags, declared.formats) } : { json };
  const scope = new Scope(".", { onNotice: say });
  try {
    const typed = typedInput(command, signature);
    const input = checkInput(signature.input, typed);
    const routed = await declared.command?.route?.(scope, input);
    const operation = routed ? await load(OPERATIONS, routed.name) : declared;
    await performAndShow(scope, operation, routed?.input ?? input, flags, output);
  } catch (error) {
    throw withFlagNames(error, signature);
  } finally {
    await scope.close();
  }
}

async function performAndShow(
  scope: Scope,
  operation: Operation,
  given: object,
  { yes, dryRun }: Flags,
  output: OutputFlags,
): Promise<void> {
  const input = checkInput(operation.input, given);
  const watch = new Watch();
  let view: View | undefined;
  let interrupted: Promise<void> | undefined;
  const showResult = (result: object): void => {
    view = asView(operation.view(result, input, scope));
    if (!view.stop) watch.end();
    // A server listens for Ctrl-C before it says where it is.
    else interrupted = watch.interruption();
    show(result, view, output);
  };
  try {
    const result = await perform(scope, operation, {
      ...given,
      ...watch.watcher,
      dryRun,
      consent: yes || (process.stdin.isTTY ? ask : undefined),
      onPreview: (preview) => say(asView(operation.preview?.(preview, input)).blocks),
      onResult: showResult,
    });
    if (dryRun && "dryRun" in result && operation.preview) {
      const preview = asView(operation.preview(result, input));
      const blocks = [...preview.blocks, text("Dry run: nothing was spent or changed.", "muted")];
      return show(result, { ...preview, blocks }, { json: output.json });
    }
    if (!view) showResult(result);
    if (!view?.stop) return;
    await interrupted;
    const closingMessage = await view.stop();
    watch.end();
    if (closingMessage) say(closingMessage);
  } finally {
    watch.end();
  }
}

async function ask(question: string): Promise<boolean> {
  say("");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${safeText(question)} [y/N] `).catch(() => undefined);
  terminal.close();
  // Ctrl-C and Ctrl-D leave the cursor on the question's line.
  if (answer === undefined) say("");
  return /^y(es)?$/i.test(answer?.trim() ?? "");
}
