import { join, relative } from "node:path";
import { Refusal, ungraded, writeAtomically } from "@tauloop/core";
import {
  type Handover,
  handOver,
  planResumption,
  planSearch,
  previewSearch,
  readSearch,
  type SearchPreview,
  type SearchResult,
  searchJob,
} from "@tauloop/optimize";
import { text, toHtml } from "@tauloop/render";
import { argument, caps, config, listOf, option, path, string } from "../fields.ts";
import { capsIn, configFile, contextFor } from "../inputs.ts";
import { operation, type Plan } from "../operation.ts";
import { pageOf } from "../runs/conclude.ts";
import type { Scope } from "../scope.ts";
import { spend } from "../spending.ts";
import { searchBlocks, searchPreviewBlocks } from "../views/search.ts";

const searchPage = ({ workspace }: Scope, id: string): string => join(workspace.root, pageOf(`${id}.search`));

export default operation({
  summary: "Search for a candidate: a model writes checks and instructions from the agent's failures.",
  examples: ["optimize configs/optimize.yaml", "optimize --resume advice --max-cost-usd 20"],
  arguments: ["config"],
  input: {
    config: argument(config.optional(), "a config with an optimizer role; not needed with --resume"),
    id: option("name", string, "the search's name (default: the config's); an existing search is resumed"),
    resume: option("name", string, "continue this search, with its stored config"),
    out: option("folder", path, "where to write the candidate (default: candidates/NAME)"),
    from: option("runs...", listOf(string), "use only these runs' annotations (default: all runs')"),
    ...caps,
  },
  async plan(scope, input, call): Promise<Plan<SearchPreview, SearchResult & { handover: Handover | null }>> {
    const { config, resume, id, out, from } = input;
    if (resume === undefined ? config === undefined : (config ?? id ?? out ?? from) !== undefined) {
      throw new Refusal("invalid-option", {
        message: "Give either a config, or --resume NAME. A resumed search accepts only new caps.",
        fix: "For example: tauloop optimize configs/optimize.yaml",
      });
    }
    const context = await (config
      ? contextFor(scope, config)
      : scope.context(readSearch(scope.store, resume ?? "")?.provenance ?? {}));
    const plan = config
      ? await planSearch(context, await configFile(scope, config, call), {
          id,
          out: scope.path(out),
          from,
          caps: capsIn(input),
        })
      : await planResumption(context, resume ?? "", capsIn(input));
    const job = searchJob(context, plan);
    return spend(scope, call, {
      context,
      tasks: job.tasks,
      settings: plan.models,
      preview: previewSearch(context.store, plan),
      begin: () => job,
      conclude({ outcome: result }) {
        const { winner, stopped } = result;
        const handover = winner && !stopped ? handOver(context.workspace, plan.record, winner) : null;
        if (stopped?.cause !== "storage") {
          const page = toHtml({ title: `Search ${job.id}`, blocks: searchBlocks(result, handover) });
          writeAtomically(searchPage(scope, job.id), page);
        }
        return { ...result, handover };
      },
    });
  },
  preview: searchPreviewBlocks,
  view(result, _input, scope) {
    const { id, stopped, remeasured, handover } = result;
    const page = text(`As a page: ${relative(".", searchPage(scope, id))}`, "muted");
    return {
      title: `Search ${id}`,
      blocks: [...searchBlocks(result, handover), ...(stopped?.cause === "storage" ? [] : [page])],
      exit: Boolean(stopped || remeasured?.runs.some(({ coverage }) => ungraded(coverage) > 0)) && "ungraded",
    };
  },
});
