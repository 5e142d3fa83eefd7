import { Scratch } from "@tauloop/testkit";
import { execa } from "execa";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { createProgram } from "../../program.ts";
import { archiveOf, connect, makeAgentPython } from "./recording.ts";

/** Fields whose released value was wrong, as `[/command line and path/, "why"]`. They must still be there. */
const CORRECTED = [
  [
    /^report minted\.(diagnosis\.causes|faultsSetAside)\./,
    "a guess blamed the user, and set its failures aside",
  ],
  [/^candidate show .*\.scaffoldVersion$/, "version 2 of guarded took a doubtful answer for a yes"],
  [/^show .*\.((cause|traced|findings\.\d+)\.message|chain\.\d+\.note)$/, "the sentence was hard to read"],
  [/^site build .*\.(published|leftOut)$/, "a plan that nobody approved is left out"],
  [/^optimize .*\.validatedBy\.labels$/, "a search's selecting runs are outcome-selected"],
];

async function unpack(version) {
  const scratch = new Scratch();
  await execa("tar", ["-xzf", archiveOf(version), "-C", scratch.path()]);
  await makeAgentPython(scratch);
  const { send, close } = await connect(scratch);
  return { scratch, send, remove: () => close().then(() => scratch.remove()) };
}

/** Each released field that is missing or has another value. Added fields are allowed. */
function differences(released, actual, path, mayDiffer) {
  const free = actual !== undefined && mayDiffer.some((pattern) => pattern.test(path));
  if (free || released === actual) return [];
  const alike = released && actual && typeof released === "object" && released.length === actual.length;
  if (!alike) return [{ path, released, actual }];
  return Object.keys(released).flatMap((key) =>
    differences(released[key], actual[key], `${path}.${key}`, mayDiffer),
  );
}

const corrected = CORRECTED.map(([pattern]) => pattern);
// A candidate is shown with the tools of the tau2 at hand, and upstream has one more. `verify` warns of the other build.
if (process.env.TAULOOP_PYTHON) corrected.push(/^candidate show .*\.tools$/, /^verify .*\.warnings$/);

describe.each(["0.1.0", "0.2.0"])("a workspace of %s", async (version) => {
  const opened = await unpack(version);
  const { commands, figures, advice, unfinished } = JSON.parse(opened.scratch.read("recording.json"));
  afterAll(opened.remove);

  it("has every released command and flag", async () => {
    const listed = (command, path) => [
      ...command
        .createHelp()
        .visibleOptions(command)
        .flatMap(({ short, long }) => [`${path} ${short}`.trim(), `${path} ${long}`.trim()]),
      ...command.commands.flatMap((child) => listed(child, `${path} ${child.name()}`)),
    ];
    const present = listed(await createProgram([]), "");
    const released = Object.entries(commands).flatMap(([name, flags]) =>
      flags.map((flag) => `${name} ${flag}`.trim()),
    );
    expect(released).toContain("summary approve --reviewer");
    expect(released.filter((flag) => !present.includes(flag))).toEqual([]);
  });

  it.each(Object.keys(figures))("reads as the release did: %s", async (line) => {
    const { result, requests } = await opened.send(line);
    expect(differences(figures[line], result, line, corrected)).toEqual([]);
    expect(requests).toEqual([]);
  });

  it("still publishes what the release approved", async () => {
    expect((await opened.send("site build --out site")).result.published).toMatchObject([
      { name: "002-own" },
    ]);
  });

  it.each(Object.keys(advice))("has the release's fields: %s", async (line) => {
    const fieldsOf = (value, path = "") =>
      Object.entries(value && typeof value === "object" ? value : {}).flatMap(([key, inner]) =>
        Array.isArray(value)
          ? fieldsOf(inner, `${path}[]`)
          : [`${path}.${key}`, ...fieldsOf(inner, `${path}.${key}`)],
      );
    const present = new Set(fieldsOf((await opened.send(line)).result));
    expect([...new Set(fieldsOf(advice[line]))].filter((field) => !present.has(field))).toEqual([]);
  });

  // Work is bound to the tau2 build that began it, and this was begun on the managed one.
  if (process.env.TAULOOP_PYTHON)
    console.warn("Not finishing the release's work, which needs the managed tau2.");

  describe.skipIf(process.env.TAULOOP_PYTHON)(
    "finishes as the release did, and pays for nothing twice",
    () => {
      /** What depends on when and where the work is finished. */
      const CIRCUMSTANCES = [/\.(at|\w+At|seconds|\w+Seconds|minutes)$/, /^assess [^.]*\.hash$/];

      it.each(Object.keys(unfinished))("%s", async (line) => {
        const { paid, remaining, result: released } = unfinished[line];
        const { send, remove } = await unpack(version);
        onTestFinished(remove);
        const { exitCode, requests, result } = await send(line);
        // Two arms can have a request in common, so the release too sent a few that look like ones already paid for.
        const seenBefore = (sent) => sent.filter((request) => paid.includes(request)).sort();
        expect(seenBefore(requests)).toEqual(seenBefore(remaining));
        expect(requests.toSorted()).toEqual(remaining.toSorted());
        expect(differences(released, result, line, [...corrected, ...CIRCUMSTANCES])).toEqual([]);
        expect(exitCode).toBe(0);
      });
    },
  );
});
