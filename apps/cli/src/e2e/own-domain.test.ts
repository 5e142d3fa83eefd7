import { cpSync, readdirSync, readFileSync, renameSync, rmSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { openWorkspace } from "tauloop";
import { openHoldout } from "tauloop/holdout";
import { afterAll, expect } from "vitest";
import { Scope } from "../../../../packages/api/src/scope.ts";
import { story } from "./story.ts";

const consent = true;
const domain = "domains/shop";
const [scratch, elsewhere] = [new Scratch(), new Scratch()];
const [workspace, holdout] = [await openWorkspace(scratch.path()), await openHoldout(scratch.path())];
const other = await openWorkspace(elsewhere.path());
await workspace.init();
await workspace.domain.new(domain);
const scope = new Scope(scratch.path(), {});
const catalogue = await scope.catalogue({ domain });
await scope.close();
const endpoint = await startEndpoint(catalogue);
afterAll(async () => {
  await Promise.all([workspace.close(), holdout.close(), other.close(), endpoint.close()]);
  scratch.remove();
  elsewhere.remove();
});

const config = (agent, more = {}) => endpoint.config({ domain, ...more }, agent);
const reservedAmong = ({ tasks }) => tasks.filter(({ lane }) => lane === "holdout").map(({ id }) => id);
const FEW = { tasks: { ids: ["1", "2"] } };

/** Runs `work` while a file of the domain has other text. */
async function edited(file, change, work) {
  const before = scratch.read(`${domain}/${file}`);
  scratch.write(`${domain}/${file}`, change(before));
  try {
    await work();
  } finally {
    scratch.write(`${domain}/${file}`, before);
  }
}

const step = story();
const reserved = Array.from({ length: 16 }, (_, at) => String(41 + at));

step("the example domain passes its audit, in clusters of one member", async () => {
  const audit = await workspace.tasks.audit({ domain });
  expect(Object.values(audit.flags).flat()).toEqual([]);
  expect(audit.domain).toMatchObject({ clusterCount: 30, duplicates: [], undeclaredWrites: [] });
  expect(audit.domain.clusters[0]).toEqual({ name: "shop:M101", tasks: ["1", "2"] });
});

step("a holdout takes the user's list, in whole clusters", async () => {
  const tasks = ["41", "43", "45", "47", "49", "51", "53", "55"];
  await expect(holdout.reserve({ domain, tasks: ["99"] })).rejects.toThrow("Unknown task id: 99");
  const small = await holdout.reserve({ domain, tasks: tasks.slice(0, 2), dryRun: true });
  expect(small.warnings.join()).toContain("too small to give a verdict");
  expect(await holdout.reserve({ domain, tasks })).toMatchObject({ id: "shop", tasks: 16, customers: 8 });
  expect(reservedAmong(await workspace.tasks.list({ domain: "shop" }))).toEqual(reserved);
});

step("a rehearsal's failures show their state differences", async () => {
  scratch.write("configs/shop.yaml", scratch.read("configs/shop.yaml").replace("trials: 2", "trials: 1"));
  const rehearsed = await workspace.run("configs/shop.yaml", { id: "rehearsed", consent });
  expect(rehearsed.coverage).toMatchObject({ planned: 44, executionErrors: 0, gradingErrors: 0 });
  const { episodes } = await workspace.diagnose("rehearsed");
  const failed = episodes.find(({ findings }) => findings.some(({ category }) => category === "wrong-write"));
  const shown = await workspace.show("rehearsed", failed.taskId, { trial: failed.trial });
  expect(JSON.stringify(shown)).toMatch(/"differences":\[\{"table":"(loans|members)"/);
});

step("a changed domain is refused by resume, and confounds a comparison", async () => {
  const first = await workspace.run(config("reference", FEW), { id: "first", consent });
  expect(first.coverage.passed).toBe(2);
  await edited(
    "tools.py",
    (code) => code.replace("days += 7", "days += 14"),
    async () => {
      await expect(workspace.resume("first", { trials: 2, consent })).rejects.toMatchObject({
        code: "changed",
      });
      await workspace.run(config("reference", FEW), { id: "second", consent });
    },
  );
  const [{ differences }] = (await workspace.compare("first", "second", { force: true })).comparisons;
  expect(differences).toContainEqual(expect.objectContaining({ aspect: "data", confounds: true }));
  expect((await workspace.resume("first", { trials: 2, consent })).coverage.passed).toBe(4);
});

step("reserved tasks stay reserved in a copy of the folder, however it groups them", async () => {
  cpSync(scratch.path(domain), scratch.path("domains/copy"), { recursive: true });
  expect(reservedAmong(await workspace.tasks.list({ domain: "domains/copy", split: "holdout" }))).toEqual(
    reserved,
  );
  await expect(holdout.reserve({ domain: "domains/copy", tasks: ["1"] })).rejects.toThrow("already used");
  scratch.write("domains/regrouped/domain.yaml", "extends: ../shop");
  scratch.write("domains/regrouped/clusters.yaml", "first: [1, 3]\nmixed: [5, 41]");
  const { tasks } = await workspace.tasks.list({ domain: "domains/regrouped" });
  expect(reservedAmong({ tasks })).toEqual(["5", ...reserved]);
  expect(tasks.slice(0, 3).map(({ customer }) => customer)).toEqual([
    "shop:first",
    "shop:M101",
    "shop:first",
  ]);
});

step("edited copies of reserved tasks stay reserved, and their use reaches the ledger", async () => {
  const tasks = JSON.parse(scratch.read(`${domain}/tasks.json`)).filter(({ id }) => ["1", "55"].includes(id));
  const swapped = tasks.map((task) => ({
    ...task,
    id: task.id === "1" ? "55" : "1",
    evaluation_criteria: {},
  }));
  scratch.write("domains/fixed/tasks.json", JSON.stringify(swapped));
  scratch.write("domains/fixed/domain.yaml", "extends: ../shop\ntasks: tasks.json");
  const fixed = config("idle", { domain: "domains/fixed", tasks: { split: "base" } });
  await expect(workspace.run(fixed, { consent })).rejects.toThrow("1 task is reserved for the holdout: 1.");
  const { provenance } = await workspace.run(fixed, { consent, expose: "a test" });
  expect(provenance).toMatchObject({ domain: "shop", labels: ["exposed", "edited"] });
  expect((await holdout.status()).holdouts.at(-1).exposedTasks).toBe(2);
});

step("someone else's bundle runs no code until its folder is given", async () => {
  const file = elsewhere.path("first.tauloop.gz");
  await workspace.bundle(["first"], { out: file, consent });
  cpSync(scratch.path(domain), elsewhere.path(domain), { recursive: true });
  await other.init({ holdout: false });
  await expect(other.verify(file)).rejects.toThrow("--domain FOLDER");
  await expect(other.import(file)).rejects.toThrow("--domain FOLDER");
  expect(await other.verify(file, { domain })).toMatchObject({ ok: true, warnings: [] });
  await other.import(file, { domain });
  expect((await other.report("first")).coverage.passed).toBe(4);
});

step("an export names no folder, and is imported on the domain that this workspace knows", async () => {
  await workspace.export("first", { format: "tau2", out: "first.json", consent });
  expect(scratch.read("first.json")).not.toContain(domain);
  expect((await workspace.import("first.json", { id: "again" })).coverage.passed).toBe(4);
  elsewhere.write(
    "unknown.json",
    scratch.read("first.json").replace('"domain_name": "shop"', '"domain_name": "bank"'),
  );
  await expect(other.import("unknown.json")).rejects.toThrow(/"bank" domain[\s\S]*--domain/);
});

step("an assessment refuses a changed domain, and is published without its path", async () => {
  const absolute = { domain: scratch.path(domain) };
  scratch.write("configs/better.json", JSON.stringify(config("reference", absolute)));
  await holdout.freeze(config("idle", absolute), "configs/better.json", { id: "final", consent });
  await edited(
    "policy.md",
    (text) => `${text}Be brief.`,
    () => expect(holdout.assess("final", { consent })).rejects.toThrow("Changed since the freeze: data"),
  );
  const file = "configs/better.json";
  const frozen = scratch.read(file);
  scratch.write(file, JSON.stringify({ ...JSON.parse(frozen), domainOptions: { db: null } }));
  await expect(holdout.assess("final", { consent })).rejects.toThrow("the freeze's, which is shop.");
  scratch.write(file, frozen);
  expect(JSON.stringify(await holdout.assess("final", { consent }))).toContain('"passed":14');
  await workspace.summary.draft([], { assessment: "final", id: "final" });

  renameSync(scratch.path("domains"), scratch.path("gone"));
  expect((await workspace.report("first")).coverage.passed).toBe(4);
  const approve = () => workspace.summary.approve("final", { reviewer: "Test Reviewer", consent });
  await expect(approve()).rejects.toThrow("folder is missing");
  symlinkSync(scratch.path("gone"), scratch.path("domains"));
  await approve();
  rmSync(scratch.path("domains"));
  await workspace.site.build();
  expect(scratch.read("site/experiments/final.html")).toContain("14 Shop tasks");
  for (const folder of ["site", "experiments/final", "holdout"]) {
    const files = readdirSync(scratch.path(folder), { recursive: true }).map((name) =>
      join(scratch.path(folder), name),
    );
    for (const file of files.filter((path) => statSync(path).isFile()))
      expect(readFileSync(file, "utf8"), file).not.toContain(folder === "holdout" ? scratch.path() : domain);
  }
  expect((await holdout.open({ holdout: "shop", reason: "a test", consent })).runs).toHaveLength(2);
});
