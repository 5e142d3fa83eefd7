import { withoutKeys } from "@tauloop/agent";
import { type EpisodeView, readEpisode } from "@tauloop/analysis";
import { fullRedactor } from "@tauloop/core";
import { loadTaxonomy } from "@tauloop/diagnosis";
import { updateDiagnoses } from "../diagnosis/diagnosed.ts";
import { keysOf } from "../exchange/keys.ts";
import { grading, runArgument, taskArgument, toggle, trial } from "../fields.ts";
import { operation } from "../operation.ts";
import { episodeBlocks } from "../views/episode.ts";

export default operation({
  summary: "Print an episode, step by step.",
  examples: ["show demo 2", "show demo 2 1 --full"],
  arguments: ["run", "task"],
  trailing: ["trial"],
  input: {
    run: runArgument,
    task: taskArgument,
    trial,
    grading,
    full: toggle("show whole tool results, and earlier attempts at the episode"),
  },
  formats: [],
  async execute(scope, { run, task: taskId, trial, grading }) {
    await updateDiagnoses(scope, [run]);
    const taxonomy = loadTaxonomy(scope.workspace);
    const episode = readEpisode(scope.store, run, { grading, taskId, trial, taxonomy });
    scope.recordLook(run);
    // An earlier release may have stored a key in an agent's errors and notes.
    const keys = keysOf([scope.store.runs.get(run)], scope.env).map(([, key]) => key);
    return withoutKeys(episode, fullRedactor(keys)) as EpisodeView;
  },
  view: (episode, { run, task, trial, full }) => ({
    title: `${run}: task ${task}, trial ${trial}`,
    blocks: episodeBlocks(episode, { full }),
  }),
});
