import { groupBy, referenceActions, type TaskDefinition } from "@tauloop/core";
import type { Domain, Write } from "../kit/domain.ts";
import { plainCall, type Replayer } from "../kit/replay.ts";
import { generalDomain } from "./domain.ts";
import type { Records, StateRecord } from "./records.ts";

/** What tau2 says of a domain. */
export interface Contents {
  tasks: TaskDefinition[];
  splits: Record<string, string[]>;
  toolTypes: { name: string; requestor: string; type: string; mutates: boolean }[];
  records: StateRecord[];
}

/** On how many tasks a tool that is not declared to write is watched. */
const WATCHED_TASKS = 3;

/** The tools that are not declared to write, and change the state all the same in a task's reference actions. */
export async function undeclaredWrites({ tasks, toolTypes }: Contents, tau2: Replayer): Promise<string[]> {
  const undeclared = new Set(toolTypes.filter(({ mutates }) => !mutates).map(({ name }) => name));
  const calling = (name: string) =>
    tasks.filter((definition) => referenceActions({ definition }).some((action) => action.name === name));
  const watched = new Set([...undeclared].flatMap((name) => calling(name).slice(0, WATCHED_TASKS)));
  const changing = await Promise.all(
    [...watched].map(async (task) => {
      const calls = referenceActions({ definition: task }).map(plainCall);
      // The audit reports a task that cannot be set up.
      const [replay] = await tau2.replay([calls], { task }).catch(() => []);
      return calls.filter((_, at) => replay?.results[at]?.changes.length).map(({ name }) => name);
    }),
  );
  return [...new Set(changing.flat())].filter((name) => undeclared.has(name));
}

/** The general domain, with the tools that tau2 lists and the arguments by which its tasks name records. */
export function learnDomain(
  name: string,
  { tasks, toolTypes }: Contents,
  records: Records,
  { policy, undeclared }: { policy: string; undeclared: string[] },
): Domain {
  const unasked = !/explicit\w* (\w+ )?confirm/i.test(policy);
  const writes = toolTypes
    .filter((tool) => tool.mutates || undeclared.includes(tool.name))
    .map(({ name, requestor }): [string, Write] => {
      const verb = /[a-z]{1,6}/i.exec(name)?.[0].replace(/(?<=...)e$/, "") ?? "";
      return [name, { label: name, topic: new RegExp(verb, "i"), unasked, byUser: requestor === "user" }];
    });
  const naming = tasks
    .flatMap((definition) => referenceActions({ definition }))
    .flatMap((action) => Object.entries(action.arguments))
    .filter(([key, value]) => records.find(key, value));
  // The argument that takes the most different values is the most particular.
  const [first = "id", ...others] = [...groupBy(naming, ([key]) => key)]
    .map(([key, uses]) => ({ key, values: new Set(uses.map(([, value]) => value)).size }))
    .sort((a, b) => b.values - a.values)
    .map(({ key }) => key);
  const reason = "tauloop does not know what a mistaken call of this tool takes to put right.";
  return {
    ...generalDomain(name),
    tools: Object.fromEntries(
      toolTypes
        .filter((tool) => tool.requestor !== "user")
        .map((tool) => [tool.name, { remedy: null, reason }]),
    ),
    writes: Object.fromEntries(writes),
    targets: [first, ...others],
  };
}
