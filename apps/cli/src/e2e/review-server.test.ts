import { request } from "node:http";
import { text } from "node:stream/consumers";
import { findChromium, launchBrowser, Scratch, startReview } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";

const scratch = new Scratch();
await scratch.json("init", "--no-holdout");
const review = await startReview(scratch);
const JSON_BODY = { "content-type": "application/json" };
const ANNOTATE = "/api/changes";

afterAll(async () => {
  await review.stop();
  scratch.remove();
});

/** Unlike `fetch`, this sends the headers as they are given. */
function ask(path, headers = {}, body = undefined) {
  return new Promise((resolve, reject) => {
    const options = {
      host: "127.0.0.1",
      port: review.port,
      path,
      headers: { ...review.headers, ...headers },
      method: body ? "POST" : "GET",
    };
    request(options, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on("error", reject)
      .end(body);
  });
}

it("serves its page under a policy that allows nothing from outside", async () => {
  const { status, headers } = await ask("/runs/any/2/0");
  expect(status).toBe(200);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
  expect(headers["access-control-allow-origin"]).toBeUndefined();
});

it.each([
  { host: "other.example" },
  { host: `localhost.other.example:${review.port}` },
  { origin: "https://other.example" },
  { origin: "null" },
  { origin: `http://127.0.0.1:${review.port + 1}` },
  { "sec-fetch-site": "cross-site" },
  { "sec-fetch-site": "same-site" },
])("rejects a request with %o", async (headers) => {
  const answers = [
    ask("/", headers),
    ask("/api/runs", headers),
    ask(ANNOTATE, { ...JSON_BODY, ...headers }, "{}"),
  ];
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([403, 403, 403]);
});

it("answers through a tunnel, and lets a link from elsewhere open a page but no data", async () => {
  expect(await ask("/api/runs", { host: "localhost:9000", origin: "http://localhost:9000" })).toMatchObject({
    status: 200,
  });
  const link = { "sec-fetch-site": "cross-site", "sec-fetch-dest": "document" };
  expect([await ask("/", link), await ask("/api/runs", link)]).toMatchObject([
    { status: 200 },
    { status: 403 },
  ]);
});

it.each(["", "Bearer wrong"])("gives nothing to a caller whose token is %j", async (authorization) => {
  const answers = [
    ...["/", "/?token=", "/?token=wrong", "/api/runs", "/report.css"].map((path) =>
      ask(path, { authorization }),
    ),
    ask(ANNOTATE, { ...JSON_BODY, authorization }, "{}"),
  ];
  for (const { status, headers } of await Promise.all(answers))
    expect([status, headers["set-cookie"]]).toEqual([401, undefined]);
});

it.skipIf(!findChromium())("keeps a bookmark working after a restart, in that browser only", async () => {
  const [first, browser] = await Promise.all([startReview(scratch), launchBrowser()]);
  const [owner, stranger] = [await browser.newPage(), await browser.newPage()];
  await owner.goto(first.printedUrl);
  const bookmark = owner.url();
  await first.stop();
  const second = await startReview(scratch, first.port);
  try {
    expect(bookmark).toBe(first.url);
    expect((await owner.goto(bookmark)).status()).toBe(200);
    expect(await owner.evaluate("fetch('/api/runs').then(({ status }) => status)")).toBe(200);
    expect((await stranger.goto(bookmark)).status()).toBe(401);
    expect(await stranger.textContent("body")).toContain("Open the address that `tauloop ui` printed");
  } finally {
    await Promise.all([browser.close(), second.stop()]);
  }
});

it("says what is wrong with a request", async () => {
  expect([
    await ask("/api/runs/absent"),
    await ask(ANNOTATE, JSON_BODY, "{"),
    await ask(ANNOTATE, JSON_BODY, JSON.stringify({ changes: [{}] })),
    await ask("/assets/absent.js"),
  ]).toMatchObject([
    { status: 400, body: expect.stringContaining("no development run") },
    { status: 400, body: expect.stringContaining("JSON") },
    { status: 400, body: expect.stringContaining("each with an id") },
    { status: 404 },
  ]);
});

it("refuses a busy port", async () => {
  expect(await scratch.tauloop("ui", "--port", String(review.port))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/already in use.*--port/s),
  });
});

it("stops cleanly, having printed one document", async () => {
  const { port, stop } = await startReview(scratch);
  const { exitCode, stdout } = await stop();
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    version: 1,
    url: `http://127.0.0.1:${port}/${new URL(review.printedUrl).search}`,
    port,
  });
});
