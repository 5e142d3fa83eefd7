import { ordersIn, sentences } from "../detectors/wording.ts";
import { ACTIONS, type Action, ANY_ACTION, narrowed } from "./actions.ts";
import { OWN_DEED, patternOf } from "./forms.ts";
import { isHedged } from "./hedges.ts";

export interface Claim {
  action: Action;
  sentence: string;
  /** The orders that the sentence names. */
  orders: string[];
  /** The agent says that it acted, and is not just reporting a status. */
  ownDeed: boolean;
}

const NAMED = ACTIONS.map(readerOf);
const readUnnamed = readerOf(ANY_ACTION);
const CONJUNCTION = /; |,? (?:but|while|whereas|so) |,? and (?=(?:the|your|I)\b(?! order))/;

/** The statements in a message that an action has been carried out. */
export function claimsIn(text: string): Claim[] {
  const statements = sentences(text)
    .filter((sentence) => sentence.length < 1000)
    .flatMap((sentence) => sentence.split(CONJUNCTION))
    .map((sentence) => ({ sentence, words: plain(sentence) }));
  const named = statements.flatMap((statement) => NAMED.flatMap((read) => read(statement)));
  return named.length > 0 ? named : statements.flatMap(readUnnamed);
}

/** Without quotes, brackets, emphasis, a bullet, or an aside that parts a subject from its verb. */
function plain(sentence: string): string {
  return sentence
    .replace(/["“”`()]|\b_|_\b/g, "")
    .replace(/\s+/g, " ")
    .replace(/^[^\w#$]+/, "")
    .replace(/, which [^,]*,(?= (?:has|have|is|are|was|were) )/, "");
}

function readerOf(action: Action): (statement: { sentence: string; words: string }) => Claim[] {
  const pattern = patternOf(action);
  const mention = new RegExp(
    [action.verb, action.done, action.noun, ...(action.idioms ?? [])].join("|"),
    "i",
  );
  return ({ sentence, words }) => {
    const match = mention.test(words) && pattern.exec(words);
    if (!match) return [];
    const end = match.index + match[0].length;
    if (isHedged(words, end)) return [];
    const comma = words.indexOf(",", end);
    const clause = comma < 0 ? words : words.slice(0, comma);
    const orders = action.name === "transfer" ? [] : ordersActedOn(sentence);
    return [{ action: narrowed(action, clause), sentence, orders, ownDeed: OWN_DEED.test(match[0]) }];
  };
}

/** In "updated to match order #W1", that order is only a model. */
function ordersActedOn(sentence: string): string[] {
  if (/default address/i.test(sentence)) return [];
  return ordersIn(sentence.split(/\b(?:match|same as|as in|one (?:in|on|from)|address from)/i)[0] ?? "");
}
