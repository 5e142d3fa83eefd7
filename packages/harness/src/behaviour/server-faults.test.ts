import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom } from "@tauloop/core";
import {
  OPENROUTER_FAILURES,
  OTHER_FAILURES,
  REPOSITORY,
  Scratch,
  startEndpoint,
  startFailingServer,
} from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { completionOf } from "../rehearsal/completions.ts";
import { catalogue } from "./world.test-support.ts";

const SLOW = Boolean(process.env.TAULOOP_SLOW_TESTS);
const consent = true;
const scratch = new Scratch();
const workspace = await openWorkspace(scratch.path(), {
  env: { ...process.env, OPENROUTER_API_KEY: "none" },
});
await workspace.init({ holdout: false });
afterAll(async () => {
  await workspace.close();
  scratch.remove();
});

async function opened(starting) {
  const server = await starting;
  onTestFinished(() => server.close());
  return server;
}

const passing = OPENROUTER_FAILURES.filter((failure) => failure.passing);

test.each([
  ["every documented way in turn", passing],
  ...(SLOW ? passing.map((failure) => [failure.name, [failure]]) : []),
])(
  "Experiment 001 finishes, and costs what OpenRouter bills, with a quarter of requests failing: %s",
  async (name, failures) => {
    const server = await opened(startFailingServer(catalogue));
    let requests = 0;
    server.nextFailure = () =>
      ++requests % 4 === 0 ? failures[(requests / 4) % failures.length] : undefined;
    const shipped = readFileSync(join(REPOSITORY, "experiments/001-retail-baseline/config.yaml"), "utf8");
    const id = `001-${name.replaceAll(" ", "-")}`;
    const config = scratch.write(
      `${id}.yaml`,
      `${shipped}providers: { openrouter: { baseUrl: "${server.url}", apiKeyEnv: OPENROUTER_API_KEY } }\n`,
    );

    const { stopped, coverage, costUsd, usage } = await workspace.run(config, { id, consent });
    expect([stopped, coverage.passed]).toEqual([null, 24]);
    expect(costUsd).toBeCloseTo(server.bill, 9);
    expect(usage.reduce((sum, { failed }) => sum + failed, 0)).toBe(Math.floor(requests / 4));
    // Until a first reply shows that the account has no key of its own, a broken reply may have been billed.
    expect(usage.reduce((sum, { reservedUsd }) => sum + reservedUsd, 0)).toBeLessThan(0.3);
  },
);

test.each(Array.from({ length: SLOW ? 24 : 2 }, (_, seed) => seed))(
  "no fault of a server's fails the reference agent or passes the cap: seed %i",
  async (seed) => {
    const random = seededRandom(seed);
    const server = await opened(startFailingServer(catalogue));
    const failures = random.shuffle([...OPENROUTER_FAILURES, ...OTHER_FAILURES]);
    let injected = 0;
    server.nextFailure = () => (random.chance(0.4) ? failures[injected++] : undefined);

    const role = { provider: "mock", model: "m", maxOutputTokens: 400, price: { input: 0.3, output: 1.2 } };
    const dialect = seed % 2 === 0 ? "openrouter" : "compatible";
    const config = {
      name: "faults",
      tasks: { ids: random.shuffle(Array.from({ length: 40 }, (_, id) => id)).slice(0, 8) },
      trials: 1,
      providers: { mock: { baseUrl: server.url, dialect, stream: seed % 4 < 2 } },
      roles: { agent: role, user: role, judge: role },
      limits: { maxCostUsd: 0.05, concurrency: 8 },
    };

    const id = `seed-${seed}`;
    let { maxCostUsd } = config.limits;
    let report = await workspace.run(config, { id, consent });
    for (let resumes = 0; resumes < 100; resumes++) {
      expect(report.coverage.failed).toBe(0);
      expect(server.bill).toBeLessThanOrEqual(maxCostUsd);
      if (report.coverage.passed === 8) break;
      if (report.stopped?.cause === "cap") maxCostUsd *= 1.5;
      report = await workspace.resume(id, { maxCostUsd, consent });
    }
    expect(report.coverage.passed).toBe(8);
    expect(injected).toBeGreaterThan(40);
  },
);

const threeTasks = { tasks: { ids: [0, 1, 2] } };

test("a report names the limit behind a fault, and a comparison says when its difference rests on faults", async () => {
  const roomy = await opened(startEndpoint(catalogue));
  const short = await opened(
    startEndpoint(catalogue, ({ role, request, send }) => {
      if (role !== "agent" || request.messages.length < 6) return undefined;
      send(400, { error: { message: "This model's maximum context length is 32768 tokens." } });
      return "handled";
    }),
  );
  await workspace.run(roomy.config(threeTasks, "reference"), { id: "roomy", consent });
  const { faultLimits } = await workspace.run(short.config(threeTasks, "reference"), {
    id: "short",
    consent,
  });
  expect(faultLimits).toEqual([
    { fault: "context-overflow", limit: "a context of 32,768 tokens", episodes: 3 },
  ]);

  const [{ differences, restsOnFaults, sentence }] = (await workspace.compare("roomy", "short")).comparisons;
  expect(restsOnFaults).toEqual({ baseline: 0, candidate: 3 });
  expect(sentence).toContain("The whole difference rests on agent faults");
  expect(differences.filter(({ aspect }) => aspect === "agent")).toMatchObject([
    { what: "server", baseline: new URL(roomy.url).host },
    { what: "context", candidate: expect.stringContaining("32,768") },
  ]);
});

test("a call that leaks as text is counted and named as the cause, and fingerprints are listed", async () => {
  let replies = 0;
  const endpoint = await opened(
    startEndpoint(catalogue, ({ request, reply, send }) => {
      const name = reply.toolCalls[0]?.function.name;
      const leaks = name?.startsWith("exchange");
      const markup = `<｜｜DSML｜｜tool_calls><｜｜DSML｜｜invoke name="${name}">`;
      const body = completionOf(request, leaks ? { content: markup, toolCalls: [] } : reply);
      send(200, { ...body, system_fingerprint: replies++ < 10 ? "fp_build_a" : "fp_build_b" });
      return "handled";
    }),
  );
  const providers = { local: { baseUrl: endpoint.url, dialect: "deepseek" } };
  const config = endpoint.config({ tasks: { ids: [0, 2] }, providers }, "reference");
  const { leakedCalls, warnings, provenance } = await workspace.run(config, { id: "leaks", consent });
  expect(leakedCalls.episodes).toEqual([{ taskId: "0", trial: 0, status: "failed" }]);
  expect(warnings).toEqual([expect.stringContaining("leaked into the text")]);
  expect(provenance.agent.fingerprints).toEqual(["fp_build_a", "fp_build_b"]);
  expect(JSON.stringify(await workspace.diagnose("leaks"))).toContain("as raw markup");
});

test("a run warns early of a simulator that never states its request, and sets nothing aside for it", async () => {
  const endpoint = await opened(
    startEndpoint(catalogue, ({ request, send }) => {
      const content = request.tools
        ? "What is your email?"
        : "I'm here to assist you. What can I do for you?";
      send(200, completionOf(request, { content, toolCalls: [] }));
      return "handled";
    }),
  );
  const warnings = [];
  const { diagnosis, faultsSetAside } = await workspace.run(
    endpoint.config({ tasks: { ids: [0] }, limits: { maxSteps: 10, maxCalls: 100 } }, "reference"),
    { id: "assisting", consent, onWarning: (warning) => warnings.push(warning) },
  );
  expect(warnings).toContainEqual(expect.stringContaining("never to state its request"));
  expect([diagnosis.causes.parties, faultsSetAside.episodes]).toEqual([[{ party: "user", episodes: 1 }], 0]);
});
