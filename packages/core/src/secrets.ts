/** The one scan for keys: by value where the environment holds them, and otherwise by shape. */

export const KEY_REMOVED = "[key removed]";

export type NamedKey = [variable: string, key: string];
export type Redact = (text: string) => string;

const KEY_VARIABLE = /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD)$/i;
const VENDOR_PREFIX = "(?:sk|gsk|xai|pplx|nvapi|tvly|ghp|gho|ghs|github_pat|glpat|hf|xox[abp])[-_]";
const KEY_NAME = "(?:api[-_ ]?key|(?:secret|access)[-_]?key|secret|password|[-_]token)";
const WITH_A_DIGIT = String.raw`(?=[\w+/.-]{0,200}\d)[\w+/.-]{16,}`;
/** The start of a word, also where JSON has escaped the line end before it. */
const START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]))`;

/** Shapes that are hardly ever anything but a key, so that code can be refused and text cut for them. */
const SURE_SHAPES = [
  String.raw`${START}sk-[\w-]{20,}`,
  String.raw`${START}${VENDOR_PREFIX}(?=[\w-]{0,60}[a-z\d]{20})[\w-]+`,
  // Any long run of base64, such as a signature, would have these after some slash.
  String.raw`${START}(?<![+/])(?:AKIA[a-z\d]{16}\b|AIza[\w-]{30,}|eyJ[\w-]{10,}\.eyJ[\w.-]{10,})`,
  String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\\[nr]|[\w\s+/=]){40,}`,
  `(?<=Bearer |[?&](?:key|token|api_?key|access_token)=)${WITH_A_DIGIT}`,
  String.raw`(?<=${KEY_NAME}\\?["']?\]? ?[:=] ?\\?["'])${WITH_A_DIGIT}`,
  // Without quotes, as in YAML and INI files. A name in code has an underscore, a dot or a bracket.
  String.raw`(?<=${KEY_NAME} ?[:=] ?)(?=[a-z+/-]{0,200}\d)[a-z\d+/-]{20,}(?![\w+/(-]|\.\w)`,
];
/** Placeholders in examples, and the name of a variable in place of its value. */
const NO_KEY = /\byour[-_]|[-_]your[-_]|placeholder|no-key|^[A-Z\d_]+_(KEY|TOKEN|SECRET)(_\d+)?$/;
const SURE_KEY = new RegExp(SURE_SHAPES.join("|"), "gi");
/** Each of those shapes has one of these in it or before it. Most texts have none, and this is six times as quick. */
const KEY_HINT = new RegExp(
  String.raw`(?:key|token|secret|password)\\?["']?\]? ?[:=]|(?:\b|\\[nrt])${VENDOR_PREFIX}|AKIA|AIza|eyJ|-----BEGIN|Bearer `,
  "i",
);

/** Also shapes that code has for other reasons. It is for prose, before it is published. */
export const POSSIBLE_KEY = new RegExp(
  [
    ...SURE_SHAPES,
    String.raw`\b${VENDOR_PREFIX}(?=[\w-]{0,200}\d)[\w-]{16,}|\bsk-[\w-]{20,}`,
    String.raw`\b[a-z]{2,10}://[^\s/@:]{1,200}:[^\s/@]{1,200}@`,
    "-----BEGIN [A-Z ]{0,20}PRIVATE KEY",
    String.raw`(?:\bBearer\s+|${KEY_NAME}["'\x60]?\s*[:=]\s*["'\x60]?)${WITH_A_DIGIT}`,
  ].join("|"),
  "gi",
);

/** Local servers take placeholders such as `EMPTY` or `anything`. Cutting those from a reply would change it. */
export function isSecret(key: string): boolean {
  return key.length >= 8 && !/^[a-z]{1,12}$/.test(key);
}

/** The keys in an environment: in the variables that are `named` as holding one, and in any whose name says so. */
export function keysIn(env: NodeJS.ProcessEnv, named: Iterable<string | undefined> = []): NamedKey[] {
  const names = new Set(named);
  // SORT_KEY may hold a word, and SSH_KEY a path.
  const looksRandom = (key: string): boolean =>
    !/^[/~.$]/.test(key) && !NO_KEY.test(key) && (key.length >= 16 || (/\d/.test(key) && /[a-z]/i.test(key)));
  return Object.entries(env)
    .map(([name, value = ""]): NamedKey => [name, value.trim()])
    .filter(
      ([name, key]) => isSecret(key) && (names.has(name) || (KEY_VARIABLE.test(name) && looksRandom(key))),
    );
}

/** Removes these keys from text, whether plain, JSON-escaped, URL-encoded or in base64. */
export function redactor(keys: readonly string[]): Redact {
  if (keys.length === 0) return (text) => text;
  const forms = keys.flatMap((key) =>
    isSecret(key) ? [key, Buffer.from(key).toString("base64url")] : [key],
  );
  const longestFirst = forms.toSorted((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(anyEscaping).join("|"), "g");
  return (text) => text.replace(pattern, KEY_REMOVED);
}

/** As `redactor`, and it also removes what is shaped like a key. */
export function fullRedactor(keys: readonly string[]): Redact {
  const withoutKnown = redactor(keys);
  return (text) => {
    const rest = withoutKnown(text);
    return KEY_HINT.test(rest)
      ? rest.replace(SURE_KEY, (key) => (NO_KEY.test(key) ? key : KEY_REMOVED))
      : rest;
  };
}

function anyEscaping(key: string): string {
  const spelled = key.replace(/[^a-z0-9]/gi, (character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(4, "0");
    const eitherCase = (digits: string): string => `(?:${digits}|${digits.toUpperCase()})`;
    return `(?:\\\\{0,3}\\u${hex}|\\\\{1,2}u${eitherCase(hex)}|%${eitherCase(hex.slice(2))})`;
  });
  return isSecret(key) ? spelled : `\\b${spelled}\\b`;
}

/** Where a text first holds a key, and words for it that do not quote it. */
export function findKey(
  text: string,
  keys: readonly NamedKey[],
  { byShape = true } = {},
): { index: number; what: string } | undefined {
  const known = keys.find(([, key]) => text.includes(key));
  if (known) return { index: text.indexOf(known[1]), what: `the key in ${known[0]}` };
  if (!byShape || !KEY_HINT.test(text)) return undefined;
  const shaped = [...text.matchAll(SURE_KEY)].find(([key]) => !NO_KEY.test(key));
  return shaped ? { index: shaped.index, what: "what looks like a key" } : undefined;
}
