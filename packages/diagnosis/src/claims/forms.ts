import type { Action } from "./actions.ts";

const ADVERBS =
  "(?:(?:now|just|already|also|all|both|then|hereby|indeed|successfully|fully|officially|gone ahead and|went ahead and) )*";
const I_HAVE = `\\b(?:i|we)(?:'?ve| have)? ${ADVERBS}`;
/** The second deed in "I checked your order and cancelled it". */
const AND_THEN = `(?:${I_HAVE}(?:\\w+ed|found) .{0,80}? and|\\bi .{0,80}? and have) ${ADVERBS}`;
const WAS = `(?:(?:\\bhas|\\bhave|'s) ${ADVERBS}been|\\bwas|\\bwere|\\bgot|\\b(?:is|are) (?:now|successfully)) ${ADVERBS}`;
/** A bare "is" needs a particular subject or a state after it: "refunds are issued to your card" is a rule. */
const IS = `(?: is| are|'s) ${ADVERBS}`;
const DETAIL = "(?: (?:for|of|to|on|from|in|with) (?:(?!because|since)[^;:]){0,120}?)?";
const RECORD = "(?:orders?|address|payment method)(?: #?W\\d+)?";
const SUBJECT = `\\b(?:(?:your|the|this|that|both)(?: \\w+){0,2} ${RECORD}${DETAIL}|order #?W\\d+|W\\d+|it|that|they)`;
/** Where a headline such as "Order cancelled" can start, and what can follow it. */
const HEAD = "(?:^|[,:—–] ?| - )";
const TAIL = "(?: successfully| for you)?(?=[.!]|\\W*$)";

const CARRIED_OUT =
  "processed|submitted|initiated|completed|placed|issued|requested|started|created|arranged|filed|booked|registered|scheduled|approved|applied|made|sent|finali[sz]ed|set up|put in|put through|taken care of";
const SETTLED =
  "complete|completed|booked|confirmed|done|successful|all set|in progress|under ?way|on (?:its|the) way|being processed";
/** "The return policy" is no return, and in "to return" it is a verb. */
const asNoun = (noun: string): string =>
  `(?<!\\bto )\\b(?:${noun})\\b(?! (?:policy|summary|details|list|options?|instructions|amount|eligibility)\\b)`;

/** The ways of saying that an action has been carried out. */
export function patternOf({ verb, done, noun, idioms = [] }: Action): RegExp {
  const deed = `(?:${asNoun(noun)}(?: requests?| order| process)?|request to (?:${verb})\\b.{0,80}?)`;
  const object = `(?:(?!\\w+ing |for |of |about |sure )\\S+ ){0,4}${deed}`;
  const forms = [
    `(?:${I_HAVE}(?:got (?:it|that) )?|${WAS}|successfully |${SUBJECT}${IS})(?:${done})\\b`,
    `(?:${AND_THEN}|${HEAD})(?:${done}) (?:it|them|your|the|both|order #?W\\d+(?!:))\\b`,
    `(?:${HEAD}(?:\\w+ )?${RECORD}:? |^(?:\\w+, )?|[—–] ?)(?:${done})${TAIL}`,
    `${I_HAVE}(?:(?:was|were|been) able to|managed to|did) ${ADVERBS}(?:${verb})\\b`,
    `(?:${I_HAVE}|${AND_THEN})(?:(?:${CARRIED_OUT}) ${object}|put ${object} through)`,
    `${deed}${DETAIL}(?: ${WAS}(?:${CARRIED_OUT}|${SETTLED})|${IS}(?:${SETTLED})| (?:went|has gone) through)\\b`,
    `${HEAD}${deed} ${ADVERBS}(?:${CARRIED_OUT}|${SETTLED})${TAIL}`,
    ...idioms,
  ];
  return new RegExp(forms.join("|"), "i");
}

/** "I have cancelled it", as against "it was cancelled", which may only report a status. */
export const OWN_DEED = new RegExp(`^${I_HAVE}|successfully|\\bnow\\b`, "i");
