import { partsOf } from "@tauloop/agent";
import { type Caps, capsSchema, fieldsSchema, Refusal, type Run, readUserDocument } from "@tauloop/core";
import type { Context } from "../context.ts";
import { runDrift } from "../drift.ts";
import { changesOf } from "../job/extend.ts";
import type { ConfigSource } from "../preflight/config-file.ts";
import { type CheckedConfig, preflight } from "../preflight/preflight.ts";
import { currentLimits } from "../roles.ts";

/** Preflight for a run whose caller is the agent. The config's own agent, if it names one, plays no part. */
export async function planStepping(
  context: Context,
  source: ConfigSource,
  name = "unnamed",
): Promise<CheckedConfig> {
  const document = typeof source === "string" ? readUserDocument(source) : source;
  const given = fieldsSchema.safeParse(document.value).data;
  const { helpers: _, ...roles } = fieldsSchema.safeParse(given?.roles).data ?? {};
  const value = given && { ...given, roles: { ...roles, agent: { provider: "caller", model: name } } };
  const plan = await preflight(
    context,
    { ...document, value: value ?? document.value },
    { without: "agent", expose: null },
  );

  const refuse = (key: string, message: string): never => {
    throw new Refusal("invalid-config", document.locate({ key, message, fix: "Leave it out." }));
  };
  const arms = ["variants", "matrix"].find((key) => given?.[key]);
  if (arms) refuse(arms, "A caller steps one run, and this makes several.");
  const { scaffold } = partsOf(plan.candidate?.files ?? {});
  if (scaffold in (plan.candidate?.files ?? {}))
    refuse("candidate", `The caller is the agent, so ${scaffold} would not run.`);
  return { ...plan, labels: [...plan.labels, "stepped"] };
}

/** Refuses unless a stored run can go on under this config. Gives the caps that the config changes. */
export async function checkReopening(context: Context, run: Run, plan: CheckedConfig): Promise<Caps> {
  const fix = "Undo that change, or leave out --resume to begin a new run.";
  if (run.kind !== "run" || !run.config || !run.provenance.labels.includes("stepped")) {
    const message = `"${run.id}" is not a run that \`tauloop env\` began.`;
    throw new Refusal("unsupported", { message, fix: "Leave out --resume to begin a new run." });
  }
  context.store.lock(run.id)();
  const problems = await runDrift(context, run);
  const changes = (await changesOf(context, plan))(run).filter((part) => part !== "trials");
  if (changes.length > 0) problems.push({ message: `"${run.id}" differs in: ${changes.join(", ")}.`, fix });
  if (problems.length > 0) throw new Refusal("changed", problems);
  const before = currentLimits(context.store, run.id, run.config.limits);
  const caps = Object.entries(capsSchema.strip().parse(plan.config.limits));
  return Object.fromEntries(caps.filter(([name, cap]) => cap !== before[name as keyof Caps]));
}
