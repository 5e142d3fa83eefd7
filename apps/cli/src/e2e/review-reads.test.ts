import { completionOf } from "@tauloop/harness";
import { percent } from "@tauloop/render";
import { findChromium, Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { PATIENTLY, startReviewers } from "./review.test-support.ts";
import { catalogue } from "./world.ts";

const LONG_MODEL =
  "accounts/some-laboratory/models/an-agent-tuned-for-retail-2025-04-14-checkpoint-step-120000";
const ORDER = "#W6390527";

describe.skipIf(!findChromium())("reading in the review app", () => {
  const [scratch, alone] = [new Scratch(), new Scratch()];
  let endpoint, app;

  const config = (name, more, agent) =>
    scratch.write(`configs/${name}.json`, endpoint.config({ name, ...more }, agent));
  const run = (name, more, agent) => scratch.json("run", config(name, more, agent), "--yes");
  const visit = async (path, size) => {
    const tab = await app.reviewer("Test Reader", size);
    await tab.open(path);
    return tab;
  };
  const top = async (locator) => Math.round((await locator.boundingBox()).y);

  /** A copy of `good`'s first episode under a long name, at a price, in which the agent makes six calls at once. */
  async function importOddities() {
    await scratch.json("export", "good", "--format", "tau2", "--out", "good.json");
    const results = JSON.parse(scratch.read("good.json"), (key, value) =>
      key === "tauloop" ? undefined : value,
    );
    // A judge in a file has no known cost.
    for (const task of results.tasks) task.evaluation_criteria.nl_assertions = [];
    results.info.agent_info.llm = LONG_MODEL;
    for (const one of results.simulations) Object.assign(one, { agent_cost: 5, user_cost: 0.83 });
    const [simulation] = results.simulations;
    const calls = [..."abcdef"].map((id) => ({
      id,
      name: "calculate",
      arguments: { expression: `sum ${id}` },
    }));
    const answers = calls.toReversed().map(({ id }) => ({ role: "tool", id, content: `answer ${id}` }));
    simulation.messages.splice(2, 0, { role: "assistant", tool_calls: calls }, ...answers);
    for (const message of simulation.messages) if (message.role === "user") message.content = "Hmm.";
    await scratch.json("import", scratch.write("odd.json", results), "--id", "odd");
  }

  beforeAll(async () => {
    await scratch.json("init", "--no-holdout");
    endpoint = await startEndpoint(catalogue);
    await run("idle", { tasks: { ids: [4, 5, 6] }, trials: 20 }, "idle");
    await run("good", { tasks: { ids: [4, 5] } }, "reference");
    [app] = await Promise.all([startReviewers(scratch), importOddities()]);
  });
  afterEach(async () => {
    endpoint.intercept = undefined;
    await app.dismiss();
    expect(app.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([app?.stop(), endpoint?.close()]);
    scratch.remove();
    alone.remove();
  });

  /** Holds the judge, whom task 4 needs and tasks 5 and 6 do not, until the result is called. */
  function holdJudge() {
    let release;
    const held = new Promise((resolve) => {
      release = () => resolve(undefined);
    });
    endpoint.intercept = ({ role }) => (role === "judge" ? held : undefined);
    return release;
  }

  it("brings every open page to the commands' figures, during a run and after it, without a reload", async () => {
    const pages = {};
    const paths = {
      list: "",
      run: "runs/live",
      report: "runs/live/report",
      phrase: "runs/live?q=colleague",
      episode: "runs/live/4/0",
      compare: "compare?a=idle&b=live",
      experiment: "experiments/live",
    };
    const first = await app.reviewer("Test Reader");
    for (const [name, path] of Object.entries(paths)) {
      const { page, open } = await first.anotherTab();
      await open(path);
      pages[name] = page;
    }
    const texts = (page, selector) => page.locator(selector).allTextContents();
    const onShow = async () => ({
      list: await texts(pages.list, 'tr:has(a[href="/runs/live"]) b'),
      run: (await texts(pages.run, ".headline .value"))[0],
      cells: await pages.run.locator(".tasks .cell").evaluateAll((all) => all.map((one) => one.classList[1])),
      report: (await texts(pages.report, ".figures .value"))[0],
      phrase: (await texts(pages.phrase, ".episodes li")).length,
      episode: await texts(pages.episode, ".title .status"),
      annotations: await texts(pages.episode, ".notes > .panel > .items h3"),
      verdict: (await texts(pages.compare, ".chart .row svg + span"))[0]?.match(/[+-]\d+\.\d/)?.[0],
      changed: (await texts(pages.compare, ".paired .expected")).length,
      experiment: await texts(pages.experiment, 'tr:has(a.name[href="/runs/live"]) b'),
    });
    const followed = async () => {
      const [report, show, { comparisons }] = await Promise.all([
        scratch.json("report", "live"),
        scratch.json("show", "live", "4"),
        scratch.json("compare", "idle", "live"),
      ]);
      const score = percent(report.passHatK[0].estimate);
      await expect.poll(onShow, PATIENTLY).toEqual({
        ...{ list: [score], run: score, report: score, experiment: [score] },
        cells: report.episodes.map(({ status }) => status),
        phrase: report.annotations.episodes,
        episode: [show.status],
        annotations: show.annotations.map(({ author }) => author),
        verdict: `+${(100 * comparisons[0].difference).toFixed(1)}`,
        changed: report.coverage.passed,
      });
      return score;
    };

    const release = holdJudge();
    const judged = endpoint.intercept;
    // The judge will fail task 4, so that every figure moves.
    endpoint.intercept = async (exchange) => {
      await judged(exchange);
      const { role, reply } = exchange;
      return role === "judge" ? { ...reply, content: reply.content.replaceAll("true", "false") } : undefined;
    };
    const variants = [
      { name: "same", agent: { provider: "local", model: "reference", params: { top_p: 0.5 } } },
    ];
    const running = run("live", { tasks: { ids: [4, 5] }, variants }, "reference");
    await pages.run.getByText("1 pending").first().waitFor();
    await pages.experiment.locator(".title .live").waitFor();
    expect(await followed()).toBe("100.0%");
    release();
    await running;
    await scratch.json("annotate", "live", "4", "--author", "Test Colleague", "--hypothesis", "Mine.");
    expect(await followed()).toBe("50.0%");
    await pages.experiment.locator(".live").first().waitFor({ state: "detached" });
    await pages.experiment.getByRole("link", { name: "Compare with live" }).waitFor();
  });

  it("drops no letter typed in the search box, and finds calls and records as they are displayed", async () => {
    const { page, open } = await visit("runs/good");
    const box = page.getByRole("searchbox");
    await box.focus();
    for (const [index, letter] of [..."exchange"].entries()) {
      await page.keyboard.type(letter, { delay: [100, 255, 270, 350][index % 4] });
    }
    await page.waitForURL(/q=exchange$/);
    expect(await box.inputValue()).toBe("exchange");

    await open("runs/good/5/0");
    const call = page.locator(".call", { hasText: ORDER }).first();
    const row = page.locator(".records tbody tr", { hasText: /\d{10}/ }).first();
    const change = page.locator(".changes div").first();
    const displayed = [await call.innerText(), await row.innerText(), await change.innerText()];
    await page.keyboard.press("u");
    for (const words of displayed) {
      await box.fill(words.replace(/\s+/g, " "));
      await page.locator("mark", { hasText: words.trim().split(/\s+/)[0] }).waitFor();
      await page.locator(".episodes a", { hasText: "Task 5," }).waitFor();
    }
  });

  it("shows a search that has no other run beside it: listed, running, comparable, and on a page", async () => {
    await alone.json("init", "--no-holdout");
    const { roles, ...rest } = endpoint.config({ name: "hunt", tasks: { ids: [2, 36, 44, 70] } }, "careless");
    const optimize = { rounds: 1, minibatch: 2, trials: 1, validationShare: 0.5 };
    alone.write("hunt.json", {
      ...rest,
      optimize,
      roles: { ...roles, optimizer: { provider: "local", model: "optimizer" } },
    });
    const { page, open, shows, title } = await app.reviewer("Test Reader", await app.anotherServer(alone));
    const release = holdJudge();
    const searching = alone.json("optimize", "hunt.json", "--yes");
    await open("?all=1");
    await page.locator(".runs .live").first().waitFor();
    await open("");
    await page.getByRole("link", { name: "Search hunt" }).click();
    await title("Search hunt");
    await page.locator(".title .live").waitFor();
    release();
    const { rounds, lineage } = await searching;
    await shows(rounds[0].hypothesis);
    const cells = () => page.locator("h2:text-is('Rounds') + .scroll td").allTextContents();
    const { parent, rewrite } = rounds[0].minibatch;
    const passes = [parent, rewrite].map(({ passed, planned }) => `${passed}/${planned}`);
    await expect.poll(cells, PATIENTLY).toEqual(["r1", "baseline", ...passes, rounds[0].outcome]);
    await page.getByText("has not finished").waitFor({ state: "detached" });
    await page.getByRole("link", { name: lineage[0].run, exact: true }).click();
    await page.getByRole("link", { name: "part of search hunt" }).waitFor();
    await page.getByRole("link", { name: "Compare", exact: true }).click();
    await page.getByLabel("Candidate").selectOption("hunt.r1-rewrite");
    await title(`hunt.r1-rewrite against ${lineage[0].run}`);
  });

  it("gives findings their denominators when runs differ in size", async () => {
    const { page } = await visit("compare?a=idle&b=good");
    const row = page.locator(".shares tr", { hasText: "missing-write" });
    await row.waitFor();
    expect(await row.locator("td + td").allTextContents()).toEqual(["60 of 60 100.0%", "0 of 2 0.0%"]);
  });

  it("keeps a regrade's name on its report, in a comparison and in the episodes compared", async () => {
    const judge = config("strict", {});
    await scratch.json("grade", "good", "--config", judge, "--grading", "strict", "--yes");
    const { page, title, shows } = await visit("runs/good?grading=strict");
    await page.getByRole("link", { name: "Full report" }).click();
    await title("Report on good, grading strict");
    await page.getByRole("link", { name: "Compare" }).click();
    await page.getByLabel("Candidate").selectOption("idle");
    await title("idle against good:strict");
    await page.getByRole("link", { name: "side by side" }).first().click();
    await shows("good:strict, trial 0");
  });

  it("cuts no figure in the list of runs beside a long name", async () => {
    const { page, shows } = await visit("");
    await shows(LONG_MODEL);
    for (const width of [390, 1152, 1280, 1920]) {
      await page.setViewportSize({ width, height: 900 });
      const cost = await page.getByText("$11.66").boundingBox();
      expect(cost.x + cost.width).toBeLessThanOrEqual(width);
      expect(await page.locator(".scroll").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
  });

  it("fits the cost figure, with its key, to any window", async () => {
    const { page } = await visit("table");
    for (const width of [390, 800, 1280]) {
      await page.setViewportSize({ width, height: 900 });
      const figure = await page.getByRole("img", { name: "Cost against score" }).boundingBox();
      expect(figure.x + figure.width).toBeLessThanOrEqual(width);
    }
  });

  it("sets a colleague's correction beside the chain, here and in diagnose", async () => {
    const correction = ["--author", "Test Doubter", "--cause-step", "1", "--cause-party", "user"];
    await scratch.json("annotate", "idle", "6", "19", ...correction);
    const { shows } = await visit("runs/idle/6/19");
    await shows("Test Doubter says: the simulated user, at step 1");
    const { stdout } = await scratch.tauloop("diagnose", "idle", "6", "19");
    expect(stdout).toContain("Corrected by Test Doubter to the simulated user, at step 1.");
  });

  it("shows in a comparison the patterns that compare lists", async () => {
    const [{ patterns }] = (await scratch.json("compare", "idle", "good")).comparisons;
    const { page } = await visit("compare?a=idle&b=good");
    await page.locator(".rendered td", { hasText: patterns.mended[0].pattern }).first().waitFor();
  });

  it("finds a phrase whatever its kind of quotes, and a write that never came", async () => {
    await scratch.json(
      "annotate",
      "idle",
      "6",
      "18",
      "--author",
      "Test Doubter",
      "--hypothesis",
      "It wasn’t “sure”",
    );
    const { open, page } = await visit(`runs/idle?q=${encodeURIComponent(`it wasn't "sure"`)}`);
    await page.locator("mark", { hasText: "It wasn’t “sure" }).waitFor();
    await open("runs/idle?q=exchange_delivered_order_items+is+missing");
    await page.locator("mark").first().waitFor();
  });

  it("says of a fork its source, step and change, and links them both ways", async () => {
    const edit = ["--step", "1", "--edit", "Only the lamp, please.", "--times", "1"];
    await scratch.json("fork", "good", "5", ...edit, "--id", "lamp", "--yes");
    const { page, open, shows, title } = await visit("runs/lamp");
    await shows('edited message "Only the lamp, please."');
    await page.getByRole("link", { name: "good, task 5, trial 0, step 1" }).click();
    await page.locator("#step-1.current").waitFor();
    await page.getByRole("link", { name: "lamp, at step 1" }).click();
    await title("lamp");
    await open("");
    expect(await page.getByLabel("Compare lamp").isDisabled()).toBe(true);
  });

  it("offers no table in an empty workspace", async () => {
    const empty = new Scratch();
    onTestFinished(() => empty.remove());
    await empty.json("init", "--no-holdout");
    const { page, open, shows } = await app.reviewer(undefined, {
      url: (await app.anotherServer(empty)).url,
    });
    await open("");
    await shows("No runs yet.");
    expect(await page.getByRole("link", { name: /Table|Compare/ }).count()).toBe(0);
  });

  it("keeps the place through e, and through Back to a long list", async () => {
    const { page, open, shows, title } = await visit("runs/good/5/0");
    const steps = page.locator(".steps > li");
    await shows("more rows");
    const late = steps.nth((await steps.count()) - 4);
    await late.locator(".index").click();
    await page.locator(".steps > .current").waitFor();
    const [before, height] = [await top(late), await page.evaluate("document.body.offsetHeight")];
    await page.keyboard.press("e");
    expect(await page.evaluate("document.body.offsetHeight")).toBeGreaterThan(height);
    expect(Math.abs((await top(late)) - before)).toBeLessThanOrEqual(1);

    await open("runs/idle");
    await page.getByRole("button", { name: "10 more episodes" }).click();
    const link = page.locator(".episodes a", { hasText: "Task 6, trial 17" });
    await link.scrollIntoViewIfNeeded();
    const place = await top(link);
    await link.click();
    await title("Task 6, trial 17");
    await page.goBack();
    await expect.poll(() => top(link), PATIENTLY).toBe(place);
  });

  it("folds a model's reasoning before its step, and unfolds it for a search that found it", async () => {
    endpoint.intercept = ({ role, reply, request, send }) => {
      if (role !== "agent") return undefined;
      const completion = completionOf(request, reply);
      completion.choices[0].message.reasoning_content = `${"I wonder. ".repeat(30)}Perhaps a zeppelin.`;
      send(200, completion);
      return "handled";
    };
    await run("musing", { tasks: { ids: [5] } }, "idle");
    const { page, open } = await visit("runs/musing/5/0");
    await page.locator("#step-2 .reasoning:not([open])").waitFor();
    await open("runs/musing?q=zeppelin");
    await page.locator(".episodes a").click();
    await page.locator("#step-2 .reasoning[open]").getByText("Perhaps a zeppelin.").waitFor();
  });

  it("sets each of six calls at once above its own result", async () => {
    const { page, shows } = await visit("runs/odd/4/0");
    await shows("answer f");
    const rows = await page.locator(".steps .body").allTextContents();
    expect(rows.slice(2, 14).map((row) => /(sum|answer) \w/.exec(row)[0])).toEqual(
      [..."abcdef"].flatMap((id) => [`sum ${id}`, `answer ${id}`]),
    );
  });

  it("keeps the findings beside any step at 1152 px, and rules on none that is out of view", async () => {
    const { page, open } = await visit("runs/odd/4/0#step-24", { width: 1152, height: 720 });
    const rulings = page.locator(".findings [aria-pressed=true]");
    await page.locator(".findings").getByText("unconfirmed-write").first().waitFor();
    await page.keyboard.type("jj");
    expect(await page.evaluate("scrollY")).toBeGreaterThan(720);
    await page.keyboard.type("y");
    expect(await top(rulings)).toBeGreaterThan(0);

    await page.setViewportSize({ width: 390, height: 500 });
    await open("runs/idle/4/2");
    await page.getByText("Transcript").waitFor();
    await page.keyboard.type("j");
    await page.evaluate("scrollTo(0, 0)");
    for (const key of "yxch") {
      await page.keyboard.press(key);
      await page.getByText(`“${key}” did nothing`).waitFor();
    }
    expect(await page.locator("main [aria-pressed=true], .tag.person").count()).toBe(0);
    await page.keyboard.type("gy");
    expect(await rulings.allInnerTexts()).toEqual(["Accept"]);
  });

  it("shows the cause first and the form within one tap, with a colleague's ruling beside one's own", async () => {
    await scratch.json("annotate", "idle", "5", "3", "--author", "Test Strict", "--training", "rejected");
    for (const [width, height] of [
      [1366, 768],
      [390, 844],
    ]) {
      const { page, button } = await visit("runs/idle/5/3", { width, height });
      expect(await top(page.locator(".chain"))).toBeLessThan(height / 2);
      if (width === 390) await page.getByRole("button", { name: "Annotate" }).click();
      const [own, theirs] = [
        await top(button("Approve")),
        await top(page.getByText("Test Strict says: Exclude")),
      ];
      expect(theirs - own).toBeLessThan(40);
      expect(theirs).toBeLessThan(height);
    }
  });

  it("makes a table of just the ticked runs, through a rename, and shows every filter of a link", async () => {
    const variants = [{ name: "other", agent: { provider: "local", model: "idle" } }];
    await run("base", { tasks: { ids: [5] }, variants }, "reference");
    await scratch.json("import", "odd.json", "--id", "early");
    const { page, open, shows } = await visit("");
    for (const id of ["base", "idle", "early"])
      await page.getByLabel(`Compare ${id}`, { exact: true }).check();
    await scratch.json("rename", "early", "late");
    await page.getByLabel("Compare late").waitFor();
    await page.getByRole("link", { name: "Table" }).click();
    await shows("Cost per episode");
    const names = await page.locator("table").first().locator("td:first-child").allInnerTexts();
    expect(names.map((name) => name.replace(" †", ""))).toEqual(["base", "idle", "late"]);

    await open("runs/idle?cause=some+pattern&category=some/category");
    expect(await page.getByLabel("Cause", { exact: true }).inputValue()).toBe("some pattern");
    expect(await page.getByLabel("Category", { exact: true }).inputValue()).toBe("some/category");
  });

  it("answers a wrong address with a page, and reads a filter as it is meant", async () => {
    const { page, open, title, shows } = await app.reviewer();
    const wrong = ["nothing", "runs/absent", "runs/good/5/9", "runs/good/5/x", "runs/%E0", "searches/good"];
    for (const path of [...wrong, "compare/episodes?a=idle&b=good"]) {
      await open(path);
      await title("There is no such page");
    }
    await page.getByRole("link", { name: "Compare the two runs" }).click();
    await title("good against idle");

    await scratch.json("annotate", "odd", "5", "--author", "Test Colleague", "--confidence", "low");
    await open("runs/odd?annotated=true&task=5");
    await shows("1 episode, 1 annotated");
    expect(await page.getByLabel("Annotated", { exact: true }).inputValue()).toBe("yes");
  });

  it("says of a pending episode, side by side, that it has no conversation", async () => {
    await run(
      "capped",
      { tasks: { ids: [5] }, trials: 2, limits: { maxCalls: 1, concurrency: 1 } },
      "reference",
    );
    const { page, shows } = await visit("compare/episodes?a=capped/5/1&b=good/5/0");
    await shows("It has no conversation yet.");
    expect(await page.locator("main").innerText()).not.toContain("made all of these tool calls");
  });
});
