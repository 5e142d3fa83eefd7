import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { leaderboardCaveats, seededRandom } from "@tauloop/core";
import { DEFAULT_DOMAIN, loadCatalogue } from "@tauloop/domains";
import { Scratch } from "@tauloop/testkit";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { readDomainSource, resolveEnvironment, Tau2 } from "./index.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

const TOOLS = `import itertools
from datetime import date
from typing import Any, Optional
from tau2.environment.db import DB
from tau2.environment.toolkit import ToolKitBase, ToolType, is_tool

NUMBERS = itertools.count()

class Gym(DB):
    members: dict[str, dict[str, Any]]
    visits: list[dict[str, str]] = []
    takings: float = 0

class Card(DB):
    tapped: bool = False

class Desk(ToolKitBase):
    @is_tool(ToolType.WRITE)
    def charge(self, member: str, amount: Optional[float]) -> str:
        """Charges a member."""
        self.db.members[member]["owes"] = amount
        self.db.takings += amount
        return f"Charged {amount}"

    @is_tool(ToolType.READ)
    def check_in(self, member: str) -> str:
        """Says that it reads, and writes."""
        self.db.visits.append({"member": member})
        return "Welcome"

    @is_tool(ToolType.READ)
    def ticket(self) -> int:
        """Gives another number each time."""
        return next(NUMBERS)

    @is_tool(ToolType.READ)
    def today(self) -> str:
        """Reads the clock."""
        return str(date.today())

class Wallet(ToolKitBase):
    @is_tool(ToolType.WRITE)
    def tap(self) -> str:
        """Taps the card."""
        self.db.tapped = True
        return "Beep"
`;
// Its set_state is written as for tau2 before 1.0.1, with no \`strict\`.
const ENVIRONMENT = `import json
from pathlib import Path
from tau2.data_model.tasks import Task
from tau2.environment.environment import Environment
from .tools import Card, Desk, Gym, Wallet

HERE = Path(__file__).parent

class Floor(Environment):
    def set_state(self, initialization_data, initialization_actions, message_history):
        super().set_state(initialization_data, initialization_actions, message_history)

def get_environment(db=None, tone="kind"):
    return Floor("gym", f"Be {tone}.", Desk(db or Gym.load(HERE / "db.json")), Wallet(Card()))

def get_tasks():
    return [Task.model_validate(task) for task in json.loads((HERE / "tasks.json").read_text())]
`;

const taskOf = (id: string, ...calls: [name: string, given?: object][]) => ({
  id,
  user_scenario: { instructions: "Ask." },
  evaluation_criteria: {
    actions: calls.map(([name, given = {}]) => ({ action_id: name, name, arguments: given })),
    reward_basis: ["DB"],
  },
});
const CHARGE = taskOf("charge", ["charge", { member: "ann", amount: 5 }]);

/** Writes the domain, with some of its files replaced. */
function gym(folder: string, changed: Record<string, unknown> = {}): string {
  const files = {
    "environment.py": ENVIRONMENT,
    "tools.py": TOOLS,
    "db.json": { members: { ann: { owes: 0 } } },
    "tasks.json": JSON.stringify([CHARGE]).replace(":5", ":5.0"),
    ...changed,
  };
  for (const [name, content] of Object.entries(files)) scratch.write(join(folder, name), content);
  return `./${folder}`;
}

const read = (given: string, options = {}) => readDomainSource(given, scratch.path(), options);

async function open(given: string, options = {}, env = process.env): Promise<Tau2> {
  const tau2 = new Tau2(await resolveEnvironment(scratch.workspace, env, () => {}, read(given, options)));
  onTestFinished(() => tau2.close());
  return tau2;
}

async function hashOf(given: string, options = {}): Promise<string> {
  const tau2 = await open(given, options);
  await tau2.describe();
  return tau2.data.hash;
}

/** Runs and grades an episode in which the agent makes these calls, whose arguments are JSON text. */
async function play(tau2: Tau2, task, calls: string[][], { accelerate = true, lenient = false } = {}) {
  const left = [...calls];
  const prompts: Record<string, unknown> = {};
  const spec = { task, seed: 1, trial: 0, maxSteps: 199, maxErrors: 99, accelerate };
  const { simulation, fault } = await tau2.runEpisode(spec, async ({ role, step, messages }) => {
    prompts[role] = messages[0].content;
    const [name, given] = (role === "agent" && left.shift()) || [];
    const toolCalls = name
      ? [{ id: `c${step}`, type: "function", function: { name, arguments: given } }]
      : [];
    return { content: name ? null : step === 1 ? "Hello" : "###STOP###", toolCalls, cost: null, usage: null };
  });
  const { rewardInfo } = await tau2.grade({ task, simulation, lenient, accelerate }, async () => null);
  const said = JSON.parse(simulation).messages.map(({ content }) => content);
  return { said, prompts, fault, ...JSON.parse(rewardInfo ?? "{}") };
}

describe("a domain in a folder", () => {
  it("is described, replayed, graded and audited, and nothing is written into it", async () => {
    const tau2 = await open(gym("gym"), { tone: "brief" });
    expect(await tau2.describe()).toMatchObject({
      policy: "Be brief.",
      userTools: [{ function: { name: "tap" } }],
    });
    const contents = await tau2.contents();
    expect(contents).toMatchObject({ tasks: [CHARGE], splits: {} });
    expect(contents.records).toContainEqual({ table: "members", id: "ann", fields: { owes: 0 } });
    expect(contents.toolTypes[0]).toMatchObject({ name: "charge", type: "write", mutates: true });

    const visit = { name: "check_in", arguments: { member: "ann" } };
    const tap = { name: "tap", arguments: {}, requestor: "user" };
    const calls = [
      ...CHARGE.evaluation_criteria.actions,
      visit,
      visit,
      tap,
      { name: "today", arguments: {} },
    ];
    const [{ results }] = await tau2.replay([calls], { task: CHARGE });
    expect(results[0].content).toBe("Charged 5.0");
    expect(results.map(({ changes }) => changes.map(({ table, id }) => `${table}/${id}`))).toEqual([
      ["members/ann", "takings/"],
      ["visits/ann"],
      ["visits/ann (2)"],
      ["user/tapped"],
      [],
    ]);

    for (const lenient of [false, true]) {
      const charging = (amount: string) => [["charge", `{"member": "ann", "amount": ${amount}}`]];
      expect(await play(tau2, CHARGE, charging("5.0"), { lenient })).toMatchObject({ reward: 1 });
      expect(await play(tau2, CHARGE, charging("6.0"), { lenient })).toMatchObject({ reward: 0 });
    }

    expect(await tau2.audit(CHARGE)).toMatchObject({
      raises: [],
      idle: { reward: 0 },
      unsteady: [],
      broken: null,
    });
    expect(
      await tau2.audit(taskOf("odd", ["charge", { member: "bob", amount: 1 }], ["ticket"], ["today"])),
    ).toEqual({
      raises: [{ name: "charge", message: expect.stringMatching(/gym\/tools\.py:21: KeyError: 'bob'$/) }],
      idle: { reward: 1, needsJudge: false },
      unsteady: [
        { name: "ticket", reason: "differs" },
        { name: "today", reason: "clock" },
      ],
      broken: null,
    });
    const env_assertions = [{ env_type: "assistant", func_name: "assert_absent", arguments: {} }];
    const ungradable = { ...CHARGE, evaluation_criteria: { ...CHARGE.evaluation_criteria, env_assertions } };
    expect((await tau2.audit(ungradable)).broken).toContain("assert_absent");
    expect(await tau2.replay([[]], { task: ungradable })).toMatchObject([{ unmet: ["assert_absent"] }]);
    expect(readdirSync(scratch.path("gym")).sort()).toEqual([
      "db.json",
      "environment.py",
      "tasks.json",
      "tools.py",
    ]);
  });

  it("is hashed by its code, data and options, wherever they are read from, and not by its place", async () => {
    const outside = { "environment.py": ENVIRONMENT.replace('"db.json"', '"../common.json"') };
    const hashes = [await hashOf(gym("one")), await hashOf("./one", { tone: "brief" })];
    expect(await hashOf(gym("moved/two", { "README.md": "Notes", "clusters.yaml": "{}" }))).toBe(hashes[0]);
    hashes.push(await hashOf(gym("code", { "tools.py": TOOLS.replace("Beep", "Boop") })));
    for (const owes of [1, 2]) {
      scratch.write("common.json", { members: { ann: { owes } } });
      hashes.push(await hashOf(gym("outside", outside)));
    }
    expect(new Set(hashes).size).toBe(5);
  });

  it("never mixes in a file that was edited after it was loaded, even when the worker restarts", async () => {
    const tau2 = await open(gym("live"));
    await tau2.describe();
    scratch.write("live/db.json", { members: { ann: { owes: 100 } } });
    await expect(tau2.replay([[]])).rejects.toThrow("db.json changed after the domain was loaded");
    await tau2.close();
    await expect(tau2.replay([[]])).rejects.toMatchObject({ code: "changed" });
  });

  it.each([
    ["tools.py", TOOLS.replace("class Card(DB):", "class Card(DB)"), 14, "SyntaxError"],
    ["environment.py", ENVIRONMENT.replace("import json", "import json, absent"), 1, "absent"],
    ["db.json", '{\n"members": {,}}', 2, "Expecting property name"],
    ["tasks.json", [CHARGE, CHARGE], undefined, 'Two tasks have the id "charge"'],
    [
      "environment.py",
      `${ENVIRONMENT}ONE = get_environment()\nget_environment = lambda: ONE`,
      undefined,
      "same database",
    ],
    [
      "environment.py",
      `${ENVIRONMENT.replace('Gym.load(HERE / "db.json")', "Gym(**RAW)")}RAW = {"members": {"ann": {"fines": []}}}`,
      undefined,
      "same part",
    ],
    ["environment.py", `open(__file__ + ".log", "a")\n${ENVIRONMENT}`, 1, "may not write to its own files"],
  ])("names the place of a fault in %s (%#)", async (name, content, line, words) => {
    const tau2 = await open(gym("broken", { [name]: content }));
    const { problems } = await tau2.describe().catch((error) => error);
    expect(problems[0].message).toContain(words);
    expect(problems[0].line).toBe(line);
    if (line) expect(problems[0].file).toContain(join("broken", name));
  });

  it("keeps each episode from another's state, hung call or crash, and from what is not hashed", async () => {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    scratch.write("prices.txt", "5");
    const added = {
      enrol: 'self.db.takings = next(NUMBERS) + 1; return f"Member {self.db.takings}"',
      colours: 'return " ".join(set("abcdefghijkl"))',
      // It shortens its own limit, so that the test is quick.
      spin: "import signal; signal.setitimer(signal.ITIMER_PROF, 0.05); all(1 for _ in NUMBERS)",
      crash: "import os; os._exit(1)",
      price: `return open("${scratch.path("prices.txt")}").read()`,
      phone: `import socket; socket.create_connection(("127.0.0.1", ${server.address().port}))`,
      late: "from .late import WORD; return WORD",
    };
    const tools = Object.entries(added).map(
      ([name, body]) =>
        `    @is_tool(ToolType.WRITE)\n    def ${name}(self) -> str:\n        """Odd."""\n        ${body}\n`,
    );
    const odd = { "tools.py": TOOLS.replace("class Wallet", `${tools.join("")}class Wallet`) };
    const tau2 = await open(gym("odd", { ...odd, "late.py": 'WORD = "early"' }));
    const calling = (name: string, task = CHARGE) => play(tau2, task, [[name, "{}"]]);
    await tau2.describe();

    const ticket = () => play(tau2, CHARGE, [["ticket", "{}"]], { lenient: true });
    const [hung, ...tickets] = await Promise.all([calling("spin"), ticket(), ticket()]);
    expect(hung).toMatchObject({ fault: { kind: "hung-tool" }, reward: 0 });
    expect(tickets.map(({ said }) => said[3])).toEqual(['"0"', '"0"']);
    await expect(calling("enrol", taskOf("enrol", ["enrol"]))).rejects.toThrow("Expected");
    await expect(calling("crash")).rejects.toThrow("crashed");
    await expect(calling("price")).rejects.toThrow(/tools\.py:\d+: .*does not cover .*prices\.txt/);
    await expect(calling("phone")).rejects.toThrow("neither the network");
    expect((await tau2.audit(taskOf("spin", ["spin"]))).raises[0].message).toContain("did not finish");

    const { said } = await calling("colours");
    await tau2.close();
    expect((await calling("colours")).said).toEqual(said);
    expect((await calling("late")).said[3]).toBe("early");
    scratch.write("odd/late.py", 'WORD = "later on"');
    await expect(calling("late")).rejects.toThrow("late.py changed");
  });

  it("refuses an option that it does not take, and a name that tau2 does not have", async () => {
    await expect((await open(gym("gym"), { mood: 1 })).describe()).rejects.toThrow("no argument mood");
    await expect((await open("absent")).describe()).rejects.toThrow(
      /no domain named "absent"[\s\S]*mock, retail/,
    );
  });
});

describe("an edited domain", () => {
  it("takes each file from the nearest folder of a chain, as an editor may have saved it", async () => {
    scratch.write("first/domain.yaml", `extends: ../${gym("gym")}\npolicy: policy.md\ndatabase: db.json`);
    scratch.write("first/policy.md", "First.");
    scratch.write("first/db.json", '\uFEFF{"members": {"bob": {"owes": 3}}}');
    scratch.write(
      "second/domain.yaml",
      "\uFEFFextends: ../first\r\npolicy: mine.md\r\ntasks: tasks.json\r\n",
    );
    scratch.write("second/mine.md", "\uFEFFSecond.\r\n");
    const task = taskOf("bob", ["charge", { member: "bob", amount: 1 }]);
    scratch.write("second/tasks.json", [task]);
    const tau2 = await open("second");
    expect(await tau2.contents()).toMatchObject({ tasks: [task], baseTasks: [CHARGE] });
    const played = await play(tau2, task, [["charge", '{"member": "bob", "amount": 1}']]);
    expect(played).toMatchObject({
      reward: 1,
      prompts: { agent: expect.stringContaining("<policy>\nSecond.\n\n") },
    });

    scratch.write("second/tasks.json", [task, { id: "bare" }]);
    await expect((await open("second")).describe()).rejects.toThrow(
      /tasks\.json:\d+: 1\.user_scenario: Field required/,
    );
  });

  it("runs Retail's shared tables under another policy, and is not the release", async () => {
    scratch.write("strict/domain.yaml", "extends: Retail\npolicy: policy.md");
    scratch.write("strict/policy.md", "Refuse.");
    const tau2 = await open("./strict");
    const task = (await tau2.contents()).tasks.find(({ id }) => id === "0");
    const calls = task.evaluation_criteria.actions.map((one) => [one.name, JSON.stringify(one.arguments)]);
    expect(await play(tau2, task, calls)).toMatchObject({
      reward: 1,
      prompts: { agent: expect.stringContaining("Refuse.") },
    });
    expect(task).toEqual(loadCatalogue(tau2.environment.dataDir).tasks[0].definition);
    expect(tau2.data.release).toBe(false);
  });

  it.each([
    ["extends: .", /domain\.yaml:1: extends: A domain extends itself/],
    ["extends: ../nowhere", /domain\.yaml:1: extends: There is no folder/],
    ["extends: retail\npolicy: gone.md", /domain\.yaml:2: policy: There is no file/],
    ["extends: retail\ntask: tasks.json", /domain\.yaml:2: task: Unknown key/],
  ])("refuses %j", (text, message) => {
    scratch.write("bad/domain.yaml", text);
    expect(() => read("./bad")).toThrow(message);
  });
});

const { source, dataDir } = await resolveEnvironment(scratch.workspace, process.env, () => {});

describe.skipIf(source === "managed")("upstream tau2-bench (set TAULOOP_PYTHON)", () => {
  it("starts beside a voice library that needs httpx, and gives a domain's own code the real httpx", async () => {
    scratch.write("voice/elevenlabs.py", "import httpx\nVoiceSettings = httpx.Headers\n");
    const tools = `import httpx\nassert httpx.URL("a/b").path == "a/b"\n${TOOLS}`;
    const env = { ...process.env, PYTHONPATH: scratch.path("voice") };
    const tau2 = await open(gym("spoken", { "tools.py": tools }), {}, env);
    expect((await tau2.describe()).build.kind).toBe("upstream");
  });

  it("is not called the leaderboard's build once a tool is added", async () => {
    mkdirSync(scratch.path("fork/src"), { recursive: true });
    cpSync(resolve(dataDir, "../src/tau2"), scratch.path("fork/src/tau2"), {
      recursive: true,
      preserveTimestamps: true,
    });
    symlinkSync(dataDir, scratch.path("fork/data"));
    const caveats = async () => {
      const tau2 = await open("retail", {}, { ...process.env, PYTHONPATH: scratch.path("fork/src") });
      return leaderboardCaveats((await tau2.describe()).build, tau2.data, DEFAULT_DOMAIN);
    };
    expect(await caveats()).toEqual([]);
    const tools = "fork/src/tau2/domains/retail/tools.py";
    const added =
      '@is_tool(ToolType.READ)\n    def hint(self) -> str:\n        """Helps."""\n\n    @is_tool(';
    scratch.write(tools, scratch.read(tools).replace("@is_tool(", added));
    expect(await caveats()).toEqual([expect.stringContaining("1.0.1+modified")]);
  });

  it("refuses by name the retrieval that needs a network or a shell", async () => {
    const reranked = await open("banking_knowledge", { retrieval_variant: "bm25_reranker" });
    await expect(reranked.describe()).rejects.toThrow('not "bm25_reranker"');
    const unnamed = await open("banking_knowledge");
    expect((await unnamed.contents()).tasks).toHaveLength(97);
    await expect(unnamed.agentPrompt()).rejects.toMatchObject({
      code: "unsupported",
      message: expect.stringContaining("alltools"),
    });
  });

  const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
  it.each([
    "bm25_grep",
    "golden_retrieval",
    ...(SLOW ? ["no_knowledge", "full_kb", "grep_only", "bm25"] : []),
  ])(
    "gives banking's own outputs, hashes, prompts and rewards on the faster environment: %s",
    { timeout: 3_600_000 },
    async (variant) => {
      const tau2 = await open("banking_knowledge", { retrieval_variant: variant });
      const { tasks } = await tau2.contents();
      expect(tau2.data.release).toBe(true);
      const everyAction = tasks.flatMap((task) => task.evaluation_criteria.actions);
      const step = SLOW ? (variant === "bm25_grep" ? 1 : 12) : 49;
      for (const task of tasks.filter((_, place) => place % step === 0)) {
        const random = seededRandom("banking", task.id);
        const query = random.pick(task.required_documents).replaceAll("_", " ");
        const strays = () => [
          { name: "KB_search", arguments: { query } },
          { name: "grep", arguments: { pattern: query.split(" ")[1] } },
          random.pick(everyAction),
        ];
        const calls = [...strays(), ...task.evaluation_criteria.actions, ...strays()];
        const [plain] = await tau2.replay([calls], { task, accelerate: false });
        expect(await tau2.replay([calls, calls], { task })).toEqual([plain, plain]);
        const agents = calls.filter(({ requestor }) => requestor !== "user");
        const texts = agents.map((call) => [call.name, JSON.stringify(call.arguments)]);
        expect(await play(tau2, task, texts)).toEqual(await play(tau2, task, texts, { accelerate: false }));
      }
    },
  );

  it.skipIf(!SLOW)("ends an episode whose grep would never finish", { timeout: 120_000 }, async () => {
    const tau2 = await open("banking_knowledge", { retrieval_variant: "grep_only" });
    const [task] = (await tau2.contents()).tasks;
    const { fault } = await play(tau2, task, [["grep", '{"pattern": "(.*)*@@"}']]);
    expect(fault.kind).toBe("hung-tool");
  });
});
