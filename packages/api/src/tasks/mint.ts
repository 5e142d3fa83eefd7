import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, relative } from "node:path";
import {
  alreadyExists,
  count,
  hashTasks,
  LABELS,
  type Label,
  scenarioText,
  shortHash,
  writeJson,
} from "@tauloop/core";
import { mintTasks } from "@tauloop/domains";
import { recordUse, usedCustomers } from "@tauloop/ledger";
import { code, passage, text } from "@tauloop/render";
import { z } from "zod";
import { domain, option, optionOr, path, string, wholeNumber } from "../fields.ts";
import { operation } from "../operation.ts";

const ONE_GENERATOR =
  "Only generator 2 is available. Generator 1 was retired because its tasks stated every detail and were easier than native ones. Files that it wrote still run";

export default operation({
  summary: "Generate and verify new development tasks, for unused customers. It calls no model.",
  examples: ["tasks mint --count 40 --out tasks/fresh.json"],
  input: {
    count: optionOr("n", wholeNumber(1), 40, "how many tasks, each for a different customer"),
    generator: optionOr(
      "n",
      wholeNumber(1).pipe(z.literal(2, ONE_GENERATOR)),
      2,
      "the generator's version, which must be 2",
    ),
    domain: domain(),
    seed: option("text", string, "makes the draw repeatable (default: random)"),
    out: option("file", path, "the file to write (default: tasks/minted-HASH.json)"),
  },
  async plan(scope, input, { dryRun = false }) {
    const { count, generator, seed = randomBytes(6).toString("hex"), out } = input;
    if (out !== undefined && existsSync(scope.path(out))) throw alreadyExists(out);
    const excludeCustomers = usedCustomers(scope.workspace);
    const [catalogue, tau2] = [await scope.catalogue(input), await scope.tau2(input)];
    const tasks = await mintTasks({ catalogue, tau2, count, seed, excludeCustomers });
    const file = out || `tasks/minted-${shortHash(hashTasks(tasks))}.json`;
    const result = {
      version: 1 as const,
      file,
      seed,
      generator,
      count: tasks.length,
      labels: ["minted"] as Label[],
      dryRun,
      tasks: tasks.map(({ id, customer }) => ({ id, customer, lane: "dev" as const })),
      /** The first task's scenario. */
      sample: tasks.slice(0, 1).map(scenarioText).join(""),
    };
    const definitions = tasks.map(({ definition }) => definition);
    const execute = () => {
      writeJson(scope.path(file), definitions);
      recordUse(scope.workspace, { use: "mint", subject: basename(file), tasks });
      return result;
    };
    return { preview: dryRun ? result : undefined, execute };
  },
  view: ({ file, seed, dryRun, tasks, sample }, _, { workspace }) => [
    passage("aside", `A sample: ${tasks[0]?.id}`, sample),
    text(`Minted and verified ${count(tasks.length, "task")} from seed ${seed} (${LABELS.minted}).`),
    ...(dryRun
      ? [text("Dry run: nothing was written, and no customer was used up.", "muted")]
      : [
          text(
            `They are in ${file}. Their customers are on the ledger, so no later mint or holdout takes them. To run them, put this in a config in configs/:`,
          ),
          code(`tasks: { minted: ${JSON.stringify(relative(join(workspace.root, "configs"), file))} }`),
        ]),
  ],
});
