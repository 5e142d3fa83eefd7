import { mean, pairArms, sum, verdictOf } from "@tauloop/analysis";
import { hashJson, seededRandom, workspaceAt } from "@tauloop/core";
import { isWrite, loadCatalogue } from "@tauloop/domains";
import { caseNumber, scriptedModels } from "@tauloop/harness";
import { resolveEnvironment } from "@tauloop/tau2";
import { Scratch, startEndpoint, withPassRates } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { openWorkspace } from "../workspace.ts";

// A check acts in 40% of failing episodes and 5% of passing ones. It mends 65% of the first and breaks 10% of the rest.
const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const FLAGGED = { failing: 0.4, passing: 0.05 };
const FAILS_AFTERWARDS = { failing: 0.35, passing: 0.1 };

const scratch = new Scratch();
const { dataDir } = await resolveEnvironment(workspaceAt(import.meta.dirname), process.env, () => {});
const catalogue = loadCatalogue(dataDir);
const tasks = withPassRates(catalogue.tasks);
const script = scriptedModels(catalogue);
const workspace = await openWorkspace(scratch.path());
await workspace.init({ holdout: false });

const CHECK = "Look at this change once more.";
scratch.write(
  "check/skills/again/SKILL.md",
  `---\nname: again\ndescription: A second look.\nload: before\ntools: [list_all_product_types]\n---\n${CHECK}\n`,
);
const call = (id, name, given) => ({
  id,
  type: "function",
  function: { name, arguments: JSON.stringify(given) },
});
const FLAG = call("own_flag", "list_all_product_types", {});
const address = {
  address1: "1 Wrong Way",
  address2: "",
  city: "Nowhere",
  state: "TX",
  country: "USA",
  zip: "0",
};
const MISTAKE = call("own_mistake", "modify_user_address", { user_id: "noah_brown_6181", ...address });
const isOwn = ({ tool_calls, tool_call_id }) => (tool_calls?.[0].id ?? tool_call_id)?.startsWith("own_");
const writes = (calls = []) =>
  calls.some(({ function: { name } }) => isWrite(catalogue.database.domain, { name }));

/** The reference agent, whose fate is drawn anew, on every request, just before its first write or its last word. */
const asked = new Map();
const openings = new Map();
const endpoint = await startEndpoint(catalogue, ({ role, request, reply: scripted }) => {
  const { messages } = request;
  if (role === "user" && messages.length === 2) openings.set(scripted.content, taskOf(scripted.content));
  if (role !== "agent") return scripted;
  const held = messages.at(-1).content?.includes(CHECK);
  const reply = script({ ...request, messages: messages.filter((message) => !isOwn(message)) });
  const decides = writes(reply.toolCalls) || /anything else|PLEASE HOLD/.test(reply.content ?? "");
  const past = messages.some((message) => isOwn(message) || writes(message.tool_calls));
  if (!held && (past || !decides)) return reply;

  const hash = hashJson(request);
  asked.set(hash, (asked.get(hash) ?? 0) + 1);
  const random = seededRandom(hash, asked.get(hash));
  if (held) {
    const fate = JSON.stringify(messages).includes("own_mistake") ? "failing" : "passing";
    return random.chance(FAILS_AFTERWARDS[fate]) ? { content: null, toolCalls: [MISTAKE] } : reply;
  }
  const fate = random.chance(openings.get(messages[2].content).rate) ? "passing" : "failing";
  const toolCalls = [fate === "failing" && MISTAKE, random.chance(FLAGGED[fate]) && FLAG].filter(Boolean);
  return toolCalls.length > 0 ? { content: null, toolCalls } : reply;
});
afterAll(async () => {
  await Promise.all([workspace.close(), endpoint.close()]);
  scratch.remove();
});

/** The scripted customer opens with a number that is made from the task. */
const taskOf = (opening) => tasks.find((task) => opening.includes(caseNumber(task)));

async function study(seed, more) {
  const variants = [{ name: "checked", candidate: scratch.path("check") }];
  const config = endpoint.config({ name: "rare", trials: 2, seed, variants, ...more }, "reference");
  const { runs, comparisons, bill } = await workspace.run(config, { consent: true });
  const reports = await Promise.all(runs.map((run) => workspace.report(run.id)));
  await workspace.remove(
    runs.map((run) => run.id),
    { consent: true },
  );
  const alone = sum(
    reports.flatMap(({ usage }) => usage.map((used) => used.inputTokens + used.outputTokens)),
  );
  return {
    ...comparisons[0],
    tokens: bill.tokens,
    alone,
    rates: runs.map(({ score }) => score.estimate),
  };
}

const withCheck = (rate) =>
  rate * (1 - FLAGGED.passing * FAILS_AFTERWARDS.passing) +
  (1 - rate) * FLAGGED.failing * (1 - FAILS_AFTERWARDS.failing);

/** The fewest trials with which independent arms find the gain four times in five, from drawn outcomes. */
function trialsForIndependentArms() {
  const random = seededRandom("independent arms");
  for (let trials = 4; ; trials++) {
    const arm = (rateOf) =>
      tasks.flatMap(({ id, rate }) =>
        Array.from({ length: trials }, () => ({
          taskId: id,
          status: random.chance(rateOf(rate)) ? "passed" : "failed",
        })),
      );
    const verdicts = Array.from({ length: 2000 }, () =>
      verdictOf(pairArms(tasks, arm(Number), arm(withCheck))),
    );
    if (mean(verdicts.map((verdict) => Number(verdict === "higher"))) >= 0.8) return trials;
  }
}

it("costs little more than its baseline, and changes only the episodes in which it acts", async () => {
  const ids = tasks
    .toSorted((a, b) => a.rate - b.rate)
    .slice(0, 12)
    .map(({ id }) => id);
  const { identical, tokens, alone, fixed, broken } = await study(0, { tasks: { ids } });
  expect(identical.episodes).toBeLessThan(identical.of);
  expect(identical.of - identical.episodes).toBeGreaterThanOrEqual(fixed.length + broken.length);
  expect(tokens / alone).toBeLessThan(0.65);
});

it.runIf(SLOW)("finds a five-point gain for a sixth of the tokens", { timeout: 7_200_000 }, async () => {
  const [shared, apart] = [[], []];
  for (let seed = 1; seed <= 40; seed++) {
    shared.push(await study(seed));
    if (seed % 4 === 0) apart.push(await study(-seed, { shareReplies: false }));
  }
  const trials = trialsForIndependentArms();
  const rates = (studies) => [0, 1].map((arm) => mean(studies.map((one) => one.rates[arm])));
  const figures = {
    power: mean(shared.map(({ verdict }) => Number(verdict === "higher"))),
    share:
      mean(shared.map(({ tokens }) => tokens)) / ((mean(apart.map(({ tokens }) => tokens)) * trials) / 2),
    trials,
    shared: rates(shared),
    apart: rates(apart),
  };
  console.info(figures);
  expect(figures.power).toBeGreaterThanOrEqual(0.8);
  expect(figures.share).toBeLessThanOrEqual(1 / 6);
  // This is three standard errors of the difference between 9,120 and 2,280 episodes.
  for (const arm of [0, 1]) expect(Math.abs(figures.shared[arm] - figures.apart[arm])).toBeLessThan(0.027);
});
