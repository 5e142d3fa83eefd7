import { deepStrictEqual } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { seededRandom } from "@tauloop/core";
import type { Tab } from "./review.test-support.ts";

const LATENCY_MS = 400;

/** What a reviewer has said of an episode, kept by this file's own rules and none of the app's. */
interface Said {
  rulings: Record<string, boolean>;
  steps: number[];
  hypothesis: string;
  confidence?: string;
  category?: string;
  party?: string;
}

interface Stored extends Partial<Omit<Said, "rulings" | "party">> {
  cause?: { party: string };
  findings?: { id: string; accepted: boolean }[];
}

interface Game {
  seed: number;
  presses: number;
  /** The name that the reviewer gives, some presses after starting in a new browser. */
  author: string;
  /** Stops the tab's server, and returns a way to start it again. */
  stopServer(): Promise<() => Promise<unknown>>;
  /** The queue, whose first episode is open. */
  episodes: { taskId: string; findings: { id: string }[]; messages: unknown[]; traced: { party: string } }[];
  /** The reviewer's stored annotation of each. */
  read(): Promise<(Stored | undefined)[]>;
}

const saidIn = ({
  findings = [],
  steps = [],
  hypothesis = "",
  confidence,
  category,
  cause,
}: Stored = {}): Said => ({
  rulings: Object.fromEntries(findings.map(({ id, accepted }) => [id, accepted])),
  steps,
  // Words that were typed without sight of the earlier ones start a new line.
  hypothesis: hypothesis.replaceAll("\n", ""),
  confidence,
  category,
  party: cause?.party,
});
const isEmpty = (said: Said): boolean => isDeepStrictEqual(said, saidIn());

/** Tells the test the time whenever the indicator comes to say "Saved", however briefly. */
const WATCH = `{
  let before;
  new MutationObserver(() => {
    const words = document.querySelector("output")?.textContent;
    if (words === "Saved" && before !== words) sawSaved(Date.now());
    before = words;
  }).observe(document, { subtree: true, childList: true, characterData: true });
}`;

const TYPED = String.raw`document.querySelector("textarea").value.replaceAll("\n", "")`;

/** What the page shows the reviewer to have said, and the indicator beside it. */
const ON_SHOW = `{
  const pressed = (within) => [...document.querySelectorAll(within + " [aria-pressed=true]")];
  const ruled = (button) => [button.parentNode.ariaLabel.split(" ").at(-1), button.textContent === "Accept"];
  ({
    indicator: document.querySelector("output").textContent,
    rulings: Object.fromEntries(pressed(".findings").map(ruled)),
    steps: pressed(".steps").map((button) => Number(button.ariaLabel.split(" ").at(-1))),
    hypothesis: ${TYPED},
    confidence: pressed("[aria-label=Confidence]")[0]?.textContent.toLowerCase(),
    category: document.querySelector(".form label select").value || undefined,
    party: document.querySelector(".pair select").value || undefined,
  })
}`;

/** Uses keys, buttons, menus, dialogs and a second tab 30 to 300 ms apart, over a slow line that loses every tenth save or its answer. */
export async function pressAtRandom({ page, press, title, says, anotherTab }: Tab, game: Game) {
  const { seed, presses, episodes, read } = game;
  const random = seededRandom(seed, "presses");
  const said = episodes.map(() => saidIn());
  const undoable: (Said | undefined)[] = [];
  /** What was stored from each moment on; and what had been pressed, for as long as it may have been the last. */
  const stores = [{ from: 0, said: structuredClone(said) }];
  const models = [{ from: 0, until: Number.POSITIVE_INFINITY, said: structuredClone(said) }];
  const sightings: number[] = [];
  let [at, saves, failedSaves] = [0, 0, 0];

  await page.exposeFunction("sawSaved", (time: number) => sightings.push(time));
  await page.addInitScript(WATCH);
  await page.evaluate(WATCH);
  await page.context().route("**/api/**", async (route) => {
    const saving = route.request().method() === "POST";
    const turn = saving ? (++saves + 8) % 20 : -1;
    await sleep(LATENCY_MS / 2);
    const response = turn === 0 ? undefined : await route.fetch().catch(() => undefined);
    if (saving) stores.push({ said: (await read()).map(saidIn), from: Date.now() });
    await sleep(LATENCY_MS / 2);
    if (turn % 10 === 0) failedSaves++;
    await (response && turn !== 10 ? route.fulfill({ response }) : route.abort()).catch(() => {});
  });

  const key = (name: string) => page.keyboard.press(name);
  const here = () => ({ ...(episodes[at] as Game["episodes"][0]), mine: said[at] as Said });
  const arrive = () => title(`Task ${here().taskId},`);
  const reload = async () => {
    await page.reload().then(arrive);
    await page.getByRole("navigation", { name: "Queue" }).waitFor();
  };
  const byKey = (accepted: boolean) => () => {
    const { findings, mine } = here();
    const next = findings.find(({ id }) => !(id in mine.rulings));
    if (next) mine.rulings[next.id] = accepted;
    return page.keyboard.type(accepted ? "gy" : "gx");
  };
  const move = (by: number) => async () => {
    if (episodes[at + by]) at += by;
    await key(by > 0 ? "n" : "p");
    await arrive();
  };
  const confidence = () => {
    const [{ mine }, level] = [here(), random.pick(["Low", "Medium", "High"])];
    mine.confidence = mine.confidence === level.toLowerCase() ? undefined : level.toLowerCase();
    return press(level);
  };
  const typeIn = async ({ keyboard }: Tab["page"]) => {
    // Every letter is also a shortcut.
    const letter = random.pick([..."ynxcprh"]);
    here().mine.hypothesis += letter;
    await keyboard.type(`a${letter}`, { delay: 30 });
    await keyboard.press("Escape");
  };
  /** The menu keeps the focus, and gets keys that would choose another of its options. */
  const choose = (label: string, part: "category" | "party", values: string[]) => async () => {
    here().mine[part] = random.pick(values);
    await page.getByLabel(label).focus();
    await page.getByLabel(label).selectOption(here().mine[part] ?? "");
    await key(random.pick(["t", "d", "m", "End", "Home", "PageDown"]));
  };
  const withdraw = () => {
    said[at] = saidIn();
    return press("Withdraw");
  };
  type Action = () => Promise<unknown>;
  /** Presses that come before any random one. */
  const planned: Action[] = [];
  const staying: Action[] = [
    byKey(true),
    byKey(false),
    confidence,
    () => typeIn(page),
    choose("Category", "category", ["decision/missing-write", "decision/wrong-write"]),
    choose("Caused by", "party", ["user", "task", "grader"]),
    async () => {
      here().mine.party = here().traced.party;
      await page.evaluate("scrollTo(0, 0)");
      await key("r");
    },
    async () => {
      await page.keyboard.type("?yxncr");
      await key("Escape");
    },
    async () => {
      const { findings, mine } = here();
      const [{ id }, accepted] = [random.pick(findings), random.pick([true, false])];
      if (mine.rulings[id] === accepted) delete mine.rulings[id];
      else mine.rulings[id] = accepted;
      const group = page.getByRole("group", { name: `Your ruling on ${id}`, exact: true });
      await group.getByRole("button", { name: accepted ? "Accept" : "Reject" }).click();
    },
    async () => {
      const { mine, messages } = here();
      const step = random.int(0, messages.length - 2);
      const cited = mine.steps.includes(step);
      mine.steps = cited
        ? mine.steps.filter((other) => other !== step)
        : [...mine.steps, step].sort((a, b) => a - b);
      await page.locator(`#step-${step} .index`).click();
      await page.locator(`#step-${step}.current`).waitFor();
      await key("c");
    },
    async () => {
      const earlier = undoable[at];
      if (!isEmpty(here().mine)) return withdraw();
      if (!earlier) return;
      said[at] = earlier;
      await press("Undo");
    },
  ];

  const undoAfterAClick = async () => {
    await typeIn(page);
    const earlier = structuredClone(here().mine);
    planned.unshift(withdraw, confidence, () => {
      said[at] = { ...earlier, confidence: here().mine.confidence };
      return press("Undo");
    });
  };
  const typeInAnotherTab = async () => {
    const other = await anotherTab();
    await other.page.goto(page.url());
    await other.title(`Task ${here().taskId},`);
    await typeIn(other.page);
    await page.waitForFunction(`${TYPED} === ${JSON.stringify(here().mine.hypothesis)}`);
    await other.page.close();
  };
  const typeWhileLoading = async () => {
    const [{ mine, taskId }, word] = [here(), `any${saves}`];
    const read = `**/api/runs/*/${taskId}/0`;
    await page.route(read, (route) => route.abort());
    await page.reload();
    await page.keyboard.type(`yxca${word}`);
    mine.hypothesis += word;
    await page.unroute(read);
    await arrive();
    await key("Escape");
    await page.getByRole("navigation", { name: "Queue" }).waitFor();
  };
  const stopServer = async () => {
    const restart = await game.stopServer();
    planned.unshift(...[1, 2, 3, 4].map(() => random.pick(staying)), restart);
  };
  const giveName = async () => {
    await page.getByLabel("Author").fill(game.author);
    await press("Use this name");
  };
  const events = [undoAfterAClick, typeInAnotherTab, typeWhileLoading, stopServer, reload];
  planned.push(() => typeIn(page), confidence, random.pick(staying), random.pick(staying), giveName);

  for (let pressed = 1; pressed <= presses || planned.length > 0; pressed++) {
    const from = Date.now();
    if (pressed % 10 === 0) planned.push(events[(pressed / 10) % events.length] as Action);
    await (planned.shift() ?? random.pick([...staying, move(1), move(1), move(-1), move(-1)]))();
    if (!isEmpty(here().mine)) undoable[at] = structuredClone(here().mine);
    Object.assign(models.at(-1) ?? {}, { until: Date.now() });
    models.push({ from, until: Number.POSITIVE_INFINITY, said: structuredClone(said) });
    const { indicator, ...shown } = await page.evaluate<Said & { indicator: string }>(ON_SHOW);
    deepStrictEqual(
      shown,
      here().mine,
      `Press ${pressed} did not show at once: ${JSON.stringify([shown, here().mine])}`,
    );
    if (indicator === "Saved") sightings.push(Date.now() + 1);
    await sleep(random.int(30, 300));
  }
  await says("Saved");
  const falselySaved = sightings.filter((time) => {
    const stored = stores.findLast(({ from }) => from <= time)?.said;
    return !models.some(
      ({ from, until, said }) => from <= time && time <= until && isDeepStrictEqual(said, stored),
    );
  });
  return {
    pressed: said,
    stored: (await read()).map(saidIn),
    falselySaved,
    failedSaves,
    timesSaved: sightings.length,
  };
}
