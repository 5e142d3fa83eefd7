import { describe, expect, it } from "vitest";
import { editedCatalogue, generalCatalogue } from "./catalogue.ts";
import { fingerprintOf } from "./clusters.ts";

const task = (id, instructions, ...members) => ({
  id,
  user_scenario: { instructions },
  evaluation_criteria: { actions: members.map((member_id) => ({ name: "renew", arguments: { member_id } })) },
});
const TASKS = [
  task("1", "Renew the drill.", "M101"),
  task("2", "Renew the saw.", "M101"),
  task("3", "Renew the ladder.", "M102"),
  task("4", "Renew the sander.", "M103"),
  task("5", "Ask when the library opens."),
  task("6", "Complain about parking."),
];
const records = ["M101", "M102", "M103"].map((id) => ({ table: "members", id, fields: {} }));
const chosenBy = (groups) =>
  new Map(Object.entries(groups).flatMap(([name, ids]) => ids.map((id) => [id, name])));

function open({ name = "shop", tasks = TASKS, groups = {}, holdouts = [] } = {}) {
  const contents = { tasks, splits: {}, toolTypes: [], records };
  return generalCatalogue(
    name,
    contents,
    { policy: "", undeclared: [] },
    { chosen: chosenBy(groups), holdouts },
  );
}

/** The holdouts after these tasks are reserved. */
const reserving = (catalogue, ...ids) => [
  catalogue.tasks
    .filter(({ id }) => ids.includes(id))
    .map(({ id, customer, definition }) => ({ id, customer, fingerprint: fingerprintOf(definition) })),
];
const reservedIn = ({ tasks }, [holdout]) =>
  tasks.filter((own) => holdout.some(({ customer }) => customer === own.customer)).map(({ id }) => id);

describe("reserved tasks stay reserved", () => {
  const holdouts = reserving(open(), "1", "2", "5");
  const renumbered = TASKS.map((own, at) => ({ ...own, id: String(6 - at) }));

  it.each([
    ["in a copy that lacks one of them", { name: "copy", tasks: TASKS.slice(1) }, ["2", "5"]],
    ["in a copy that regroups them", { name: "copy", groups: { a: ["1", "3"] } }, ["1", "2", "3", "5"]],
    ["in a copy with other ids", { name: "copy", tasks: renumbered }, ["6", "5", "2"]],
    ["under other ids", { tasks: renumbered }, ["6", "5", "2"]],
    ["once reworded", { tasks: TASKS.with(4, task("5", "Ask for the hours.")) }, ["1", "2", "5"]],
  ])("%s", (_, change, expected) => {
    expect(reservedIn(open({ ...change, holdouts }), holdouts)).toEqual(expected);
  });

  it("when clusters.yaml no longer lists one", () => {
    const holdouts = reserving(open({ groups: { a: ["3", "4"] } }), "3", "4");
    expect(reservedIn(open({ groups: { a: ["3"] }, holdouts }), holdouts)).toEqual(["3", "4"]);
  });

  it("when the task that linked their people is removed", () => {
    const tasks = [...TASKS, task("7", "Renew for both.", "M102", "M103")];
    const holdouts = reserving(open({ tasks }), "3", "4", "7");
    expect(reservedIn(open({ holdouts }), holdouts)).toEqual(["3", "4"]);
  });

  it("in a folder that copies Retail, whose holdout has no fingerprints", () => {
    const holdouts = [[{ id: "0", customer: "M102" }]];
    expect(reservedIn(open({ name: "my_retail", holdouts }), holdouts)).toEqual(["3"]);
  });

  it("in an edit that rewrites and regroups one", () => {
    const grouping = { chosen: chosenBy({ a: ["3"] }), holdouts };
    const original = open({ groups: { a: ["3"] }, holdouts });
    const tasks = [task("3", "You would like more time with a power tool.", "M101")];
    const edited = editedCatalogue(original, original.database, { tasks, splits: {} }, grouping);
    expect(reservedIn(edited, holdouts)).toEqual(["3"]);
  });
});

it("reserves nothing in another domain that has the same ids", () => {
  const holdouts = reserving(open(), "5");
  const tasks = [task("5", "Ask about a mortgage.")];
  expect(reservedIn(open({ name: "bank", tasks, holdouts }), holdouts)).toEqual([]);
});

it("leaves open an exact copy of a task that the user grouped apart from a reserved one", () => {
  const groups = { a: ["1"] };
  const { database } = open({ groups, holdouts: reserving(open({ groups }), "2") });
  expect(database.clusterOf({ ...TASKS[0] })).toBe("shop:a");
});

it("knows the identifiers of a cluster that the user chose", () => {
  const { customers } = open({ groups: { a: ["3", "4"] } }).database;
  expect(customers.get("shop:a").identifiers).toEqual(["M102", "M103"]);
});
