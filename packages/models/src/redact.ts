const REMOVED = "[key removed]";

/** Local servers take placeholders such as `EMPTY` or `anything`. Cutting those from a reply would change it. */
export function isSecret(key: string): boolean {
  return key.length >= 8 && !/^[a-z]{1,12}$/.test(key);
}

/** Returns a function that removes the keys from text, whether plain, JSON-escaped, URL-encoded or in base64. */
export function redactor(keys: readonly string[]): (text: string) => string {
  if (keys.length === 0) return (text) => text;
  const forms = keys.flatMap((key) =>
    isSecret(key) ? [key, Buffer.from(key).toString("base64url")] : [key],
  );
  const longestFirst = forms.toSorted((a, b) => b.length - a.length);
  const pattern = new RegExp(longestFirst.map(anyEscaping).join("|"), "g");
  return (text) => text.replace(pattern, REMOVED);
}

function anyEscaping(key: string): string {
  const spelled = key.replace(/[^a-z0-9]/gi, (character) => {
    const hex = character.charCodeAt(0).toString(16).padStart(2, "0");
    const code = `(?:${hex}|${hex.toUpperCase()})`;
    return `(?:\\\\{0,3}\\x${hex}|\\\\{1,2}u00${code}|%${code})`;
  });
  return isSecret(key) ? spelled : `\\b${spelled}\\b`;
}
