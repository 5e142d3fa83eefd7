import { checkName } from "@tauloop/core";
import { facts } from "@tauloop/render";
import { argument, listOf, runArgument, string, toggle } from "../fields.ts";
import { operation } from "../operation.ts";

export default operation({
  summary: "Tag a run, or every run of an experiment.",
  examples: ["tag sweep paper", "tag sweep paper --remove"],
  arguments: ["run", "tags"],
  input: { run: runArgument, tags: argument(listOf(string), "the tags"), remove: toggle("remove the tags") },
  execute({ store }, { run: name, tags, remove }) {
    const given = tags.map((one) => checkName(one, "a tag"));
    const runs = store.transaction(() =>
      store.jobs.named(name).map(({ id }) => {
        const all = new Set([...store.runs.tags(id), ...given]);
        store.runs.setTags(id, [...all].filter((one) => !(remove && given.includes(one))).sort());
        return { run: id, tags: store.runs.tags(id) };
      }),
    );
    return { version: 1 as const, runs };
  },
  view: ({ runs }) => [facts(runs.map(({ run, tags }) => [run, tags.join(", ") || "no tags"]))],
});
