import { findKey, keysIn, type Problem, REHEARSAL_PROVIDER, type RoleName } from "@tauloop/core";
import { keyOf, type ModelSettings, type Provider, type Providers, rolesOf } from "./providers.ts";
import { proxyFor } from "./transport.ts";

const USE_A_VARIABLE =
  "Put the key in an environment variable and give that variable's name as the provider's apiKeyEnv. If the file was shared, revoke the key.";

const KEY_FIELD =
  /^(.*api[-_]?key|key|authorization|(.*[-_])?(secret|password|token)|(access|auth|api)token)$/i;
const TOKENIZER_FIELD = /^(bos|eos|pad|unk|stop)[-_]token$/i;
/** A config has no prose, so shorter keys are recognised here than elsewhere. */
const SHORT_KEY = /(^|[^\w-])(sk-[\w-]{12,}|Bearer\s+[\w.-]{16,})/;

/** Keys can be made of a name's characters too, but they are long runs of letters and digits. */
function isVariableName(text: string, env: NodeJS.ProcessEnv): boolean {
  return Object.hasOwn(env, text) || (/^[A-Za-z_]\w*$/.test(text) && !/[A-Za-z0-9]{20}/.test(text));
}

/** The config is stored with its run, so a key anywhere in it is refused, even under a provider not in use. */
export function literalKeys(settings: ModelSettings, env: NodeJS.ProcessEnv): Problem[] {
  const problems: Problem[] = [];
  const refuse = (key: string, message: string): number =>
    problems.push({ key, message, fix: USE_A_VARIABLE });
  const keys = keysIn(
    env,
    Object.values(settings.providers).map(({ apiKeyEnv }) => apiKeyEnv),
  );
  const holdsKey = (text: string): boolean => SHORT_KEY.test(text) || findKey(text, keys) !== undefined;

  for (const [name, { apiKeyEnv, baseUrl }] of Object.entries(settings.providers)) {
    if (apiKeyEnv !== undefined && !isVariableName(apiKeyEnv, env)) {
      refuse(`providers.${name}.apiKeyEnv`, "This must be a variable's name, such as MY_API_KEY, not a key.");
    }
    const url = baseUrl === undefined ? undefined : new URL(baseUrl);
    const inQuery = [...(url?.searchParams.keys() ?? [])].some((field) => KEY_FIELD.test(field));
    if (url && (url.username || url.password || inQuery || holdsKey(url.href))) {
      refuse(`providers.${name}.baseUrl`, "The address holds a key or password.");
    }
  }
  const walk = (value: unknown, path: string, field: string): void => {
    if (typeof value === "string") {
      const named = KEY_FIELD.test(field) && !TOKENIZER_FIELD.test(field);
      if (named || holdsKey(value))
        refuse(path, "This looks like an API key, and params are stored with the run.");
    } else if (typeof value === "object" && value) {
      for (const [inner, member] of Object.entries(value)) walk(member, `${path}.${inner}`, inner);
    }
  };
  for (const [name, role] of rolesOf(settings)) walk(role.params, `roles.${name}.params`, "params");
  return problems;
}

export const isMissingKey = ({ message }: Problem): boolean =>
  /^The environment variable \S+ is (not set|empty)\.$/.test(message);

/** Whether a provider that `role` uses can be reached, and its key sent safely. */
export function checkProvider(
  provider: Provider,
  role: RoleName,
  providers: Providers,
  env: NodeJS.ProcessEnv,
): Problem[] {
  const { name, baseUrl, apiKeyEnv } = provider;
  const at = (field: "baseUrl" | "apiKeyEnv"): string =>
    providers[name]?.[field] === undefined ? `roles.${role}.provider` : `providers.${name}.${field}`;
  if (name === REHEARSAL_PROVIDER) {
    if (!baseUrl && !apiKeyEnv) return [];
    const message = "The rehearsal provider is built in: it takes no address and no key.";
    return [{ key: `providers.${name}`, message, fix: "Give your endpoint another name." }];
  }
  if (!baseUrl) {
    const fix = 'Add its address, such as baseUrl: "http://127.0.0.1:8000/v1".';
    return [{ key: `providers.${name}.baseUrl`, message: `The provider "${name}" has no baseUrl.`, fix }];
  }
  const proxy = proxyFor(baseUrl);
  if (proxy && !(URL.canParse(proxy) && /^https?:/i.test(proxy))) {
    const fix = "Set it to an address such as http://proxy.example:3128, or list this host in NO_PROXY.";
    return [{ key: at("baseUrl"), message: "HTTPS_PROXY does not name an HTTP proxy.", fix }];
  }
  if (!apiKeyEnv || !isVariableName(apiKeyEnv, env)) return [];

  const problems: Problem[] = [];
  const key = keyOf(provider, env);
  if (!key || /[^ -~]/.test(key)) {
    const unset = env[apiKeyEnv] === undefined ? "is not set" : "is empty";
    problems.push({
      key: at("apiKeyEnv"),
      message: `The environment variable ${apiKeyEnv} ${key ? "holds a line break or another character that no key has" : unset}.`,
      fix: `Set it to your key for ${name}: export ${apiKeyEnv}=...`,
    });
  }
  const { protocol, hostname } = new URL(baseUrl);
  if (protocol === "http:" && !/^(localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(hostname)) {
    problems.push({
      key: at("baseUrl"),
      message: `The key in ${apiKeyEnv} would be sent to ${hostname} unencrypted, over plain HTTP.`,
      fix: "Use https, reach the server through a tunnel on 127.0.0.1, or remove apiKeyEnv if the server needs no key.",
    });
  }
  return problems;
}
