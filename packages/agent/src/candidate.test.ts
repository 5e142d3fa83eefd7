import { cpSync } from "node:fs";
import { Scratch } from "@tauloop/testkit";
import { afterAll, describe, expect, it } from "vitest";
import {
  candidateFromFiles,
  deriveCandidate,
  diffCandidates,
  loadCandidate,
  writeCandidate,
} from "./index.ts";

const scratch = new Scratch();
afterAll(() => scratch.remove());

function folder(name, files) {
  for (const [path, text] of Object.entries(files)) scratch.write(`${name}/${path}`, text);
  return scratch.path(name);
}
const SKILL = "---\nname: refunds\ndescription: When money goes back.\n---\nUse the original method.\n";

describe("a candidate folder", () => {
  it("is of unknown origin when it holds only an instruction", () => {
    const { identity } = loadCandidate(folder("bare", { "instruction.md": "Be brief." }));
    expect(identity).toMatchObject({ name: "bare", parent: null, hypothesis: null, customers: null });
  });

  it("keeps its hash through line ends, a byte-order mark, letter case and stray files", () => {
    const clean = loadCandidate(folder("clean", { "instruction.md": "A\nB\n", "skills/r/SKILL.md": SKILL }));
    const saved = folder("saved", {
      "Instruction.MD": "\uFEFFA\r\nB\r\n",
      "Skills/r/skill.md": SKILL.replaceAll("\n", "\r\n"),
      "notes.txt": "mine",
      "Skills/.DS_Store": "",
    });
    expect(loadCandidate(saved).identity.hash).toBe(clean.identity.hash);
    expect(loadCandidate(folder("edited", { ...clean.files, "instruction.md": "A" })).identity.hash).not.toBe(
      clean.identity.hash,
    );
  });

  it("is refused with every problem at once", () => {
    const broken = folder("broken", {
      "candidate.yaml": "hypotesis: x\n",
      "instruction.md": " \n",
      "skills/a/SKILL.md": "No header.",
    });
    expect(() => loadCandidate(broken)).toThrow(/Did you mean "hypothesis".*no header.*is empty/s);
  });

  it.each([
    [{ "instructions.md": "x" }, /Did you mean "instruction.md"/],
    [{ "skills/refunds.md": SKILL }, /skills\/NAME\/SKILL.md/],
    [{ "candidate.yaml": "version: 2" }, /format 1/],
    [{ "candidate.yaml": "parent: gone" }, /cannot tell which customers/],
    [{ "candidate.yaml": "parent: ." }, /leads back to this candidate/],
    [{ "candidate.yaml": "scaffold: repair", "scaffold.ts": "" }, /Keep only one/],
  ])("is refused when it would not run as meant: %j", (files, message) => {
    expect(() => loadCandidate(folder(`bad-${message.source.replace(/\W/g, "")}`, files))).toThrow(message);
  });
});

describe("lineage", () => {
  const parent = loadCandidate(folder("parent", { "candidate.yaml": "customers: [Mei_Kovacs_8020]" }));

  it("passes customers from a parent named by its folder, into stored copies too", () => {
    const child = loadCandidate(folder("child", { "candidate.yaml": "parent: parent\ncustomers: [a_b_1]" }));
    expect(child.identity).toMatchObject({
      parent: parent.identity.hash,
      customers: ["a_b_1", "mei_kovacs_8020"],
    });
    expect(candidateFromFiles("child", child.files).identity).toEqual(child.identity);
  });

  it("travels with a derived candidate that leaves its parent behind", () => {
    const child = deriveCandidate("alone", parent, {
      hypothesis: "h",
      customers: ["a_b_1"],
      instruction: "A\r\nB",
    });
    writeCandidate(scratch.path("written"), child);
    cpSync(scratch.path("written"), scratch.path("elsewhere/alone"), { recursive: true });
    expect(loadCandidate(scratch.path("elsewhere/alone")).identity).toEqual(child.identity);
    expect(child.identity.customers).toEqual(["a_b_1", "mei_kovacs_8020"]);
    expect(() => writeCandidate(scratch.path("written"), child)).toThrow(/already exists/);
  });

  it("does not turn an unknown origin into a clean one", () => {
    const unknown = candidateFromFiles("u", { "instruction.md": "x" });
    expect(deriveCandidate("c", unknown, { hypothesis: null, customers: [] }).identity.customers).toBeNull();
  });
});

it("diffs behaviour apart from bookkeeping", () => {
  const same = deriveCandidate("same", null, { hypothesis: "h", customers: [], instruction: "Native." });
  expect(diffCandidates(null, same, "Native.").changed).toEqual([]);
  const other = deriveCandidate("o", same, {
    hypothesis: "h",
    customers: [],
    instruction: "New.",
    scaffold: "repair",
  });
  const { changed, files } = diffCandidates(same, other, "Native.");
  expect(changed).toEqual(["instruction", "scaffold"]);
  expect(files.at(-1).patch).toContain("-Native.\n+New.");
});
