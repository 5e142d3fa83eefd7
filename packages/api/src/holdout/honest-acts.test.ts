import { cpSync, existsSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { hashJson, seededRandom } from "@tauloop/core";
import { expect, it } from "vitest";
import { at, folder, interruptAt, isPing, released, shop, unequal } from "./shop.test-support.ts";

const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const SEQUENCES = SLOW ? 100 : 4;
const ACTS_EACH = 24;
const MOST_COPIES = 3;
const SEALED = ".tauloop/sealed";

/**
 * The model. A copy of the workspace `knows` some facts, through its `holdout/`, and `holds` some sittings, in its
 * sealed stores. A fact is a freeze, a sitting (one run of `assess`) or a result, and `saw` what its maker knew.
 */
class Copy {
  constructor(scratch, knows = [], holds = []) {
    Object.assign(this, { scratch, knows: new Set(knows), holds: new Set(holds), cwd: "." });
  }

  get lane() {
    return at(this.scratch.path(this.cwd));
  }

  known(type, attempt) {
    return [...this.knows].filter((fact) => fact.type === type && (!attempt || fact.attempt === attempt));
  }

  add(fact) {
    const added = { ...fact, saw: new Set(this.knows) };
    this.knows.add(added);
    return added;
  }

  take(path, other) {
    cpSync(other.scratch.path(path), this.scratch.path(path), { recursive: true });
  }

  /** Looks at the holdout by people who could not have known of this attempt's result: nothing else may void it. */
  rivals(attempt, result) {
    return [
      ...this.known("sitting").filter((other) => other.attempt !== attempt && !other.saw.has(result)),
      ...this.known("result", attempt).filter((other) => other !== result),
    ];
  }

  /** The attempt that `assess` must run, or `undefined` where it must refuse. */
  mayRun(freeze) {
    if (this.known("sitting").length === 0) return { freeze };
    const attempt = [...this.holds].find((sitting) => sitting.attempt.freeze === freeze)?.attempt;
    const whole = this.known("sitting").every((sitting) => this.holds.has(sitting));
    return whole && this.known("result").length === 0 ? attempt : undefined;
  }
}

async function assess({ copy, random, tally, upgraded }, stopAt) {
  const freeze = random.pick(copy.known("freeze"));
  const attempt = copy.mayRun(freeze);
  const requests = [];
  const options = interruptAt(stopAt, (exchange) => {
    const { role, request, headers } = exchange;
    // The release's arms share a model, so the header tells them apart. Users open alike, so only agents count.
    if (role === "agent" && !isPing(exchange))
      requests.push(hashJson([request.model, request.messages, upgraded && headers["x-tauloop-episode"]]));
    return freeze.released ? exchange.reply : unequal(exchange);
  });
  const outcome = await copy.lane.assess(freeze.name, options).catch((refusal) => refusal);
  if (!attempt) {
    expect({ code: outcome.code, requests }, outcome.message).toEqual({
      code: "holdout-spent",
      requests: [],
    });
    return tally(
      /already assessed|more progress|Starting over|since this one began|is spent/.exec(outcome.message)[0],
    );
  }
  if (outcome instanceof Error) throw outcome;

  const sampled = copy.known("sitting").flatMap((sitting) => sitting.requests);
  expect(
    requests.filter((request) => sampled.includes(request)),
    "a second sample",
  ).toEqual([]);
  tally(sampled.length > 0 ? "resumed" : "begun");
  copy.holds.add(copy.add({ type: "sitting", attempt, requests }));
  if (outcome.finished) copy.add({ type: "result", attempt, hash: outcome.hash, test: outcome.test });
}

const ACTS = {
  async freeze({ copy, name }) {
    const configs = ["a", "b"].map((arm) => `${copy.cwd === "." ? "configs/" : ""}${arm}.json`);
    await copy.lane.freeze(...configs, { id: name });
    copy.add({ type: "freeze", name });
  },
  assess: (turn) => assess(turn, 0),
  interrupt: (turn) => assess(turn, turn.random.int(1, 10)),
  copy({ copy, join }) {
    join(new Copy(folder(), copy.knows, copy.holds)).take(".", copy);
  },
  clone({ copy, join }) {
    const clone = join(new Copy(folder(), copy.knows));
    for (const path of readdirSync(copy.scratch.path())) if (path !== ".tauloop") clone.take(path, copy);
  },
  merge({ copy, other }) {
    copy.take("holdout", other);
    for (const fact of other.knows) copy.knows.add(fact);
  },
  "bring a store"({ copy, other }) {
    if (copy === other || !existsSync(other.scratch.path(SEALED))) return;
    ACTS.merge({ copy, other });
    rmSync(copy.scratch.path(SEALED), { recursive: true, force: true });
    copy.take(SEALED, other);
    copy.holds = new Set(other.holds);
  },
  async "change folder"({ copy }) {
    copy.cwd = copy.cwd === "." ? "configs" : ".";
    if (copy.cwd !== ".") await expect(copy.lane.init()).rejects.toMatchObject({ code: "already-exists" });
  },
  "lose a store"({ copy, random }) {
    rmSync(copy.scratch.path(random.pick([".tauloop", SEALED])), { recursive: true, force: true });
    copy.holds.clear();
  },
  "empty a store"({ copy }) {
    const files = existsSync(copy.scratch.path(SEALED)) ? readdirSync(copy.scratch.path(SEALED)) : [];
    for (const file of files) if (file.endsWith(".sqlite")) truncateSync(copy.scratch.path(SEALED, file));
    copy.holds.clear();
  },
};
const WEIGHTS = { assess: 7, interrupt: 7, copy: 2, merge: 6, "bring a store": 2 };
const DECK = Object.keys(ACTS).flatMap((act) => Array(WEIGHTS[act] ?? 1).fill(act));

/** Every result that a copy knows of can be read, as it was given, and is clean unless it has a rival. */
async function check(copy, tally) {
  const { freezes, warnings } = await copy.lane.status();
  const shown = await Promise.all(
    freezes.flatMap(({ assessments }) => assessments).map(({ id }) => copy.lane.report(id)),
  );
  expect(warnings).toEqual([]);
  expect(shown.filter(({ verdict }) => verdict !== "none").length, "clean verdicts").toBeLessThanOrEqual(1);
  const byHash = (results, clean) =>
    Object.fromEntries(results.map((result) => [result.hash, [result.test, clean(result)]]));
  expect(
    byHash(shown, ({ verdict }) => verdict !== "none"),
    "finished verdicts",
  ).toEqual(byHash(copy.known("result"), (result) => copy.rivals(result.attempt, result).length === 0));
  for (const { verdict } of shown) tally(verdict === "none" ? "rivals met" : "verdict stood");
}

/** A new workspace with one freeze, or the release's, upgraded in mid-assessment. */
async function start(upgraded) {
  const fresh = shop(6, { limits: { maxCalls: 5000, concurrency: 2 } });
  const copy = new Copy(upgraded ? folder() : fresh);
  if (!upgraded) return ACTS.freeze({ copy, name: "held" }).then(() => copy);
  copy.take(".", { scratch: released });
  copy.take("configs", { scratch: fresh });
  const attempt = { freeze: copy.add({ type: "freeze", name: "held", released: true }) };
  copy.holds.add(copy.add({ type: "sitting", attempt, requests: [] }));
  return copy;
}

it("no sequence of honest acts gives two clean verdicts, a second sample, or loses a verdict", {
  timeout: 3_600_000,
}, async () => {
  const seen = {};
  const tally = (what) => {
    seen[what] = (seen[what] ?? 0) + 1;
  };
  for (let seed = 0; seed < SEQUENCES; seed++) {
    const random = seededRandom("honest acts", seed);
    // The release's work is bound to the managed tau2.
    const upgraded = seed % 4 === 3 && !process.env.TAULOOP_PYTHON;
    const copies = [await start(upgraded)];
    const join = (copy) => copies[copies.push(copy) - 1];
    const story = [`seed ${seed}`];
    try {
      for (let step = 0; step < ACTS_EACH; step++) {
        // Little is left to happen after a result, so the first half of a sequence only interrupts.
        const barred = [
          ...(copies.length < MOST_COPIES ? [] : ["copy", "clone"]),
          ...(step < ACTS_EACH / 2 ? ["assess"] : []),
        ];
        const act = random.pick(DECK.filter((act) => !barred.includes(act)));
        const [copy, other] = random.shuffle(copies);
        if (!other && ["merge", "bring a store"].includes(act)) continue;
        story.push(
          `${copies.indexOf(copy)}: ${act}${act in { merge: 0, "bring a store": 0 } ? ` from ${copies.indexOf(other)}` : ""}`,
        );
        tally(act);
        await ACTS[act]({ copy, other, random, join, tally, upgraded, name: `freeze-${step}` });
        await check(copy, tally);
      }
      for (const other of copies.slice(1)) ACTS.merge({ copy: copies[0], other });
      await check(copies[0], tally);
    } catch (cause) {
      throw new Error(story.join("\n"), { cause });
    }
    for (const { scratch } of copies) scratch.remove();
  }
  const reached = ["resumed", "verdict stood", "already assessed"];
  if (SLOW) {
    console.info(seen);
    reached.push("more progress", "Starting over", "since this one began", "rivals met");
  }
  expect(Object.keys(seen)).toEqual(expect.arrayContaining(reached));
});
