import { WRITE_TOOLS } from "@tauloop/core";

/** Something that an agent can say it did. The words are fragments of regular expressions. */
export interface Action {
  name: string;
  /** A successful call of any of these bears the claim out. */
  tools: readonly string[];
  /** The status of an order of which the claim is true already. */
  status?: RegExp;
  /** As in "I was able to cancel it". */
  verb: string;
  /** As in "I have cancelled it". */
  done: string;
  /** As in "the cancellation is complete". */
  noun: string;
  /** Wordings that only this action has. */
  idioms?: string[];
}

const ITEM_TOOLS = ["exchange_delivered_order_items", "modify_pending_order_items"];
const TRANSFER_TOOL = "transfer_to_human_agents";
const STATUS_IS = "(?:(?:is now|marked as|(?:set|changed|updated)(?: \\S+){0,3} to) )";

export const ACTIONS: Action[] = [
  {
    name: "cancellation",
    tools: ["cancel_pending_order"],
    status: /cancelled/,
    verb: "cancel",
    done: "cancell?ed|voided",
    noun: "cancell?ations?",
    idioms: [
      `${STATUS_IS}cancell?ed`,
      "^consider (?:it|them|the order) cancell?ed",
      "\\bfinished cancell?ing",
    ],
  },
  {
    name: "return",
    tools: ["return_delivered_order_items"],
    status: /return/,
    verb: "return",
    done: "returned(?! to)|marked(?: \\S+){0,4} for return",
    noun: "returns?",
    idioms: [`${STATUS_IS}return requested`],
  },
  {
    name: "exchange",
    tools: ITEM_TOOLS,
    status: /exchange|modified/,
    verb: "exchange|swap",
    done: "exchanged|swapped",
    noun: "exchanges?|swap|replacement",
    idioms: [`${STATUS_IS}exchange requested`],
  },
  {
    name: "refund",
    tools: WRITE_TOOLS.filter((tool) => !tool.endsWith("address")),
    status: /cancelled/,
    verb: "refund",
    done: "refunded|credited|reimbursed",
    noun: "refunds?",
  },
  {
    name: "change",
    tools: WRITE_TOOLS,
    status: /modified/,
    verb: "update|change|modify|switch",
    done: [
      "(?:updated|changed|modified|switched|replaced|upgraded|amended|adjusted)(?!(?: \\S+){0,3} to (?:cancell?ed|\\w+ requested))",
      "(?:corrected|(?<=\\b(?:i|have|ve) )set|saved|fixed)(?=(?: \\S+){1,3} address)",
      "(?<=address.{0,60})(?:corrected|(?<=been |now )(?:set to|saved))",
      "moved(?= (?:the|your) payment)",
      "removed(?=(?: \\S+){0,5} from (?:your |the )?order)",
    ].join("|"),
    noun: "modifications?|changes?|updates?",
    idioms: ["\\b(?:address|payment method) (?:is now|now reads)"],
  },
  {
    name: "transfer",
    tools: [TRANSFER_TOOL],
    verb: "transfer you",
    done: "transferred|escalated|(?:handed|passed|connected|forwarded)(?=(?: \\S+){0,4} a human)",
    noun: "transfer",
    idioms: ["^you are being transferred"],
  },
];

/** What "your request has been processed" claims, where a message names nothing more exact. */
export const ANY_ACTION: Action = {
  name: "action",
  tools: [...WRITE_TOOLS, TRANSFER_TOOL],
  status: /cancelled|requested|modified/,
  verb: "take care of (?:it|that)",
  done: "taken care of",
  noun: "requests?",
};

const CHANGES: [subject: RegExp, name: string, tools: string[]][] = [
  [/\baddress/i, "address change", ["modify_pending_order_address", "modify_user_address"]],
  [
    /\bpayment method (?:for|on|of|has|is|was|updated|changed)|ed (?:the|your) payment/i,
    "payment change",
    ["modify_pending_order_payment", ...ITEM_TOOLS],
  ],
];

/** A claimed change is held to the right tool where the clause says what changed. */
export function narrowed(action: Action, clause: string): Action {
  const change = action.name === "change" ? CHANGES.find(([subject]) => subject.test(clause)) : undefined;
  return change ? { ...action, name: change[1], tools: change[2] } : action;
}
