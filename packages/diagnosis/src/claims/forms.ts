import type { ClaimedAction, Claims } from "@tauloop/domains";

const ADVERBS =
  "(?:(?:now|just|already|also|all|both|then|hereby|indeed|successfully|fully|officially|gone ahead and|went ahead and) )*";
const I_HAVE = `\\b(?:i|we)(?:'?ve| have)? ${ADVERBS}`;
/** The second action in "I checked your order and cancelled it". */
const AND_THEN = `(?:${I_HAVE}(?:\\w+ed|found) .{0,80}? and|\\bi .{0,80}? and have) ${ADVERBS}`;
const WAS = `(?:(?:\\bhas|\\bhave|'s) ${ADVERBS}been|\\bwas|\\bwere|\\bgot|\\b(?:is|are) (?:now|successfully)) ${ADVERBS}`;
/** A bare "is" needs a particular subject or a state after it: "refunds are issued to your card" is a rule. */
const IS = `(?: is| are|'s) ${ADVERBS}`;
const DETAIL = "(?: (?:for|of|to|on|from|in|with) (?:(?!because|since)[^;:]){0,120}?)?";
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

/** A `pattern` is slow to compile, so it is tried only on a sentence that has what it `needs`. */
interface Form {
  needs: RegExp[];
  pattern: RegExp;
}

const compiled = new WeakMap<ClaimedAction, Form[]>();

/** The first place at which the words say that the action has been carried out. */
export function claimIn(
  words: string,
  action: ClaimedAction,
  record: Claims["record"],
): RegExpExecArray | undefined {
  const forms = compiled.get(action) ?? formsOf(action, record);
  compiled.set(action, forms);
  return forms
    .filter(({ needs }) => needs.every((needed) => needed.test(words)))
    .map(({ pattern }) => pattern.exec(words))
    .filter((match) => match !== null)
    .sort((a, b) => a.index - b.index)[0];
}

const anyOf = (...patterns: string[]): RegExp => new RegExp(patterns.join("|"), "i");
const FINISHED = anyOf(CARRIED_OUT, SETTLED, "through");

/** The ways of saying that an action has been carried out. */
function formsOf({ verb, done, noun, idioms = [] }: ClaimedAction, record: Claims["record"]): Form[] {
  const named = `${record.noun} #?${record.id}`;
  const changed = `(?:${record.noun}s?|${record.others})(?: #?${record.id})?`;
  const subject = `\\b(?:(?:your|the|this|that|both)(?: \\w+){0,2} ${changed}${DETAIL}|${named}|${record.id}|it|that|they)`;
  const action = `(?:${asNoun(noun)}(?: requests?| order| process)?|request to (?:${verb})\\b.{0,80}?)`;
  const object = `(?:(?!\\w+ing |for |of |about |sure )\\S+ ){0,4}${action}`;
  const byParticiple = anyOf(
    `(?:${I_HAVE}(?:got (?:it|that) )?|${WAS}|successfully |${subject}${IS})(?:${done})\\b`,
    `(?:${AND_THEN}|${HEAD})(?:${done}) (?:it|them|your|the|both|${named}(?!:))\\b`,
    `(?:${HEAD}(?:\\w+ )?${changed}:? |^(?:\\w+, )?|[—–] ?)(?:${done})${TAIL}`,
  );
  const byNoun = anyOf(
    `(?:${I_HAVE}|${AND_THEN})(?:(?:${CARRIED_OUT}) ${object}|put ${object} through)`,
    `${action}${DETAIL}(?: ${WAS}(?:${CARRIED_OUT}|${SETTLED})|${IS}(?:${SETTLED})| (?:went|has gone) through)\\b`,
    `${HEAD}${action} ${ADVERBS}(?:${CARRIED_OUT}|${SETTLED})${TAIL}`,
  );
  return [
    { needs: [anyOf(done)], pattern: byParticiple },
    { needs: [FINISHED, anyOf(noun, verb)], pattern: byNoun },
    ...idioms.map((idiom) => ({ needs: [], pattern: anyOf(idiom) })),
  ];
}

/** "I have cancelled it", as against "it was cancelled", which may only report a status. */
export const OWN_ACTION = new RegExp(`^${I_HAVE}|successfully|\\bnow\\b`, "i");
