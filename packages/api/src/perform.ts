import { capsSchema, dashed, didYouMean, Refusal } from "@tauloop/core";
import { z } from "zod";
import { checkInput } from "./fields.ts";
import type { Call, Control, Operation, Plan } from "./operation.ts";
import type { Scope } from "./scope.ts";

const callback = z.custom((given) => typeof given === "function", "Expected a function").optional();
const COMMON_OPTIONS = {
  dryRun: z.boolean().optional(),
  signal: z.instanceof(AbortSignal).optional(),
  onPreview: callback,
  onResult: callback,
  onStart: callback,
  onProgress: callback,
  onWarning: callback,
};
const CAPS = Object.keys(capsSchema.shape);

/** Takes one call through its steps: check the input, plan, show the preview, get consent, and execute. */
export async function perform(scope: Scope, operation: Operation, given: Control): Promise<object> {
  checkOptionNames(operation, given);
  checkInput(COMMON_OPTIONS, given);
  const input = checkInput(operation.input, given);
  const cleanups: (() => unknown)[] = [];
  const call: Call = {
    ...given,
    signal: given.signal ? AbortSignal.any([given.signal, scope.closing]) : scope.closing,
    defer: (cleanup) => cleanups.push(cleanup),
  };
  try {
    checkAborted(given.signal);
    if (operation.execute) return await operation.execute(scope, input, call);
    const plan = await operation.plan?.(scope, input, call);
    if (!plan) throw new Error("An operation needs a plan or an execution.");
    if (plan.preview) {
      if (call.dryRun) return { ...plan.preview, dryRun: true };
      call.onPreview?.(plan.preview);
    }
    if (plan.preview || plan.question) await getConsent(call, plan);
    checkAborted(given.signal);
    return await plan.execute();
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}

/** Returns only if the operation may go on. */
export async function getConsent(
  { consent, signal }: Call,
  { question, proceedIfNobodyToAsk }: Pick<Plan<object, object>, "question" | "proceedIfNobodyToAsk">,
): Promise<void> {
  if (question !== undefined) {
    if (!consent && !proceedIfNobodyToAsk) {
      throw new Refusal("consent-needed", {
        message: "This command needs your consent, but there is no terminal in which to ask.",
        fix: "Add --yes. From a program, pass `consent: true`, or in Python `consent=True`.",
      });
    }
    const answer = typeof consent === "function" ? await consent(question) : (consent ?? true);
    if (answer !== true) throw cancelled();
  }
  checkAborted(signal);
}

const cancelled = (): Refusal =>
  new Refusal("cancelled", { message: "Cancelled. Nothing was spent or changed." });

export function checkAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelled();
}

/** Most unknown options are ignored, but ignoring `dryrun` or a cap would spend what the caller meant to keep. */
function checkOptionNames({ input, plan, conflicts = [] }: Operation, given: object): void {
  const keys = Object.entries(given).flatMap(([key, value]) => (value == null || value === false ? [] : key));
  const refuse = (key: string, message: string, fix: string): never => {
    throw new Refusal("invalid-option", { key, message, fix });
  };
  if (!plan && keys.includes("dryRun")) refuse("dryRun", "This command has no dry run.", "Leave it out.");
  for (const key of keys.filter((key) => !(key in input || key in COMMON_OPTIONS))) {
    if (CAPS.includes(key)) {
      if (plan) refuse(key, "This command takes its caps from a config.", `Set limits.${key} there.`);
      continue;
    }
    const fix = didYouMean(key, ["dryRun", ...CAPS]).trim();
    if (fix) refuse(key, "There is no such option.", fix);
  }
  for (const group of conflicts) {
    const [first, second] = group.filter((key) => keys.includes(key));
    if (second)
      refuse(second, `This option cannot be used with --${dashed(first ?? "")}.`, "Give one of them.");
  }
}
