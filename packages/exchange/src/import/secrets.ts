const SECRET_NAME =
  /(api|access|secret|private|subscription|master)[-_]?key([-_]?id)?$|secret$|password$|authorization$|credentials?$|cookie$|^key$|^token$|(api|auth|access|session|refresh|bearer|ad|hf)[-_]?token$/i;

/** Keys by their look, or by their place in a header or an address. The first group is kept. */
const SECRET_TEXT =
  /()\bsk-[\w-]{20,}|(\bBearer )(?=[\w.~+/=-]*\d)[\w.~+/=-]{16,}|(:\/\/)[^\s/@"\\]+(?=@)|([?&](?:api[-_]?key|key|token|access_token)=)[^\s&"\\]+/g;

/** Shorter values are placeholders such as `EMPTY`, and removing them from text would damage it. */
const SHORTEST_KEY = 12;
const REMOVED = "[key removed]";

/** Takes keys out of what is imported: fields by their name, then the same values wherever else they were copied. */
export class Secrets {
  /** The names of the fields that were dropped. */
  readonly fields = new Set<string>();
  readonly #values = new Set<string>();

  /** Changes `value` in place. Tool arguments are the agent's evidence, and keep every field. */
  dropFields(value: unknown): void {
    if (typeof value !== "object" || value === null) return;
    const holder = value as Record<string, unknown>;
    for (const [name, child] of Object.entries(holder)) {
      if (child === null || typeof child === "number" || name === "arguments") continue;
      // A log-probability's `token` is a piece of the reply.
      if (SECRET_NAME.test(name) && !("logprob" in holder)) this.#remember(child);
      else {
        this.dropFields(child);
        if (!/(^|_)headers$/i.test(name)) continue;
      }
      this.fields.add(name);
      delete holder[name];
    }
  }

  /** Call it once every file has been through `dropFields`. */
  redact(json: string): string {
    const withoutKnown = [...this.#values].reduce((text, value) => text.replaceAll(value, REMOVED), json);
    return withoutKnown.replace(SECRET_TEXT, `$1$2$3$4${REMOVED}`);
  }

  #remember(value: unknown): void {
    if (typeof value !== "string") return;
    const key = value.replace(/^Bearer /, "");
    if (key.length >= SHORTEST_KEY && /^[\w.~+/=-]+$/.test(key) && /\D/.test(key)) this.#values.add(key);
  }
}
