import { count, LABELS } from "@tauloop/core";
import { chooseHoldout, openHoldout, verifiedLedger } from "@tauloop/holdout";
import { code, heading, list, text } from "@tauloop/render";
import { checkReason, finishedIn, type Holdout, type Ledger } from "@tauloop/tasks";
import type { Command } from "commander";
import type { Cli } from "../../cli.ts";
import { type ConsentOptions, command, withConsent } from "../../options.ts";
import { COMMIT_REMINDER, exclusively, HOLDOUT_OPTION } from "./shared.ts";

type Options = ConsentOptions & { reason: string; holdout?: string };

export function registerOpen(holdout: Command, cli: Cli): void {
  const description = "Retire a holdout, and release its tasks and traces to development.";
  withConsent(command(holdout, "open", description, 'holdout open --reason "to study the failures"'))
    .requiredOption("--reason <text>", "why it is opened")
    .option(...HOLDOUT_OPTION)
    .action((options: Options) => exclusively(cli, () => open(cli, options)));
}

async function open(cli: Cli, options: Options): Promise<void> {
  const { workspace, store } = cli;
  const reason = checkReason(options.reason);
  const ledger = verifiedLedger(workspace, store);
  const holdout = chooseHoldout(ledger, options.holdout);
  const json = { version: 1, holdout: holdout.id, tasks: holdout.tasks.length, reason };
  const blocks = [
    text(
      `Opening holdout ${holdout.id} releases its ${count(holdout.tasks.length, "task")} and their traces to development, for good.`,
      "strong",
    ),
    ...lossesOf(ledger, holdout).map((loss) => text(loss, "warning")),
  ];
  if (!(await cli.consent(options, { json, blocks }, "Open it?"))) return;

  const opened = openHoldout(workspace, store, await cli.catalogue(), holdout, reason);
  const { runs, elsewhere, tasksFile } = opened;
  cli.print({ ...json, ...opened }, [
    text(`Holdout ${holdout.id} is opened. ${COMMIT_REMINDER}`),
    list([
      tasksFile
        ? `Its tasks are in ${tasksFile}, for \`tasks: { minted: FILE }\`.`
        : "Its tasks are now part of `split: dev`.",
      ...runs.map((run) => `Run ${run} is in the development store, labelled ${LABELS.exposed}.`),
      ...elsewhere.map(
        (name) =>
          `The traces of ${name} are not on this machine. Where they are, run \`tauloop holdout open --holdout ${holdout.id} --reason WHY\`.`,
      ),
    ]),
    heading("Next"),
    code([...runs.slice(-1).map((run) => `tauloop diagnose ${run}`), "tauloop holdout reserve"].join("\n")),
  ]);
}

function lossesOf(ledger: Ledger, { id, state }: Holdout): string[] {
  if (state === "reserved") return ["It has not been assessed, and can support no claim once opened."];
  const finished = finishedIn(ledger).map(({ attempt }) => attempt);
  return ledger
    .ofType("assessment")
    .filter((attempt) => attempt.holdout === id && !finished.includes(attempt))
    .map(({ freeze }) => `The assessment of ${freeze} is not finished, and will be labelled exposed.`);
}
