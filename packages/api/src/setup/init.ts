import { appendFileSync, cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { count, Refusal, readText, type WorkspacePaths } from "@tauloop/core";
import { closedHoldouts, initLanes, readLanes, readLedger } from "@tauloop/ledger";
import { code, text } from "@tauloop/render";
import { z } from "zod";
import { TEMPLATES, TEMPLATES_FOLDER } from "../assets.ts";
import { described } from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";

export default operation({
  summary: "Make this folder a workspace, and reserve its held-out tasks. It overwrites nothing.",
  examples: ["init", "init --no-holdout"],
  input: {
    holdout: described(z.boolean().default(true), {
      description: "reserve nothing, for plain benchmarking on all tasks",
    }),
  },
  execute: (scope, { holdout }) => init(scope, holdout),
  view({ tasks: { dev, holdout } }) {
    const held =
      holdout > 0
        ? `${count(holdout, "task")} of other customers are reserved in holdout/, which belongs in git`
        : "none is held out, so no result here supports a claim of generalisation";
    return [
      text(`The workspace is ready. ${count(dev, "task")} are for development; ${held}.`),
      text("Try it offline, with scripted models:"),
      code("tauloop run configs/demo.yaml"),
    ];
  },
});

async function init(scope: Scope, holdout: boolean) {
  const workspace = scope.here;
  if (workspace.root !== scope.folder) {
    throw new Refusal("already-exists", {
      message: `This folder is inside the workspace ${workspace.root}. A second ledger here would hide looks at its holdout.`,
      fix: "Commands work from here as they are. For a separate workspace, choose a folder outside that one.",
    });
  }
  if (!holdout && existsSync(workspace.holdout) && readLanes(workspace).hasHoldout) {
    throw new Refusal("already-exists", {
      message: "This workspace already has a holdout, and init never gives one up.",
      fix: "Run `tauloop init --no-holdout` in another folder, or retire it with `tauloop holdout open`.",
    });
  }
  const catalogue = await scope.catalogue({});
  const lanes = initLanes(workspace, catalogue, { holdout });
  for (const template of workspace.root === TEMPLATES_FOLDER ? [] : TEMPLATES) {
    cpSync(join(TEMPLATES_FOLDER, template), join(workspace.root, template), {
      recursive: true,
      force: false,
    });
  }
  ignoreEvidence(workspace);
  return {
    version: 1 as const,
    workspace: workspace.root,
    tasks: {
      dev: catalogue.tasks.filter((task) => !lanes.isReserved(task)).length,
      holdout: closedHoldouts(readLedger(workspace)).flatMap(({ tasks }) => tasks).length,
    },
  };
}

function ignoreEvidence({ root }: WorkspacePaths): void {
  const file = join(root, ".gitignore");
  const present = existsSync(file) ? readText(file) : "";
  if (/^\/?\.tauloop\/?$/m.test(present)) return;
  appendFileSync(file, `${present === "" || present.endsWith("\n") ? "" : "\n"}.tauloop/\n`);
}
