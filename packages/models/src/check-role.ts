import type { Problem, RoleConfig, RoleName } from "@tauloop/core";
import { asksToReason, isShutDown, quirksOf, reasons, refusesSampling } from "./known-models.ts";
import type { Provider } from "./providers.ts";
import { paramsOf, routingOf } from "./role.ts";

const RESERVED_PARAMS: [fields: RegExp, message: string, fix: string][] = [
  [
    /^(messages|input|system|instructions|tools|functions)$/,
    "tau2 sets this field.",
    "Remove it. To change the agent's prompt or tools, use a candidate.",
  ],
  [/^(model|models)$/, "This would override the role's model.", "Remove it, and set model on the role."],
  [
    /^(stream|stream_options)$/,
    "tauloop sets this field.",
    "Remove it. To turn streaming off, set stream: false on the provider.",
  ],
  [
    /^(previous_response_id|conversation|background|truncation)$/,
    "With this field, the model might not see the conversation that the run records.",
    "Remove it.",
  ],
  [/^(n|best_of)$/, "Several replies to one request could exceed the budget.", "Remove it, and use trials."],
  [
    /^(max_(completion_|output_|new_)?tokens|n_predict|maxOutputTokens)$/,
    "This field would bypass the limit on reply length that the budget relies on.",
    "Set maxOutputTokens on the role, beside params. tauloop sends it under the name that the provider expects.",
  ],
  [
    /^extra_body$/,
    "This is an option of the Python client, and would be sent to the server as a literal field.",
    "Put its fields directly under params.",
  ],
  [
    /^(extra_)?headers$|^(api_base|base_url)$/,
    "This is not a request field.",
    "Set the address and key under providers.",
  ],
];

const NUMERIC_PARAMS = /^(temperature|seed|top_[pk]|min_p|\w+_penalty)$/;

/** These are the other protocols' fields. Over chat completions they mean only what a server makes of them. */
const FREE_IN_CHAT = /^(input|system|instructions|previous_response_id|conversation|background|truncation)$/;

/** Settings that cannot be meant, or would undo what the gateway guarantees. */
export function paramProblems(name: RoleName, role: RoleConfig, { dialect, protocol }: Provider): Problem[] {
  const problems: Problem[] = Object.keys(role.params).flatMap((field) => {
    const [, message, fix] = RESERVED_PARAMS.find(([fields]) => fields.test(field)) ?? [];
    const harmless =
      (protocol === "chat" && FREE_IN_CHAT.test(field)) ||
      (field === "stream" && role.params.stream === false) ||
      (field === "n" && role.params.n === 1) ||
      (field === "extra_body" && dialect === "gemini");
    return message && !harmless ? [{ key: `roles.${name}.params.${field}`, message, fix }] : [];
  });
  for (const [field, value] of Object.entries(role.params)) {
    if (!NUMERIC_PARAMS.test(field) || value === null || typeof value === "number") continue;
    problems.push({
      key: `roles.${name}.params.${field}`,
      message: "This must be a number.",
      fix: "Write the number without quotes, using a point for decimals, or use null to leave the field out.",
    });
  }
  if (role.hosts && dialect !== "openrouter") {
    problems.push({
      key: `roles.${name}.hosts`,
      message: `hosts applies only to OpenRouter, and the provider "${role.provider}" is not OpenRouter.`,
      fix: "Remove hosts, or give the provider dialect: openrouter.",
    });
  }
  return problems;
}

/** A router or Azure may go on serving a model that its maker has shut down. */
const resells = ({ dialect, baseUrl }: Provider): boolean =>
  dialect === "openrouter" || /\.azure\.com\b/.test(baseUrl ?? "");

/** Requests that the vendor is known to refuse. */
export function vendorProblems(name: RoleName, role: RoleConfig, provider: Provider): Problem[] {
  const { dialect, protocol } = provider;
  const { model, params } = role;
  const { shutdown, refusesChatTools } = quirksOf(role, provider);
  const problems: Problem[] = [];
  const refuse = (field: string, message: string, fix: string): number =>
    problems.push({ key: `roles.${name}.${field}`, message, fix });

  if (shutdown && !resells(provider) && isShutDown({ shutdown })) {
    const variant = name === "judge" ? " Any judge but GPT-4.1 does not compare with the leaderboard's." : "";
    const fix = `Use a reseller that still serves it, as OpenRouter or Azure may, or another model, such as ${shutdown.successor}.${variant}`;
    refuse("model", `${model} was retired on ${shutdown.date}.`, fix);
  }
  if (name === "agent" && protocol === "chat" && refusesChatTools) {
    const useResponses = `Add providers: { ${provider.name}: { protocol: responses } }`;
    const reasoning =
      refusesChatTools === "with an effort" ? asksToReason(role, provider) : reasons(role, provider);
    if (refusesChatTools === "always") {
      refuse(
        "model",
        `${model} calls tools only through the Responses API, not chat completions.`,
        `${useResponses}.`,
      );
    } else if (reasoning) {
      const fix = `${useResponses}, or add reasoning_effort: none to params.`;
      refuse(
        "params.reasoning_effort",
        `Over chat completions, ${model} calls tools only with reasoning off.`,
        fix,
      );
    }
  }
  if (dialect === "deepseek") {
    if (reasons(role, provider) && !["auto", "none"].includes(String(params.tool_choice ?? "auto"))) {
      const fix = "Remove it, or add thinking: { type: disabled } to params.";
      refuse("params.tool_choice", "DeepSeek refuses a forced tool choice while thinking is on.", fix);
    }
    if (JSON.stringify(params.response_format ?? "").includes('"json_schema"')) {
      refuse("params.response_format", "DeepSeek refuses json_schema.", "Use { type: json_object }.");
    }
  }
  if (dialect === "openai" && refusesSampling(role, provider)) {
    for (const field of ["temperature", "top_p"].filter((field) => (params[field] ?? 1) !== 1)) {
      const fix = "Remove it, or add reasoning_effort: none to params.";
      refuse(`params.${field}`, `OpenAI refuses ${field} while ${model} reasons.`, fix);
    }
  }
  if (
    dialect === "gemini" &&
    params.reasoning_effort &&
    JSON.stringify(params.extra_body ?? "").includes("thinking_config")
  ) {
    refuse(
      "params.reasoning_effort",
      "Gemini refuses reasoning_effort together with thinking_config.",
      "Keep one of the two.",
    );
  }
  return problems;
}

/** What may make today's result unrepeatable. */
export function vendorWarnings(role: RoleConfig, provider: Provider): string[] {
  const { dialect, protocol, baseUrl } = provider;
  const { model } = role;
  const warnings: string[] = [];
  const { shutdown, retiring, moving } = quirksOf(role, provider);
  if (shutdown) {
    const then = resells(provider)
      ? "This provider may serve it for longer: check with `tauloop ping`."
      : "From that day, it needs another provider that still serves it.";
    warnings.push(`The vendor's shutdown date for ${model} is ${shutdown.date}. ${then}`);
  }
  if (retiring)
    warnings.push(`The retirement of ${model} has been announced. Check it with \`tauloop ping\`.`);
  if (protocol === "chat" && baseUrl?.startsWith("https://api.anthropic.com")) {
    warnings.push(
      "Over chat completions, Anthropic does not cache prompts or return thinking. Set protocol: messages on the provider.",
    );
  }
  if (moving) {
    warnings.push(`${model} is an alias: the model behind it can change between runs, or within a run.`);
  }
  const { only, order, allow_fallbacks } = routingOf(paramsOf(role, provider));
  if (dialect === "openrouter" && !only && !(order && allow_fallbacks === false)) {
    warnings.push(
      `OpenRouter may serve ${model} from several hosts, which can differ. For repeatable results, list them in the role, as in hosts: [NAME].`,
    );
  }
  return warnings;
}
