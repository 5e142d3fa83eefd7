import { Scratch } from "@tauloop/testkit";
import { afterAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { createAgent, loadCandidate } from "../index.ts";

const scratch = new Scratch();
const opened = [];
afterAll(async () => {
  await Promise.all(opened.map((agent) => agent.close()));
  scratch.remove();
});

const MARKER = "sk-marker-0123456789";
const hosting = {
  env: { ...process.env, MY_KEY: MARKER, COPY: `Bearer ${MARKER}`, PLAIN: "plain" },
  keyNames: ["MY_KEY"],
  helpers: ["critic"],
  quiet: true,
};
const CALL = { id: "c1", type: "function", function: { name: "look", arguments: '{"n": 25.0}' } };
const ANSWER = {
  reply: { content: "Hi", toolCalls: [CALL], reasoning: { received: { from: "m", parts: ["signed"] } } },
  usage: { inputTokens: 3, outputTokens: 2 },
};

async function agentOf(files, env = {}) {
  const name = `agent-${opened.length}`;
  for (const [path, text] of Object.entries(files)) scratch.write(`${name}/${path}`, text);
  const agent = await createAgent(
    loadCandidate(scratch.path(name)),
    { tools: [] },
    { ...hosting, env: { ...hosting.env, ...env } },
  );
  opened.push(agent);
  return agent;
}

const hear = (episode, content, ask = async () => ANSWER, stopping = false) =>
  episode.respond({ messages: [{ role: "user", content }], ask, record() {}, stopping: () => stopping });

// Each runs the code that it is sent, so that one agent shows every behaviour.
const KINDS = {
  TypeScript: {
    files: {
      "scaffold.ts": `let turns = 0;
        export default async (turn) => ({ content: String((await eval(turn.messages[0].content)) ?? ++turns) });`,
    },
    environment: "JSON.stringify([process.env, process.argv])",
    ownPid: "process.pid",
    pass: "turn.baseUrl + ' ' + turn.apiKey",
    faults: [
      ["throw new Error('Oops')", /Oops/],
      ["process.exit(0)", /exit code 0/],
      ["void Promise.reject(new Error('Stray'))", /Stray/],
      ["process.kill(process.pid, 'SIGSEGV')", /SIGSEGV/],
      [`import("file://${scratch.path(scratch.write("helper.mjs", ""))}")`, /helper.mjs.*does not cover/],
      [
        `import("node:module").then((m) => m.createRequire("/")("${scratch.path(scratch.write("helper.cjs", ""))}"))`,
        /helper.cjs.*does not cover/,
      ],
    ],
    hangs: ["new Promise(() => {})", "for (;;);"],
  },
  Python: {
    files: {
      "agent.py": `import os, runpy, sys, threading, time
turns = []
def stray():
    thread = threading.Thread(target=lambda: [][0])
    thread.start()
    thread.join()
async def respond(turn):
    turns.append(turn)
    return {"content": str(eval(turn.messages[0]["content"].replace("null", "None")) or len(turns))}`,
    },
    environment: "str((dict(os.environ), sys.argv))",
    ownPid: "os.getpid()",
    pass: "turn.base_url + ' ' + turn.api_key",
    faults: [
      ["1 / 0", /ZeroDivisionError.*"agent.py", line 9/s],
      ["sys.exit(0)", /SystemExit/],
      ["os._exit(0)", /exit code 0/],
      ["stray()", /IndexError/],
      ["os.kill(os.getpid(), 11)", /SIGSEGV/],
      [`runpy.run_path("${scratch.path(scratch.write("helper.py", ""))}")`, /helper.py.*does not cover/],
    ],
    hangs: ["time.sleep(1000)", "any(iter(int, 1))"],
  },
};

describe.each(Object.entries(KINDS))("own code in %s", (_, kind) => {
  const { files, environment, ownPid, pass, faults, hangs } = kind;

  it("fails alone, whatever it does, and shares no state with another episode", async () => {
    const agent = await agentOf(files);
    const bystander = agent.begin();
    expect((await hear(bystander, "null")).content).toBe("1");
    for (const [code, message] of faults) {
      await expect(hear(agent.begin(), code), code).rejects.toMatchObject({
        kind: "own-error",
        message: expect.stringMatching(message),
      });
    }
    expect((await hear(bystander, "null")).content).toBe("2");
    expect((await hear(agent.begin(), "null")).content).toBe("1");
  });

  it("fails at its deadline when it hangs or spins", async () => {
    const agent = await agentOf({ ...files, "candidate.yaml": "turnSeconds: 0.3" });
    for (const code of hangs)
      await expect(hear(agent.begin(), code)).rejects.toMatchObject({ kind: "deadline" });
  });

  it("is not blamed for a signal between turns that stops the job too", async () => {
    const episode = (await agentOf(files)).begin();
    const pid = Number((await hear(episode, ownPid, undefined, true)).content);
    process.kill(pid, "SIGTERM");
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), 60_000);
    // Its end is heard before a later process's reply.
    await hear(opened.at(-1).begin(), "null");
    await expect(hear(episode, "null", undefined, true)).rejects.toThrow("The job stopped.");
  });

  it("holds no provider's key, unless it asks for one by name", async () => {
    // A reply is cleared of keys, so the agent shows that it saw one by changing it.
    const telling = `${environment}.replace("${MARKER}", "[seen]")`;
    const seen = async (more) =>
      (await hear((await agentOf({ ...files, ...more })).begin(), telling)).content;
    const withheld = await seen({});
    expect(withheld).toContain("plain");
    expect(withheld).not.toContain("[seen]");
    expect(await seen({ "candidate.yaml": "keys: MY_KEY" })).toContain("[seen]");
  });

  it("has a token that works for its own episode alone, and only while that lasts", async () => {
    const agent = await agentOf(files);
    const [one, other] = [agent.begin(), agent.begin()];
    const [url, token] = (await hear(one, pass)).content.split(" ");
    const [, othersToken] = (await hear(other, pass)).content.split(" ");
    const status = async (key) =>
      (await fetch(`${url}/models`, { headers: { authorization: `Bearer ${key}` } })).status;
    expect([await status(token), await status(othersToken)]).toEqual([200, 401]);
    one.close();
    expect(await status(token)).toBe(401);
  });
});

it("gives a client's turn its reasoning back, and keeps its arguments as text", async () => {
  const agent = await agentOf({
    "agent.py": `def respond(turn):
    draft = turn.call_model(turn.messages)
    parts = {"role": "developer", "content": [{"type": "text", "text": "Check."}]}
    turn.call_model([*turn.messages, {**draft, "refusal": None}, parts], model="critic")
    return draft`,
  });
  const asked = [];
  const reply = await hear(agent.begin(), "Hello", async (...call) => asked.push(call) && ANSWER);
  expect(reply).toEqual(ANSWER.reply);
  expect(asked[1][0]).toBe("critic");
  expect(asked[1][1].messages.slice(1)).toEqual([
    { role: "assistant", content: "Hi", tool_calls: [CALL], reasoning: ANSWER.reply.reasoning },
    { role: "system", content: "Check." },
  ]);
});

it.each([
  ["agent.py", "def respond(turn): return {'choices': [{'message': {'content': 'Hi'}}]}"],
  ["scaffold.ts", "export default () => ({ text: 'Hi' });"],
])("takes what is no message for a fault of %s, and not for its model's silence", async (file, source) => {
  await expect(hear((await agentOf({ [file]: source })).begin(), "Hello")).rejects.toMatchObject({
    kind: "own-error",
    message: expect.stringContaining("choices[0].message"),
  });
});

it("passes Unicode's line separators to a scaffold and back", async () => {
  const agent = await agentOf({
    "scaffold.ts": "export default ({ messages }) => ({ content: messages.at(-1).content });",
  });
  expect((await hear(agent.begin(), "a\u2028b\u2029c")).content).toBe("a\u2028b\u2029c");
});

it("does not count a wait for its model against a turn", async () => {
  const agent = await agentOf({
    "candidate.yaml": "turnSeconds: 2",
    "agent.py": "def respond(turn): return turn.call_model(turn.messages)",
  });
  const slow = () => new Promise((resolve) => setTimeout(resolve, 2500, ANSWER));
  expect((await hear(agent.begin(), "Hello", slow)).content).toBe("Hi");
});

it("loads an installed package once, with the agent's variables, and reseeds its generators", async () => {
  vi.stubEnv("PYTHONPATH", scratch.path("site-packages"));
  onTestFinished(() => vi.unstubAllEnvs());
  scratch.write(
    "site-packages/lab.py",
    "import os, random\nloaded = [os.getpid(), os.environ['MODE']]\nrng, seeded = random.Random(), random.Random(1)",
  );
  const source = `import json, os
os.environ["MODE"] = "fast"
import lab
def respond(turn): return {"content": json.dumps([lab.rng.random(), lab.seeded.random(), lab.loaded])}`;
  const agent = await agentOf({ "agent.py": source }, { PYTHONPATH: process.env.PYTHONPATH });
  await agent.check();
  const said = async () => JSON.parse((await hear(agent.begin(), "Hello")).content);
  const [[one, ...shared], [other, ...again]] = [await said(), await said()];
  expect(one).not.toBe(other);
  expect(again).toEqual(shared);
  expect(shared[1][1]).toBe("fast");
});

it("runs an agent that starts a thread as it is imported", async () => {
  const agent = await agentOf({
    "agent.py": `import queue, threading
questions, answers = queue.Queue(), queue.Queue()
threading.Thread(target=lambda: answers.put(questions.get().upper()), daemon=True).start()
def respond(turn):
    questions.put(turn.messages[0]["content"])
    return {"content": answers.get()}`,
  });
  expect((await hear(agent.begin(), "hello")).content).toBe("HELLO");
});

it.each([
  ["import nowhere", /No module named 'nowhere'\n {2}File "agent.py".*It ran on .*python/s],
  ["def respond(:", /SyntaxError/],
  ["x = 1", /defines no function respond/],
])("refuses an agent.py that does not load: %s", async (source, message) => {
  await expect((await agentOf({ "agent.py": source })).check()).rejects.toThrow(message);
});
