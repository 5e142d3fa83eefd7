import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { holdoutsIn, readLedger } from "@tauloop/ledger";
import { REPOSITORY, Scratch, startEndpoint } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { catalogue } from "./world.ts";

const scratch = new Scratch();
// The user says something new each time, and leaves when the agent says goodbye.
const endpoint = await startEndpoint(catalogue, ({ request }) => ({
  content: request.messages.at(-1).content === "Bye" ? "###STOP###" : `Reply ${endpoint.counts.user}.`,
  toolCalls: [],
}));
await scratch.json("init");
const config = scratch.write("env.json", endpoint.config({ tasks: { ids: [0, 1] } }));
afterAll(async () => {
  await endpoint.close();
  scratch.remove();
});

const variables = { PYTHONPATH: join(REPOSITORY, "clients/python/src"), PYTHONUNBUFFERED: "1" };
const ADAPTER_PYTHON = process.env.TAULOOP_OPENENV_PYTHON;
if (!ADAPTER_PYTHON)
  console.warn("Skipping the OpenEnv adapter. Set TAULOOP_OPENENV_PYTHON to a Python that has openenv-core.");

function stopAfterTest(child, signal) {
  onTestFinished(async () => {
    child.kill(signal);
    await child;
  });
  return child;
}

async function serve(...args) {
  const server = stopAfterTest(scratch.tauloop("env", config, ...args, "--yes", "--json"), "SIGINT");
  let printed = "";
  server.stdout.on("data", (chunk) => (printed += chunk));
  return { server, ...(await vi.waitFor(() => JSON.parse(printed), { timeout: 120_000 })) };
}

const python = (program, url, interpreter = "python3") =>
  execa(interpreter, ["-c", `import asyncio, json, sys\nurl = sys.argv[1]\n${program}`, url], {
    env: variables,
  });
const firstLine = async (child) =>
  (await Promise.race([once(createInterface(child.stdout), "line"), child]))[0];

/** Finishes one episode, gives one turn of another, and waits for a line. Then it tries to finish that one too. */
const TRAINER = `from tauloop_env import TauloopEnv
env = TauloopEnv(url)
env.reset(seed=0)
last = env.step({"content": "Bye", "token_ids": [1]})
env.reset(seed=1)
print(json.dumps([last, env.step({"content": "Who?", "token_ids": [2]})]))
input()
print(json.dumps(env.step("Bye")))`;
const RESTARTED = `from tauloop_env import TauloopEnv
env = TauloopEnv(url)
first, again = ([env.resume(one["episode"]) for one in env.episodes()] for _ in range(2))
assert first == again
print(json.dumps(first))`;

it("loses no episode when the trainer is killed, or the server", async () => {
  const { server, url, port } = await serve("--id", "killed", "--port", "0");
  const killed = python(TRAINER, url);
  const steps = JSON.parse(await firstLine(killed));
  killed.kill("SIGKILL");
  await expect(killed).rejects.toMatchObject({ signal: "SIGKILL" });
  expect(steps.map(([, , , , info]) => info.status)).toEqual(["failed", "pending"]);
  expect(JSON.parse((await python(RESTARTED, url)).stdout)).toEqual(steps);

  const surviving = python(TRAINER, url);
  const later = JSON.parse(await firstLine(surviving));
  const calls = endpoint.counts.user;
  server.kill("SIGKILL");
  await server;
  await serve("--resume", "killed", "--port", String(port));
  surviving.stdin.end("\n");
  const last = JSON.parse((await surviving).stdout.split("\n")[1]);
  expect(last[0].messages).toEqual([...later[1][0].messages, { role: "assistant", content: "Bye" }]);
  expect(last[4]).toMatchObject({ trial: 1, terminated: true, status: "failed", idle_passes: false });
  expect(JSON.parse((await python(RESTARTED, url)).stdout)).toEqual([...steps, later[0], last]);
  expect(endpoint.counts.user).toBe(calls + 1);
});

it("gives the client only what is new, and the trainer whole observations that share nothing", async () => {
  const { url } = await serve("--port", "0");
  const program = `import urllib.request
from tauloop_env import TauloopEnv
def whole(info):
    request = urllib.request.Request(url.replace("/?", "/resume?"), json.dumps({"episode": info["episode"]}).encode())
    step = json.load(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request))
    assert "kept" not in step and "mark" not in step
    return {"messages": step["messages"], "tools": step["tools"]}
def check(observation, *rest):
    assert json.dumps(observation) == json.dumps(whole(rest[-1])) and "mark" not in rest[-1]
    observation["tools"][0]["function"].clear()
    for message in observation["messages"]:
        message.get("token_ids", []).append(0)
        message["content"] = "Edited"
    return rest[-1]["episode"]
env, other = TauloopEnv(url), TauloopEnv(url)
first = check(*env.reset(seed=0))
check(*env.step({"content": "Wie heißen Sie? 😀" * 9000, "token_ids": [1]}))
check(*other.resume(first))
check(*other.step("Who?"))
check(*env.step("Why?"))
check(*env.resume(check(*TauloopEnv(url).reset(seed=1))))
# A chat template writes a call's arguments in their order, so these two conversations differ.
for client, arguments in (env, {"a": 1, "b": 2}), (other, {"b": 2, "a": 1}):
    client.resume(check(*TauloopEnv(url).reset(seed=2)))
    last = check(*client.step({"tool_calls": [{"id": "c", "function": {"name": "none", "arguments": arguments}}]}))
check(*env.resume(last))
check(*env.resume(first))
new = env._request("POST", "/step", {"episode": first, "message": "Lost"})
check(*env.step("Bye"))
print(len(new["messages"]), "tools" in new)`;
  expect((await python(program, url)).stdout).toBe("2 False");
});

it("steps 200 episodes at once with the asynchronous client", async () => {
  const { url } = await serve("--port", "0");
  const program = `from tauloop_env import AsyncTauloopEnv
async def main():
    envs = [AsyncTauloopEnv(url) for _ in range(200)]
    firsts = await asyncio.gather(*(env.reset(seed=place // 8) for place, env in enumerate(envs)))
    lasts = await asyncio.gather(*(env.step("Bye") for env in envs))
    await asyncio.gather(*(env.close() for env in envs))
    print(len({seen["messages"][-1]["content"] for seen, _ in firsts}), sum(last[2] for last in lasts))
asyncio.run(main())`;
  const calls = endpoint.counts.user;
  expect((await python(program, url)).stdout).toBe("25 200");
  expect(endpoint.counts.user - calls).toBe(50);
});

it.skipIf(!ADAPTER_PYTHON)(
  "serves OpenEnv's own client, if it has the token, and no reserved task",
  async () => {
    const { url } = await serve("--port", "0");
    const options = { env: { ...variables, TAULOOP_ENV_URL: url }, reject: false };
    const address = await firstLine(
      stopAfterTest(execa(ADAPTER_PYTHON, ["-m", "tauloop_env.openenv"], options)),
    );
    const program = `from openenv.core import GenericEnvClient
async def attempt(address, **options):
    try:
        async with GenericEnvClient(address) as env:
            return (await env.reset(**options)).reward
    except (ConnectionError, RuntimeError) as error:
        return repr(error)
async def main():
    async with GenericEnvClient(url) as env, GenericEnvClient(url) as other:
        first, second = await env.reset(seed=3), await other.reset(seed=3)
        assert first.observation["messages"] == second.observation["messages"] and first.observation["tools"]
        call = {"id": "c", "type": "function", "function": {"name": "calculate", "arguments": '{"expression": "1+1"}'}}
        sent = {"role": "assistant", "tool_calls": [call], "token_ids": [5], "metadata": {"own": 1}}
        messages = (await env.step(sent)).observation["messages"]
        assert (messages[-2], messages[-1]["content"]) == (sent, "2.0"), messages[-2:]
        last = await env.step({"content": "Bye"})
        info = last.observation["info"]
        assert (last.done, last.reward, info["expected_writes"][0]["made"]) == (True, 0, False)
        assert (await env.state())["step_count"] == 2
        assert (await other.reset(resume=info["episode"])).observation == last.observation
    print(await attempt(url, task_id="${holdoutsIn(readLedger(scratch.workspace))[0].tasks[0].id}"))
    print(await attempt(url.rsplit("/", 1)[0]))
asyncio.run(main())`;
    const { stdout } = await python(program, address, ADAPTER_PYTHON);
    expect(stdout.split("\n")).toEqual([
      expect.stringContaining("reserved for the holdout"),
      expect.stringContaining("403"),
    ]);
    const status = async (base) => (await fetch(`${base}/health`)).status;
    expect([await status(address), await status(new URL(address).origin)]).toEqual([200, 404]);
    expect((await fetch(`${new URL(address).origin}/reset`, { method: "POST" })).status).toBe(404);
  },
);
