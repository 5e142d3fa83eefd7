import { findChromium, Scratch, startEndpoint } from "@tauloop/testkit";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { PATIENTLY, startReviewers } from "./review.test-support.ts";
import { pressAtRandom } from "./review-at-random.test-support.ts";
import { catalogue } from "./world.ts";

const SAVES = "**/api/changes";
const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);

describe.skipIf(!findChromium())("writing in the review app", () => {
  const scratch = new Scratch();
  let endpoint, app;

  const config = (name, ids, agent) =>
    scratch.write(`configs/${name}.json`, endpoint.config({ name, tasks: { ids } }, agent));
  const episode = async (path) =>
    (await fetch(`${app.url}api/runs/${path}`, { headers: app.headers })).json();
  const stored = async (author, path = "idle/4/0") =>
    (await episode(path)).annotations.find((one) => one.author === author);
  /** A reviewer at an episode with two findings or more. */
  const atWork = async (name, options) => {
    const tab = await app.reviewer(name, options);
    await tab.open("runs/idle/4/0");
    await tab.shows("of 3 failures");
    await tab.button("Accept").first().waitFor();
    return tab;
  };
  /** Keeps every save from the server until the result is called. */
  const holdSaves = async (page) => {
    const { promise, resolve } = withResolvers();
    await page.route(SAVES, (route) => promise.then(() => route.continue()));
    return resolve;
  };

  beforeAll(async () => {
    await scratch.json("init", "--no-holdout");
    endpoint = await startEndpoint(catalogue);
    await scratch.json("run", config("idle", [4, 16, 22], "idle"), "--yes");
    app = await startReviewers(scratch);
  });
  afterEach(async () => {
    endpoint.intercept = undefined;
    await app.dismiss();
    expect(app.faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await Promise.all([app?.stop(), endpoint?.close()]);
    scratch.remove();
  });

  it("gives y and then x to two findings, before either is saved", async () => {
    const { page, says } = await atWork("Test Quick");
    const release = await holdSaves(page);
    await page.keyboard.type("yx");
    await says("Saving");
    expect(await page.locator(".findings [aria-pressed=true]").allInnerTexts()).toEqual(["Accept", "Reject"]);
    release();
    await says("Saved");
    const [first, second] = (await episode("idle/4/0")).findings;
    expect((await stored("Test Quick")).findings).toEqual([
      { id: first.id, accepted: true },
      { id: second.id, accepted: false },
    ]);
  });

  it("gives a double click to one button, and undoes a withdrawal even after a reload", async () => {
    const { page, says, button, press } = await atWork("Test Double");
    await page.keyboard.type("yaWorth keeping");
    await button("Withdraw").dblclick();
    await says("Saved");
    expect(await stored("Test Double")).toBeUndefined();
    await page.reload();
    await press("Undo");
    await says("Saved");
    expect(await stored("Test Double")).toMatchObject({
      hypothesis: "Worth keeping",
      findings: [{ accepted: true }],
    });
  });

  it("keeps an annotation with the attempt that a provider's failure ended, through a resume", async () => {
    endpoint.intercept = ({ role, request, send }) => {
      if (role !== "agent" || request.messages.length < 6) return undefined;
      send(400, { error: { message: "The provider is unwell." } });
      return "handled";
    };
    await scratch.json("run", config("unwell", [5], "reference"), "--yes");
    const { page, open, shows, says, press } = await app.reviewer("Test Resume");
    await open("runs/unwell/5/0");
    await shows("The provider is unwell.");
    expect(await page.locator(".steps .tag", { hasText: "runtime-error" }).count()).toBe(0);
    await press("Cite step 2");
    await page.keyboard.type("aThe provider");
    await says("Saved");

    endpoint.intercept = undefined;
    await scratch.json("resume", "unwell", "--yes");
    await shows("Your text stays with the earlier attempt");
    await page.keyboard.type(" broke off");
    await press("High");
    await says("Saved");
    await shows("on attempt 1, which ended in an error");
    expect(await page.getByLabel("Hypothesis").inputValue()).toBe("");
    const { annotations, earlierAnnotations } = await scratch.json("show", "unwell", "5");
    const listed = (await scratch.json("annotate", "unwell")).annotations;
    expect(listed.map(({ earlierAttempt }) => earlierAttempt)).toEqual([true, false]);
    expect(earlierAnnotations).toMatchObject([{ hypothesis: "The provider broke off", steps: [2] }]);
    expect(annotations.map(({ confidence, hypothesis }) => [confidence, hypothesis])).toEqual([
      ["high", undefined],
    ]);
  });

  it("says Saved only of the form and the rulings together, and warns before leaving until then", async () => {
    const { page, says, title, press } = await atWork("Test Form");
    const release = await holdSaves(page);
    await press("Exclude");
    await page.keyboard.type("aIt gave up");
    await page.keyboard.press("Escape");
    await page.keyboard.type("y");
    await page.keyboard.press("Control+Enter");
    await title("Task 16");
    await says("Saving");
    const leaving = "dispatchEvent(new Event('beforeunload', { cancelable: true }))";
    expect(await page.evaluate(leaving)).toBe(false);
    release();
    await says("Saved");
    expect(await page.evaluate(leaving)).toBe(true);
    expect(await stored("Test Form")).toMatchObject({
      hypothesis: "It gave up",
      training: "rejected",
      findings: [{ accepted: true }],
    });
  });

  it("shows a failed save on a phone after n, and saves it from the next tab once the server is back", async () => {
    const { url, port, stop } = await app.anotherServer();
    const tab = await atWork("Test Phone", { width: 390, height: 800, url });
    const { page, says, indicator, anotherTab } = tab;
    await stop();
    await page.keyboard.type("aSaid while it was down");
    await page.keyboard.press("Control+Enter");
    await page.waitForURL(/idle\/16/);
    await page.evaluate("scrollTo(0, 400)");
    await says("Failed");
    const { x, y, width, height } = await indicator.boundingBox();
    expect([x >= 0 && x + width <= 390, y >= 0 && y + height <= 800]).toEqual([true, true]);
    await page.close();

    expect(await stored("Test Phone")).toBeUndefined();
    await app.anotherServer(scratch, port);
    const next = await anotherTab();
    await next.open("");
    await next.says("Saved");
    expect(await stored("Test Phone")).toMatchObject({ hypothesis: "Said while it was down" });
  });

  it("keeps what is typed during a slow save, and before the episode has come", async () => {
    const { page, open, says } = await app.reviewer("Test Slow");
    const { promise, resolve } = withResolvers();
    await page.route("**/api/runs/idle/4/0", (route) => promise.then(() => route.continue()));
    await open("runs/idle/4/0");
    await says("Saved");
    await page.keyboard.type("aonly ");
    const release = await holdSaves(page);
    resolve();
    await says("Saving");
    await page.keyboard.type("the next ");
    release();
    await says("Saved");
    await page.keyboard.type("words");
    await says("Saved");
    expect(await page.getByLabel("Hypothesis").inputValue()).toBe("only the next words");
    expect(await stored("Test Slow")).toMatchObject({ hypothesis: "only the next words", findings: [] });
  });

  it("asks a fresh browser for a name once, takes no stray keys for one, and keeps the ruling", async () => {
    const { page, says, press } = await atWork(undefined);
    await page.keyboard.type("yfc");
    await says("Unsaved");
    await page.reload();
    await page.getByLabel("Author").fill("Test Fresh");
    await press("Use this name");
    await page.getByRole("button", { name: "Accept", pressed: true }).waitFor();
    await page.keyboard.type("gx");
    await says("Saved");
    expect((await stored("Test Fresh")).findings).toMatchObject([{ accepted: true }, { accepted: false }]);
    expect(await stored("fc")).toBeUndefined();
  });

  it("keeps a phone's Annotate button and form clear of the prompt for a name", async () => {
    const { page, press, button } = await atWork(undefined, { width: 390, height: 844 });
    await press("Accept the cause");
    const prompt = await page.getByRole("dialog").boundingBox();
    const annotate = await button("Annotate").boundingBox();
    expect(prompt.y + prompt.height).toBeLessThan(annotate.y);
    await press("Annotate");
    const save = await button("Save and next").boundingBox();
    expect(save.y + save.height).toBeLessThan(prompt.y);
  });

  it("adds what is typed before an episode loads to what was said of it, with the server stopped", async () => {
    await scratch.json("annotate", "idle", "22", "--author", "Test Ahead", "--hypothesis", "Said before.");
    const { url, port, stop } = await app.anotherServer();
    const { page, says, shows, title } = await atWork("Test Ahead", { url });
    await stop();
    await page.keyboard.type("nny");
    await shows("“y” did nothing. The episode has not loaded.");
    await page.keyboard.type("aAnd now.");
    await says("Failed");
    await page.keyboard.press("Escape");
    await page.keyboard.type("pp");
    await title("Task 4");
    await app.anotherServer(scratch, port);
    await says("Saved");
    expect(await stored("Test Ahead", "idle/22/0")).toMatchObject({
      hypothesis: "Said before.\nAnd now.",
      findings: [],
    });
  });

  it("keeps the words of two windows that have not seen each other's", async () => {
    const tabs = [await atWork("Test Twice"), await atWork("Test Twice")];
    const releases = await Promise.all(tabs.map(({ page }) => holdSaves(page)));
    for (const [index, { page }] of tabs.entries()) await page.keyboard.type(`aWindow ${index}.`);
    for (const [index, { page, says }] of tabs.entries()) {
      await page.keyboard.press("Escape");
      releases[index]();
      await says("Saved");
    }
    expect((await stored("Test Twice")).hypothesis).toBe("Window 0.\nWindow 1.");
  });

  it("gives n to the queue after a menu, and a key straight after Ctrl+Enter to the next episode", async () => {
    const { page, says, title, press } = await atWork("Test Menu");
    await press("High");
    await page.keyboard.press("Space");
    await page.keyboard.press("w");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("n");
    await title("Task 16");
    await page.keyboard.type("pa");
    await page.keyboard.press("Control+Enter");
    await page.keyboard.type("yjjh");
    await says("Saved");
    expect(await stored("Test Menu")).toMatchObject({
      cause: { party: "agent" },
      confidence: "high",
      findings: [],
    });
    expect(await stored("Test Menu", "idle/16/0")).toMatchObject({
      findings: [{ accepted: true }],
      cause: {},
    });
  });

  it("takes back a ruling after its category was renamed, and shows a change that is refused", async () => {
    const { page, says, shows, button } = await atWork("Test Rename");
    const taxonomy = scratch.read("configs/taxonomy.yaml");
    scratch.write("configs/taxonomy.yaml", { version: 2, categories: { old: null, doomed: null } });
    try {
      await page.getByLabel("Category").selectOption("old");
      await button("Accept").first().click();
      await says("Saved");
      scratch.write("configs/taxonomy.yaml", { version: 3, categories: { renamed: null, doomed: null } });
      await shows("Your category, old, has left the taxonomy");
      await button("Accept").first().click();
      await says("Saved");
      expect(await stored("Test Rename")).toMatchObject({ category: "old", findings: [] });

      const release = await holdSaves(page);
      await page.getByLabel("Category").selectOption("doomed");
      await button("High").click();
      scratch.write("configs/taxonomy.yaml", { version: 4, categories: { renamed: null } });
      release();
      await shows('The taxonomy has no category "doomed"');
      await says("Failed");
      await button("Discard").dblclick();
      await says("Saved");
      expect(await stored("Test Rename")).toMatchObject({ category: "old", confidence: "high" });
    } finally {
      scratch.write("configs/taxonomy.yaml", taxonomy);
    }
  });

  it("does not let a failed episode be approved for training, and counts no such approval", async () => {
    const { button, shows } = await atWork("Test Training");
    await shows("Only an episode that passed is exported");
    expect(await button("Approve").isDisabled()).toBe(true);
    await scratch.json("annotate", "idle", "22", "--author", "Test Training", "--training", "approved");
    expect((await scratch.json("report", "idle")).annotations.approvedForTraining).toBe(0);
  });

  it("lets the traced cause be accepted, corrected and taken back", async () => {
    const { page, says, shows, press } = await atWork("Test Cause");
    const { step, party, message } = (await episode("idle/4/0")).cause;
    await shows(message);
    await press("Accept the cause");
    await says("Saved");
    expect((await stored("Test Cause")).cause).toEqual({ step, party });
    await page.getByLabel("Caused by").selectOption("user");
    await page.getByLabel("Step of the cause").selectOption("0");
    await shows("you say: the simulated user, at step 0");
    await says("Saved");
    expect((await stored("Test Cause")).cause).toEqual({ step: 0, party: "user" });
    await page.getByLabel("Caused by").selectOption("");
    await says("Saved");
    expect(await stored("Test Cause")).toBeUndefined();
  });

  it("shares one queue between two tabs", async () => {
    const first = await atWork("Test Tabs");
    const second = await first.anotherTab();
    await second.open("runs/idle/4/0");
    const release = await holdSaves(first.page.context());
    await first.page.keyboard.type("y");
    await second.page.getByRole("button", { name: "Accept", pressed: true }).click();
    await expect.poll(() => first.page.locator(".findings [aria-pressed=true]").count(), PATIENTLY).toBe(0);
    release();
    await Promise.all([first.says("Saved"), second.says("Saved")]);
    const { history } = await episode("idle/4/0");
    expect(history.filter(({ author }) => author === "Test Tabs")).toHaveLength(2);
    expect(await stored("Test Tabs")).toBeUndefined();
  });

  it.each(SLOW ? [1, 2, 3] : [1])(
    "stores just what random keys, buttons, menus and tabs said, with seed %i",
    async (seed) => {
      const author = `Test Random ${seed}`;
      let server = await app.anotherServer();
      const tab = await atWork(undefined, { width: 1366, height: 768, url: server.url });
      const stopServer = async () => {
        await server.stop();
        return async () => {
          server = await app.anotherServer(scratch, server.port);
        };
      };
      const episodes = await Promise.all(["4", "16", "22"].map((task) => episode(`idle/${task}/0`)));
      const read = () => Promise.all(episodes.map(({ taskId }) => stored(author, `idle/${taskId}/0`)));
      const played = await pressAtRandom(tab, {
        seed,
        presses: SLOW ? 230 : 55,
        author,
        stopServer,
        episodes,
        read,
      });
      expect(played.stored).toEqual(played.pressed);
      expect(played.falselySaved).toEqual([]);
      expect(played.failedSaves).toBeGreaterThan(0);
      expect(played.timesSaved).toBeGreaterThan(0);
    },
    900_000,
  );
});

function withResolvers() {
  let resolve;
  const promise = new Promise((given) => {
    resolve = given;
  });
  return { promise, resolve };
}
