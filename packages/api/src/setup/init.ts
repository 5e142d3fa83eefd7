import { appendFileSync, cpSync, existsSync } from "node:fs";
import { join, relative } from "node:path";
import { count, Refusal, readText, type Task, type WorkspacePaths, writeAtomically } from "@tauloop/core";
import { estimate } from "@tauloop/harness";
import { closedHoldouts, initLanes, readLanes, readLedger } from "@tauloop/ledger";
import { resolveProvider } from "@tauloop/models";
import { blocksOf, code, section, text, warning } from "@tauloop/render";
import { z } from "zod";
import { ASSISTANT_RULES, TEMPLATES, TEMPLATES_FOLDER } from "../assets.ts";
import { described, oneOf, option, optionOr, string } from "../fields.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import {
  checkFirstConfig,
  configText,
  type FirstConfig,
  firstConfig,
  PURPOSES,
  settingsOf,
} from "./first-config.ts";

const address = z.url({ protocol: /^https?$/, error: "Give an address such as http://127.0.0.1:8000/v1" });

export default operation({
  summary: "Make this folder a workspace and, with --model, write a config that is ready to run.",
  examples: [
    "init",
    "init --model anthropic/claude-sonnet-5-5",
    "init --model openai/gpt-5.2 --purpose leaderboard",
    "init --model my-model --base-url http://127.0.0.1:8000/v1",
  ],
  input: {
    model: option("model", string.trim().min(1), "your agent's model, as PROVIDER/MODEL"),
    baseUrl: option("url", address, "the address of your own server, if that serves the model"),
    purpose: optionOr(
      "purpose",
      oneOf(PURPOSES),
      "develop",
      "develop reserves a third of the tasks for a final test; leaderboard runs them all",
    ),
    holdout: described(z.boolean().default(true), {
      description: "reserve no tasks, for plain benchmarking on all of them",
    }),
  },
  async execute(scope, { model, baseUrl, purpose, holdout }) {
    if (model === undefined && (baseUrl !== undefined || purpose === "leaderboard")) {
      const message = "A config needs the name of your agent's model.";
      throw new Refusal("invalid-option", {
        key: "model",
        message,
        fix: "Give one, such as openai/gpt-5.2.",
      });
    }
    const first = model === undefined ? undefined : firstConfig(purpose, model, baseUrl);
    if (first) checkFirstConfig(first, scope.env);
    return init(scope, holdout && purpose === "develop", first);
  },
  view({ tasks: { dev, holdout }, config, keys, assistantRules }, { purpose }) {
    const held =
      holdout > 0
        ? `the workspace reserves ${count(holdout, "task")} in all for a final test`
        : "none is held out, so no result here can show that a change generalises";
    const steps = config
      ? [
          `tauloop plan ${config}  # the price, with no key and no model call`,
          purpose === "leaderboard" && "tauloop setup --tau2 PATH  # your installation of tau2-bench 1.0.1",
          ...keys.map((variable) => `export ${variable}=...`),
          `tauloop run ${config}`,
        ]
      : [
          "tauloop run configs/demo.yaml  # offline, with scripted models",
          "tauloop init --model PROVIDER/MODEL  # a config for your own model",
        ];
    return blocksOf(
      text(`The workspace is ready. ${count(dev, "Retail task")} are for development; ${held}.`),
      assistantRules === BESIDE_YOURS &&
        warning(
          `Your AGENTS.md is unchanged. Add a line to it that tells assistants to read ${BESIDE_YOURS}.`,
        ),
      section("Next", code(steps.filter(Boolean).join("\n"))),
    );
  },
});

async function init(scope: Scope, holdout: boolean, first: FirstConfig | undefined) {
  const workspace = scope.here;
  checkFolder(scope, holdout);
  const configFile = first && join(workspace.configs, `${first.name}.yaml`);
  if (configFile && existsSync(configFile)) {
    throw new Refusal("already-exists", {
      file: relative(workspace.root, configFile),
      message: "This config already exists, and init overwrites nothing.",
      fix: "For another model, copy it and change `name` and `roles.agent`. To start again, delete it.",
    });
  }
  const catalogue = await scope.catalogue({});
  const lanes = initLanes(workspace, catalogue, { holdout });
  const open = catalogue.tasks.filter((task) => !lanes.isReserved(task));
  for (const template of workspace.root === TEMPLATES_FOLDER ? [] : TEMPLATES) {
    cpSync(join(TEMPLATES_FOLDER, template), join(workspace.root, template), {
      recursive: true,
      force: false,
    });
  }
  ignoreEvidence(workspace);
  if (first && configFile) writeAtomically(configFile, configText(first, capsFor(scope, first, open)));
  return {
    version: 1 as const,
    workspace: workspace.root,
    tasks: {
      dev: open.length,
      holdout: closedHoldouts(readLedger(workspace)).flatMap(({ tasks }) => tasks).length,
    },
    /** The config that was written for `model`, relative to the workspace. */
    config: configFile ? relative(workspace.root, configFile) : null,
    /** The environment variables from which that config reads its keys. */
    keys: first ? keysOf(first) : [],
    /** The file that holds the rules for coding assistants. */
    assistantRules: writeAssistantRules(workspace),
  };
}

function checkFolder({ here: workspace, folder }: Scope, holdout: boolean): void {
  if (workspace.root !== folder) {
    throw new Refusal("already-exists", {
      message: `This folder is inside the workspace ${workspace.root}. A second workspace here could use its reserved tasks without a record.`,
      fix: "Commands work from here as they are. For a separate workspace, choose a folder outside that one.",
    });
  }
  if (!holdout && existsSync(workspace.holdout) && readLanes(workspace).hasHoldout) {
    throw new Refusal("already-exists", {
      message: "This workspace already has a holdout, and a run on all tasks would use it up.",
      fix: "Run this command in a new folder outside this one, or retire the holdout with `tauloop holdout open`.",
    });
  }
}

/** Three times the estimate, since a model that reasons writes far more than the typical one. */
function capsFor({ store }: Scope, first: FirstConfig, tasks: Task[]) {
  const { expected } = estimate(store, {
    tasks,
    trials: first.trials,
    maxSteps: 200,
    settings: settingsOf(first),
  });
  const tripled = (amount: number, unit: number): number => Math.ceil((3 * amount) / unit) * unit;
  return {
    maxCostUsd: expected.costUsd ? tripled(expected.costUsd, 5) : undefined,
    maxCalls: tripled(expected.calls, 1000),
  };
}

function keysOf({ roles, providers }: FirstConfig): string[] {
  const variables = Object.values(roles).flatMap(
    ({ provider }) => resolveProvider(provider, providers).apiKeyEnv ?? [],
  );
  return [...new Set(variables)];
}

const BESIDE_YOURS = "AGENTS.tauloop.md";

/** An AGENTS.md of the user's own is left alone, and the rules go beside it. */
function writeAssistantRules({ root }: WorkspacePaths): string {
  const [template, usual] = [join(TEMPLATES_FOLDER, ASSISTANT_RULES), join(root, "AGENTS.md")];
  const [title = ""] = readText(template).split("\n");
  const name = existsSync(usual) && !readText(usual).includes(title) ? BESIDE_YOURS : "AGENTS.md";
  cpSync(template, join(root, name), { force: false });
  return name;
}

function ignoreEvidence({ root }: WorkspacePaths): void {
  const file = join(root, ".gitignore");
  const present = existsSync(file) ? readText(file) : "";
  if (/^\/?\.tauloop\/?$/m.test(present)) return;
  appendFileSync(file, `${present === "" || present.endsWith("\n") ? "" : "\n"}.tauloop/\n`);
}
