import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { finished } from "node:stream/promises";
import { deferred, VERSION } from "@tauloop/core";
import { REPOSITORY, Scratch, startEndpoint, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { catalogue } from "./world.ts";

const python = process.env.TAULOOP_EXAMPLES_PYTHON ?? join(REPOSITORY, ".venv/bin/python");
const needed = ["hatchling", "ipykernel", "mypy", "nbclient", "pandas"];
const probe = `import importlib.util as u; assert all(map(u.find_spec, ${JSON.stringify(needed)}))`;
const { failed: lacking } = await execa(python, ["-c", probe], { reject: false });
if (lacking) console.warn(`Skipping the Python package: TAULOOP_EXAMPLES_PYTHON needs ${needed.join(", ")}.`);

describe.skipIf(lacking)("the installed Python package", async () => {
  const [scratch, installed] = [new Scratch(), new Scratch()];
  const endpoint = await startEndpoint(catalogue);
  const options = { cwd: scratch.path(), env: { TAULOOP_BIN, PYTHONPATH: installed.path("site") } };
  const config = (name, changes = {}) =>
    JSON.stringify(scratch.write(`${name}.json`, endpoint.config({ name, tasks: { ids: [2] }, ...changes })));

  /** `-S` hides every other package. The process leads its own group, as one in a terminal does. */
  function start(program, env = {}) {
    const opening = `import json, os, pathlib, signal, tauloop
def say(*values): print(json.dumps(values), flush=True)
def refusal(call):
    try: call()
    except tauloop.Refusal as error: return {"code": error.code, "problems": error.problems, "error": str(error)}
`;
    const all = { ...options, env: { ...options.env, ...env }, detached: true };
    return execa(python, ["-S", "-c", opening + program], all);
  }
  const said = async (process) => (await process).stdout.split("\n").flatMap((line) => JSON.parse(line));
  const inWorkspace = (program) =>
    start(`workspace = tauloop.open_workspace()\n${program}\nworkspace.close()`);

  beforeAll(async () => {
    const install = ["install", "--no-build-isolation", "--no-index", "--target", installed.path("site")];
    // The folder must need nothing outside itself.
    cpSync(join(REPOSITORY, "clients/python"), installed.path("copy"), {
      recursive: true,
      verbatimSymlinks: true,
    });
    await execa(python, ["-m", "pip", ...install, installed.path("copy")]);
    await scratch.json("init", "--no-holdout");
  });
  afterEach(() => {
    endpoint.intercept = undefined;
  });
  afterAll(async () => {
    await endpoint.close();
    for (const folder of [scratch, installed]) folder.remove();
  });

  it("takes the example notebook through the loop, with results equal to the command's", async () => {
    // The notebook has annotated the run since it took its report and diagnosis.
    const save = `import json
with workspace: report, diagnosis = workspace.report("baseline"), workspace.diagnose("baseline")
saved = [report, diagnosis, episode, comparison, table, status, task, int(trial), list(episodes.columns)]
Path("saved.json").write_text(json.dumps(saved))`;
    const program = `import nbclient, nbformat, sys
notebook = nbformat.read(sys.argv[1], 4)
notebook.cells.append(nbformat.v4.new_code_cell(sys.argv[2]))
nbformat.write(nbclient.execute(notebook), "executed.ipynb")`;
    const notebook = join(REPOSITORY, "examples/tutorial.ipynb");
    await execa(python, ["-c", program, notebook, save], { ...options, cwd: installed.path() });

    const command = (...args) =>
      execa(process.execPath, [TAULOOP_BIN, ...args], { cwd: installed.path("retail") });
    const json = async (...args) => JSON.parse((await command(...args, "--json")).stdout);
    const [report, diagnosis, episode, comparison, table, status, task, trial, columns] = JSON.parse(
      installed.read("saved.json"),
    );
    expect(report).toEqual(await json("report", "baseline"));
    expect(diagnosis).toEqual(await json("diagnose", "baseline"));
    expect(episode).toEqual(await json("show", "baseline", task, String(trial)));
    expect(comparison).toEqual(await json("compare", "baseline", "checks"));
    expect(table).toEqual(await json("table", "baseline", "checks"));
    expect(status).toEqual(await json("holdout", "status"));
    await command("export", "baseline", "--format", "csv", "--out", "rows.csv");
    expect(installed.read("retail/rows.csv").split("\n")[0]).toBe(columns.join());
    expect(installed.read("executed.ipynb")).toContain("Report on baseline</p>");
    expect(installed.read("executed.ipynb")).toContain("[####################] 12/12 episodes");
  });

  it("spends only with consent, and shows the preview before it asks", async () => {
    const before = endpoint.counts.agent;
    const paid = config("paid");
    const refusing = inWorkspace(`
say(*(refusal(lambda: workspace.run(${paid}, consent=given))["code"] for given in [None, lambda _: False, lambda _: "no"]))
say(workspace.run(${paid}, dry_run=True)["dryRun"])
try: workspace.run(${paid}, consent=lambda _: signal.raise_signal(signal.SIGINT))
except KeyboardInterrupt: say("interrupted")
try: workspace.run(${paid}, consent=True, dryrun=True)
except TypeError as error: say(str(error))`);
    expect(await said(refusing)).toEqual([
      ...["consent-needed", "cancelled", "cancelled", true, "interrupted"],
      expect.stringContaining("'dryrun'"),
    ]);
    expect((await refusing).stderr.match(/Caps/g)).toHaveLength(4);
    expect(endpoint.counts.agent).toBe(before);

    const agreeing = inWorkspace(`
heard = []
def agree(question):
    say(len(heard), question, workspace.runs(tag="none")["runs"])
    return True
workspace.run(pathlib.Path(${paid}), consent=agree, on_preview=heard.append, on_progress=heard.append)
say(heard[-1]["graded"], workspace.episodes("paid")[0])
say(workspace.diagnose("paid", 2, 0) == workspace.diagnose("paid", task=2, trial=0))
workspace.table("paid", out="table.tex", figure=pathlib.Path("cost.svg"))`);
    expect(await said(agreeing)).toMatchObject([
      ...[1, expect.stringMatching(/^Spend up to/), []],
      ...[1, { run: "paid", task_id: "2", trial: 0, error: null }],
      true,
    ]);
    expect(scratch.read("table.tex")).toContain("\\begin{tabular}");
    expect(existsSync(scratch.path("cost.svg"))).toBe(true);
  });

  it("raises the command's refusals, and reads a key and a proxy that were set after the first call", async () => {
    const keyed = config("keyed", { providers: { local: { baseUrl: endpoint.url, apiKeyEnv: "LATE_KEY" } } });
    const secure = config("secure", {
      providers: { local: { baseUrl: endpoint.url.replace("http", "https") } },
    });
    const [missing, wrong, without, withKey, proxied] = await said(
      inWorkspace(`
assert refusal(lambda: workspace.episodes("absent"))["code"] == "not-found"
say(refusal(lambda: workspace.report("absent")), refusal(lambda: workspace.resume("absent", max_calls=0)))
say(refusal(lambda: workspace.ping(${keyed}, role=["user"], consent=True)))
os.environ["LATE_KEY"] = "a-key-for-the-test"
say(workspace.ping(${keyed}, role=["user"], consent=True)["ok"])
os.environ.update(https_proxy="${endpoint.url.replace("http", "socks5")}", no_proxy="", NO_PROXY="")
say(refusal(lambda: workspace.ping(${secure}, role=["user"], consent=True)))`),
    );
    expect(missing).toEqual(JSON.parse((await scratch.tauloop("report", "absent", "--json")).stdout));
    expect(wrong.problems).toMatchObject([{ key: "max_calls" }]);
    expect(without.error).toContain("LATE_KEY");
    expect(withKey).toBe(true);
    expect(proxied.error).toContain("HTTPS_PROXY does not name an HTTP proxy");
  });

  it.each([
    ["saves the call in flight at Ctrl-C", 1],
    ["gives it up at a second Ctrl-C", 2],
  ])("%s, and resumes in the same workspace", async (_, presses) => {
    const [arrived, release] = [deferred(), deferred()];
    const requests = [];
    endpoint.intercept = async ({ role, request }) => {
      if (role !== "agent") return;
      if (requests.push(JSON.stringify(request.messages)) > 1) return;
      arrived.resolve();
      await release.promise;
    };
    const name = `stopped-${presses}`;
    const running = inWorkspace(`
try: workspace.run(${config(name)}, consent=True)
except KeyboardInterrupt: say(workspace.report("${name}")["coverage"]["pending"])
say(workspace.resume("${name}", consent=True)["coverage"]["pending"])`);
    let stderr = "";
    running.stderr.on("data", (chunk) => (stderr += chunk));
    await arrived.promise;
    process.kill(-running.pid, "SIGINT");
    await vi.waitFor(() => expect(stderr).toContain("Stopping once"), 60_000);
    if (presses === 2) process.kill(-running.pid, "SIGINT");
    else release.resolve();

    expect(await said(running)).toEqual([1, 0]);
    expect(requests.filter((request) => request === requests[0])).toHaveLength(presses);
    release.resolve();
  });

  it("stops a job when Python is killed, though a forked worker lives on", async () => {
    const [arrived, release] = [deferred(), deferred()];
    endpoint.intercept = async () => {
      arrived.resolve();
      await release.promise;
    };
    const running = inWorkspace(`workspace.runs()
if os.fork() == 0:
    os.closerange(1, 3)
    signal.alarm(180)
    signal.pause()
workspace.run(${config("orphan")}, consent=True)`);
    running.catch(() => {});
    await arrived.promise;
    const endWorker = () => process.kill(-running.pid, "SIGKILL");
    process.kill(running.pid, "SIGKILL");
    await once(running, "exit");
    release.resolve();
    // The tauloop process is the last to hold standard error.
    await finished(running.stderr).finally(endWorker);
    expect((await scratch.json("report", "orphan")).coverage.pending).toBe(1);
  });

  it("keeps a run that is made after the folder was deleted and made again", async () => {
    const runs = await said(
      start(`import shutil
workspace = tauloop.open_workspace(folder := pathlib.Path(${JSON.stringify(installed.path("again"))}))
for name in ["first", "second"]:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    workspace.init(holdout=False)
    shutil.copy(${config("again")}, folder / "config.json")
    workspace.run("config.json", id=name, consent=True)
workspace.close()
with workspace: say(workspace.runs()["runs"])`),
    );
    expect(runs).toMatchObject([[{ id: "second" }]]);
  });

  it("keeps a model's text as text in a notebook", async () => {
    endpoint.intercept = ({ role, reply }) =>
      role === "user" ? { ...reply, content: "<img src=x onerror=alert(1)>\u2028 ###STOP###" } : undefined;
    const [html] = await said(
      inWorkspace(`workspace.run(${config("markup")}, consent=True)
say(workspace.show("markup", 2)._repr_html_())`),
    );
    expect(html).toContain("&lt;img src=x");
    expect(html).not.toContain("<img");
  });

  it("serves an environment until it is closed", async () => {
    const [url, closing] = await said(
      inWorkspace(`server = workspace.env(${config("served")}, consent=True)
say(server["url"], server.close())`),
    );
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+/);
    expect(closing).toContain("tauloop report served");
  });

  it("says what to do about a missing or mismatched command", async () => {
    const ready = { jsonrpc: "2.0", method: "ready", params: { version: "9.0.0" } };
    const later = scratch.write("later.js", `console.log(${JSON.stringify(JSON.stringify(ready))})`);
    const earlier = scratch.write("earlier.js", "process.exit(2)");
    const using = async (TAULOOP_BIN) =>
      (await said(start("say(refusal(lambda: tauloop.open_workspace().runs()))", { TAULOOP_BIN })))[0];
    expect(await using("absent.js")).toMatchObject({
      code: "command-not-found",
      error: expect.stringMatching(/absent\.js was not found.*TAULOOP_BIN/),
    });
    expect((await using(later)).error).toMatch(new RegExp(`needs tauloop ${VERSION}, but .* is 9.0.0`));
    expect((await using(earlier)).code).toBe("command-mismatch");
  });

  it("has types that accept the manual's programs and an agent, and reject wrong arguments", async () => {
    const manual = readFileSync(join(REPOSITORY, "docs/reference/python.md"), "utf8");
    const programs = [...manual.matchAll(/^```python\n(.*?)^```/gms)].map(([, program]) => program);
    scratch.write("user.py", programs.join(""));
    scratch.write(
      "wrong.py",
      `import tauloop
from tauloop_agent import Turn
workspace = tauloop.open_workspace()
workspace.resume("baseline", trials="8")
workspace.run("demo.yaml", dryrun=True)
workspace.export("baseline", format="xml", out="out.xml")
workspace.assess("careful")
def respond(turn: Turn) -> None: turn.call_model("Hello")
`,
    );
    scratch.write("mypy.ini", "[mypy]\nstrict = True\n[mypy-pandas.*,numpy.*]\nfollow_imports = skip\n");
    const { stdout } = await execa(python, ["-m", "mypy", "user.py", "wrong.py"], {
      ...options,
      reject: false,
    });
    expect(programs.length).toBeGreaterThan(1);
    expect(stdout.match(/^\S+(?=: error)/gm), stdout).toEqual(
      [4, 5, 6, 7, 8].map((line) => `wrong.py:${line}`),
    );
  });
});
