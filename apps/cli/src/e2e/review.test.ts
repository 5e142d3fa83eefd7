import { findChromium, launchBrowser, Scratch, startEndpoint, startReview } from "@tauloop/testkit";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { story } from "./story.ts";
import { catalogue } from "./world.ts";

const MARKUP = '<img src="/planted.png"><script>document.title="ran"</script>**bold**';
const ESCAPE = "\u001b[2J";

describe.skipIf(!findChromium())("the review app in Chromium", () => {
  const scratch = new Scratch();
  const step = story();
  const faults = [];
  let endpoint, review, browser, page;

  const run = (name, ids, agent) =>
    scratch.json(
      "run",
      scratch.write(`configs/${name}.json`, endpoint.config({ name, tasks: { ids } }, agent)),
      "--yes",
    );
  const open = (path) => page.goto(review.url + path);
  const shows = (words) => page.getByText(words).first().waitFor();
  const title = (name) => page.getByRole("heading", { level: 1, name }).waitFor();
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const saved = () => page.getByText("Saved", { exact: true }).waitFor();
  const annotations = async () => (await scratch.json("report", "idle")).annotations;

  beforeAll(async () => {
    await scratch.json("init", "--no-holdout");
    endpoint = await startEndpoint(catalogue);
    endpoint.intercept = ({ role, reply }) =>
      role === "agent" ? { ...reply, content: `${reply.content} ${MARKUP}${ESCAPE}` } : undefined;
    await run("idle", [2, 3, 5], "idle");
    endpoint.intercept = undefined;
    [review, browser] = await Promise.all([startReview(scratch), launchBrowser()]);
    page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(60_000);
    await page.goto(review.printedUrl);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (request) => {
      if (!request.url().startsWith(review.url) || request.url().endsWith("planted.png"))
        faults.push(request.url());
    });
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(async () => {
    await Promise.all([browser?.close(), review?.stop(), endpoint?.close()]);
    scratch.remove();
  });

  step("writes one look at a run's traces to the ledger", async () => {
    const looks = () => scratch.filesContaining("opened-trace", "holdout");
    await open("");
    await shows("3 of 3");
    expect(looks()).toEqual([]);
    await open("runs/idle/2/0");
    await shows("1 of 3 failures");
    expect(looks()).toHaveLength(1);
  });

  step("takes an annotation from a failure's page to the report", async () => {
    const before = await scratch.json("report", "idle");
    await open("");
    await page.getByRole("link", { name: "idle", exact: true }).click();
    await page.getByRole("link", { name: "Review 3 failures" }).click();
    await title("Task 2, trial 0");
    await press("Cite step 2");
    await page.getByLabel("Author").fill("Test");
    await press("Use this name");
    await page.getByLabel("Category").selectOption("decision/missing-write");
    await page.getByLabel("Hypothesis").fill(`It gave up. ${MARKUP}`);
    await press("High");
    await shows("1 of 3 failures, 1 annotated");
    await page.getByRole("button", { name: "Accept", exact: true }).first().click();
    await press("Met", page.getByRole("group", { name: "Your verdict on assertion 1" }));
    await shows("history of 6 entries");

    await page.reload();
    await page.getByRole("button", { name: "Cite step 2", pressed: true }).waitFor();
    await shows("as Test");
    expect(await page.getByLabel("Hypothesis").inputValue()).toBe(`It gave up. ${MARKUP}`);
    const after = await scratch.json("report", "idle");
    expect(after.episodes).toEqual(before.episodes);
    expect(after.annotations).toMatchObject({
      authors: ["Test"],
      categories: [{ category: "decision/missing-write", episodes: 1 }],
      accepted: 1,
    });
    expect((await scratch.json("show", "idle", "2")).annotations).toMatchObject([
      { steps: [2], confidence: "high", assertions: [{ met: true }] },
    ]);
  });

  step("takes back one part of an annotation and keeps the rest", async () => {
    await page.getByRole("button", { name: "Accept", pressed: true }).click();
    await shows("history of 7 entries");
    expect(await annotations()).toMatchObject({ accepted: 0, categories: [{ episodes: 1 }] });
  });

  step("keeps markup and terminal escapes as text", async () => {
    await open("runs/idle/2/0#step-2");
    expect(await page.locator("#step-2.current").innerText()).toContain(`${MARKUP}\\u001b[2J`);
    expect(await page.locator("main img, main script").count()).toBe(0);
    await open("runs/idle?q=<script>");
    await page.locator("mark").first().waitFor();
    expect(await page.locator("main img, main script").count()).toBe(0);
  });

  step("goes through a filtered queue by keyboard, and keeps what was typed through a reload", async () => {
    await open("runs/idle");
    await page.getByLabel("Annotated", { exact: true }).selectOption("no");
    await page.reload();
    await shows("Review 2 episodes");
    await page.keyboard.press("n");
    await title("Task 3, trial 0");
    await shows("1 of 2 matching episodes");
    await page.keyboard.type("jjcaWritten by keys");
    await page.reload();
    await shows("1 matching episode, 0 annotated");
    await page.keyboard.press("a");
    await page.keyboard.press("Control+Enter");
    await title("Task 5, trial 0");
    await saved();
    expect((await scratch.json("show", "idle", "3")).annotations).toMatchObject([
      { hypothesis: "Written by keys", steps: [1] },
    ]);

    await page.keyboard.press("u");
    await press("Clear filters");
    await page.getByRole("searchbox").fill("written  BY keys");
    await shows("1 episode, 1 annotated");
    expect(page.url()).toContain("q=written");
  });

  step("gives a key to the page on show, and to none that was left", async () => {
    const before = await annotations();
    await open("runs/idle/2/0");
    await shows("1 of 3 failures");
    for (const task of [2, 3]) {
      await title(`Task ${task}, trial 0`);
      await page.keyboard.press("n");
    }
    await title("Task 5, trial 0");
    await page.keyboard.press("x");
    await page.getByRole("button", { name: "Reject", pressed: true }).waitFor();
    await saved();
    expect((await annotations()).rejected).toBe(before.rejected + 1);
  });

  step("follows a run in progress, and diagnoses what it has so far", async () => {
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    // Of these tasks, only the first has assertions for the judge.
    endpoint.intercept = ({ role }) => (role === "judge" ? held : undefined);
    await open("");
    const running = run("live", [2, 5], "reference");
    await shows("1 of 2 running");
    await open("runs/live/5/0");
    await shows("State changes");
    await page.keyboard.press("u");
    await shows("1 pending");
    release();
    await shows("2 of 2");
    await running;
  });

  step("sets two runs, and then two episodes, side by side", async () => {
    await open("compare?a=idle&b=live");
    await page.getByRole("link", { name: "side by side" }).first().click();
    await title("Task 2, side by side");
    expect(await page.locator(".side .title .status").allInnerTexts()).toEqual(["failed", "passed"]);
  });

  for (const [path, loaded] of [
    ["", "pass^1"],
    ["runs/idle", "Tasks by trial"],
    ["runs/idle/report", "Provenance"],
    ["runs/idle/2/0", "of 3 failures"],
    ["compare?a=idle&b=live", "Task by task"],
    ["compare/episodes?a=idle/2/0&b=live/2/0", "State changes"],
  ])
    step(`makes /${path} accessible, in light and wide as in dark and narrow`, async () => {
      await page.setViewportSize({ width: 1440, height: 900 });
      await open(path);
      await shows(loaded);
      await page.evaluate(axe.source);
      const violations = async () =>
        (await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })")).violations.flatMap(
          ({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`),
        );
      for (const [colorScheme, width] of [
        ["light", 1440],
        ["dark", 360],
      ]) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 900 });
        expect(await violations()).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
      }
    });

  step("lists its keys, and lets them be turned off", async () => {
    await open("runs/idle");
    await shows("Review 3 failures");
    await page.keyboard.press("?");
    await page.getByRole("dialog").getByLabel("Use single-key shortcuts").uncheck();
    await page.keyboard.press("Escape");
    await page.keyboard.press("n");
    expect(page.url()).toBe(`${review.url}runs/idle`);
  });
});
