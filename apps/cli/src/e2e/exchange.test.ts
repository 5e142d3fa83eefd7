import { Scratch, TAULOOP_BIN } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

const scratch = new Scratch();
afterAll(() => scratch.remove());

interface Report {
  provenance: { labels: string[]; judge: unknown };
  episodes: { taskId: string; trial: number; status: string; reward: number }[];
}

beforeAll(async () => {
  await scratch.json("init", "--no-holdout");
  const role = (model: string) => ({ provider: "rehearsal", model });
  for (const agent of ["idle", "reference"]) {
    const roles = { agent: role(agent), user: role("user"), judge: role("judge") };
    scratch.write(`${agent}.yaml`, {
      name: agent,
      tasks: { ids: [2, 10] },
      trials: 1,
      roles,
      limits: { maxCalls: 500 },
    });
  }
  await scratch.json("run", "idle.yaml", "--id", "live", "--yes");
});

it.runIf(process.platform === "linux")("works under a cluster's limit on address space", async () => {
  const commands = [
    "run idle.yaml --id limited --yes",
    "bundle limited --out limited.gz --yes",
    "verify limited.gz",
    "candidate new own --scaffold own",
    "candidate show own",
  ];
  const script = ["ulimit -v 8000000", ...commands.map((words) => `"$@" ${words}`)].join(" && ");
  const { stdout, stderr } = await execa("bash", ["-c", script, "-", process.execPath, TAULOOP_BIN], {
    cwd: scratch.path(),
  });
  expect(stdout).toContain("Verified");
  expect(stderr).not.toContain("(node:");
});

describe("import and export", () => {
  it("keep a live run's messages, rewards, labels and judge", async () => {
    await scratch.json("export", "live", "--format", "tau2", "--out", "live.json");
    await scratch.json("import", "live.json", "--id", "back");
    await scratch.json("export", "back", "--format", "tau2", "--out", "back.json");
    expect(JSON.parse(scratch.read("back.json")).simulations).toEqual(
      JSON.parse(scratch.read("live.json")).simulations,
    );

    const [live, back] = await Promise.all([
      scratch.json<Report>("report", "live"),
      scratch.json<Report>("report", "back"),
    ]);
    expect(back.episodes).toMatchObject([{ status: "failed" }, { status: "passed" }]);
    expect(back.provenance.labels).toEqual(["rehearsal", "imported"]);
    expect(back.provenance.judge).toMatchObject({ model: "judge", variant: true });
    expect(live.provenance.judge).toMatchObject({ model: "judge", variant: true });
  });

  it("pair a failure with the fork that mended it", async () => {
    await scratch.json(
      "fork",
      "live",
      "2",
      "0",
      "--step",
      "2",
      "--times",
      "1",
      "--config",
      "reference.yaml",
      "--id",
      "mended",
      "--yes",
    );
    await scratch.json("annotate", "mended", "2", "0", "--author", "A test", "--training", "approved");
    for (const run of ["live", "mended"]) {
      await scratch.json("export", run, "--format", "dpo", "--out", "pairs");
      expect(JSON.parse(scratch.read("pairs/train.jsonl")).tauloop).toMatchObject({
        run: "mended",
        rejected: { run: "live" },
      });
    }
    expect(scratch.read("pairs/README.md")).toContain("rehearsal: scripted models");
  });

  it("refuse with exit code 2", async () => {
    const { exitCode, stderr } = await scratch.tauloop(
      "export",
      "live",
      "--format",
      "csv",
      "--out",
      "idle.yaml",
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("not be overwritten")]);
  });
});
