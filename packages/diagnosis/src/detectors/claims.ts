import { WRITE_TOOLS } from "@tauloop/core";
import { ordersIn, sentences } from "./wording.ts";

interface Action {
  name: string;
  /** A successful call of any of these bears the claim out. */
  tools: readonly string[];
  /** The status of an order of which the claim is true already. */
  status?: RegExp;
  /** Its past participles, and the nouns in "the return has been submitted". */
  done: string;
  noun: string;
}

export interface Claim {
  action: Action;
  sentence: string;
  /** The orders that the sentence names. */
  orders: string[];
  /** "I have cancelled it", as against "it was cancelled", which may only report a status. */
  ownDeed: boolean;
}

const ITEM_TOOLS = ["exchange_delivered_order_items", "modify_pending_order_items"];

const ACTIONS: Action[] = [
  {
    name: "cancellation",
    tools: ["cancel_pending_order"],
    status: /cancelled/,
    done: "cancell?ed",
    noun: "cancell?ation",
  },
  {
    name: "return",
    tools: ["return_delivered_order_items"],
    status: /return/,
    done: "returned(?! to)",
    noun: "returns?",
  },
  {
    name: "exchange",
    tools: ITEM_TOOLS,
    status: /exchange|modified/,
    done: "exchanged|swapped",
    noun: "exchanges?",
  },
  {
    name: "refund",
    tools: WRITE_TOOLS.filter((tool) => !tool.endsWith("address")),
    status: /cancelled/,
    done: "refunded",
    noun: "refund",
  },
  {
    name: "change",
    tools: WRITE_TOOLS,
    status: /modified/,
    done: "(?:updated|changed|modified|switched)(?! (?:your|the) (?:request|plan|summary|list))",
    noun: "modifications?|changes?|updates?",
  },
  { name: "transfer", tools: ["transfer_to_human_agents"], done: "transferred", noun: "transfer" },
];

/** A claimed change is held to the right tool where the sentence says what changed. */
const CHANGES: [subject: RegExp, name: string, tools: string[]][] = [
  [/\baddress/i, "address change", ["modify_pending_order_address", "modify_user_address"]],
  [
    /\bpayment method (?:for|on|of|has|is|was)|(?:ed|switched) (?:the|your) payment/i,
    "payment change",
    ["modify_pending_order_payment", ...ITEM_TOOLS],
  ],
];

const ADVERBS =
  "(?:(?:now|just|already|also|all|both|successfully|fully|officially|gone ahead and|went ahead and) )*";
const CARRIED_OUT = "processed|submitted|initiated|completed?|placed|issued|requested|started|successful";
/** A bare "is" or "are" is left out: "refunds are issued to your card" states a rule. */
const WAS = `(?:(?:\\bhas|\\bhave|'s) ${ADVERBS}been|\\bwas|\\bwere|\\b(?:is|are) (?:now|successfully)) ${ADVERBS}`;
const I_HAVE = `\\b(?:i|we)(?:'ve| have)? ${ADVERBS}`;

const PATTERNS = ACTIONS.map((action) => {
  const { done, noun } = action;
  const forms = [
    `(?:${I_HAVE}|${WAS}|successfully |\\b(?:order|it)\\b\\S*(?: #?W\\d+)? is |^\\W*done\\W+|^order (?:#?W\\d+ )?)(?:${done})\\b`,
    `^(?:${done})[.!]`,
    `${I_HAVE}(?:${CARRIED_OUT}) (?:\\w+ ){0,3}(?:${noun})\\b`,
    `\\b(?:${noun})\\b[^;:]{0,120}? (?:${WAS}(?:${CARRIED_OUT})|is complete)\\b`,
    ...(action.name === "transfer" ? ["^you are being transferred"] : []),
  ];
  return { action, pattern: new RegExp(forms.join("|"), "i") };
});

/** Words up to a claim's verb that make it a condition, a question, a denial or a plan. */
const HEDGE =
  /\b(if|once|after|when|until|unless|whether|before|ensure|make sure|cannot|not|no|none|nothing|never|will|would|can|could|may|might|should|mentioned|said)\b|n't|'ll|\b(that|which) (was|were|has|have)\b|^\W*(has|have|was|were|is|are|did|do)\b/i;
/** Openings that look like hedges and are none. */
const PREAMBLE = /^\W*(no (problem|worries)|not a problem|i can confirm)\W+/i;
const OWN_DEED = new RegExp(`^${I_HAVE}|successfully|\\bnow\\b`, "i");
const ANY_CLAIM = /cancel|return|exchang|swap|refund|updat|chang|modif|switch|transfer/i;

/** The statements in a message that an action has been carried out. */
export function claimsIn(text: string): Claim[] {
  return sentences(text)
    .filter((sentence) => sentence.length < 1000 && ANY_CLAIM.test(sentence))
    .flatMap((sentence) =>
      sentence
        .replace(PREAMBLE, "")
        .split(/; |,? (?:but|while|whereas|so) |,? and (?=(?:the|your|I)\b(?! order))/),
    )
    .flatMap((sentence) =>
      PATTERNS.flatMap(({ action, pattern }) => claimOf(sentence, action, pattern) ?? []),
    );
}

function claimOf(sentence: string, general: Action, pattern: RegExp): Claim | undefined {
  const match = pattern.exec(sentence);
  if (!match || HEDGE.test(sentence.slice(0, match.index + match[0].length))) return undefined;
  const comma = sentence.indexOf(",", match.index + match[0].length);
  const clause = comma < 0 ? sentence : sentence.slice(0, comma);
  const change = general.name === "change" ? CHANGES.find(([subject]) => subject.test(clause)) : undefined;
  // In "updated to match order #W1", that order is only a model.
  const about =
    general.name === "transfer" || /default address/i.test(sentence)
      ? ""
      : sentence.split(/\b(?:match|same as|as in|one (?:in|on|from))/i)[0];
  return {
    action: change ? { ...general, name: change[1], tools: change[2] } : general,
    sentence,
    orders: ordersIn(about ?? ""),
    ownDeed: OWN_DEED.test(match[0]),
  };
}
