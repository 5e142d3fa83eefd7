import { readFileSync } from "node:fs";
import { builtInNamed, dataPath } from "@tauloop/domains";
import { Scratch } from "@tauloop/testkit";
import { afterAll, expect, it } from "vitest";
import { openHoldout } from "../holdout/index.ts";
import { openWorkspace } from "../index.ts";

const scratch = new Scratch();
const [workspace, holdout] = [await openWorkspace(scratch.path()), await openHoldout(scratch.path())];
await workspace.init();
afterAll(async () => {
  await Promise.all([workspace.close(), holdout.close()]);
  scratch.remove();
});

const scripted = (model) => ({ provider: "rehearsal", model });
const config = (domain, ids) => ({
  name: "edited",
  domain,
  tasks: { ids },
  trials: 1,
  roles: { agent: scripted("reference"), user: scripted("user"), judge: scripted("judge") },
  limits: { maxCalls: 1000 },
});

/** The lanes of copies of these tasks under other ids, after `edit`. */
async function lanesOfCopies(domain, ids, edit = (task) => task) {
  const { folder } = (await workspace.setup({ domain })).data;
  const all = JSON.parse(readFileSync(dataPath(folder, builtInNamed(domain), "tasks.json"), "utf8"));
  const copies = ids.map((id, at) => ({ ...edit(all.find((task) => task.id === id)), id: `copy-${at}` }));
  scratch.write(`my-${domain}/tasks.json`, JSON.stringify(copies));
  scratch.write(`my-${domain}/domain.yaml`, `extends: ${domain}\ntasks: tasks.json`);
  return (await workspace.tasks.list({ domain: `my-${domain}` })).tasks.map(({ lane }) => lane);
}

it("keeps every Retail task's lane under another id and without its reference actions", async () => {
  const { tasks } = await workspace.tasks.list();
  const lanes = await lanesOfCopies(
    "retail",
    tasks.map(({ id }) => id),
    (task) => ({ ...task, evaluation_criteria: { reward_basis: ["DB"] } }),
  );
  expect(lanes).toEqual(tasks.map(({ lane }) => lane));
});

it("keeps a reserved Telecom spare reserved, although only its id gave its cluster", async () => {
  await holdout.reserve({ domain: "telecom", fresh: true, count: 1 });
  const [spare] = (await workspace.tasks.list({ domain: "telecom", split: "holdout" })).tasks;
  const open = "[service_issue]airplane_mode_on[PERSONA:None]";
  expect(await lanesOfCopies("telecom", [spare.id, spare.id === open ? [] : open].flat())).toEqual(
    spare.id === open ? ["holdout"] : ["holdout", "dev"],
  );
});

it("runs on another policy, says so, and refuses to resume once that changes", async () => {
  scratch.write("strict/policy.md", "Be strict.");
  scratch.write("strict/domain.yaml", "extends: retail\npolicy: policy.md");
  const { provenance, coverage } = await workspace.run(config("strict", ["0"]), { id: "strict" });
  expect(provenance).toMatchObject({
    domain: "retail",
    data: { release: false },
    labels: ["rehearsal", "edited"],
  });
  expect(coverage.passed).toBe(1);
  scratch.write("strict/policy.md", "Be very strict.");
  await expect(workspace.resume("strict", { trials: 2 })).rejects.toMatchObject({ code: "changed" });
});

it("does not count the calls of a task's given history as the agent's", async () => {
  await workspace.run(config("mock", ["update_task_with_message_history"]), { id: "history" });
  expect((await workspace.diagnose("history")).episodes).toMatchObject([{ status: "passed", findings: [] }]);
});

it("counts a minted holdout when init runs again", async () => {
  const { tasks } = await workspace.init();
  await holdout.reserve({ count: 3 });
  expect((await workspace.init()).tasks).toEqual({ dev: tasks.dev, holdout: tasks.holdout + 3 });
});
