import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { errorMessage, Refusal } from "@tauloop/core";
import { bytesOf } from "../bytes.ts";
import { exactNumber } from "../exact-json.ts";

const MAX_VALUE_MEGABYTES = 64;
export const MAX_DEPTH = 200;

/** Numbers come out in the form that `exactJson` writes back unchanged. */
class ExactTokenizer extends Tokenizer {
  protected override parseNumber(spelling: string): number {
    return exactNumber(spelling) as number;
  }
}

/**
 * Reads a JSON file of any size. Each item of its `simulations`, or of the list that it is, goes to `onItem` and is then
 * forgotten. What remains of the document is returned.
 */
export async function streamJson(
  file: string,
  onItem?: (item: unknown, ofBareList: boolean) => void,
): Promise<unknown> {
  const tokenizer = new ExactTokenizer({ stringBufferSize: 2 ** 16 });
  const parser = new TokenParser();
  let document: unknown;
  let held = 0;
  let offset = 0;
  let depth = 0;
  tokenizer.onToken = (token) => {
    offset = token.offset;
    parser.write(token);
    // Counted as it opens: a value is only reported once it closes.
    if (token.token === TokenType.LEFT_BRACE || token.token === TokenType.LEFT_BRACKET) depth++;
    else if (token.token === TokenType.RIGHT_BRACE || token.token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH)
      throw new Refusal("too-large", { file, message: "The JSON is nested too deeply." });
  };
  parser.onValue = ({ value, parent, stack }) => {
    if (stack.length === 0) document = value;
    const isItem = stack.length === 1 || (stack.length === 2 && stack[1]?.key === "simulations");
    if (!onItem || !isItem || !Array.isArray(parent)) return;
    parent.pop();
    held = 0;
    onItem(value, stack.length === 1);
  };
  try {
    for await (const chunk of bytesOf(file)) {
      tokenizer.write(chunk);
      held += chunk.length;
      if (held <= MAX_VALUE_MEGABYTES * 2 ** 20) continue;
      const message = `One episode, or the rest of the file, is larger than the limit of ${MAX_VALUE_MEGABYTES} MB.`;
      throw new Refusal("too-large", { file, message, fix: "Check that it is a tau2 results file." });
    }
  } catch (cause) {
    const syscall = cause instanceof Error && "syscall" in cause && cause.syscall;
    if (cause instanceof Refusal || syscall === "write") throw cause;
    // The parser's own message is left out, since it may quote a key.
    const notJson = {
      message: `This is not valid JSON in UTF-8: the fault is near byte ${offset}.`,
      fix: "Give the file as tau2 wrote it. NaN, comments and trailing commas are not JSON.",
    };
    const problem = syscall ? { message: `The file cannot be read: ${errorMessage(cause)}` } : notJson;
    throw new Refusal("invalid-file", { file, ...problem }, { cause });
  }
  if (document !== undefined) return document;
  throw new Refusal("invalid-file", {
    file,
    message:
      held + offset === 0 ? "The file is empty." : "The file ends before its JSON does: it is truncated.",
    fix: "Copy it again, once tau2 has finished writing it.",
  });
}
