import { count, LABELS } from "@tauloop/core";
import { domainNamed, reserveAgain } from "@tauloop/domains";
import { intendedHoldout, openHoldout, tasksOf, verifiedLedger } from "@tauloop/holdout";
import {
  checkReason,
  finishedIn,
  type Holdout,
  holdoutsIn,
  type Ledger,
  ownCluster,
  readLedger,
} from "@tauloop/ledger";
import { list, text } from "@tauloop/render";
import { described, string, whichHoldout } from "../fields.ts";
import { operation } from "../operation.ts";
import { COMMIT_REMINDER } from "../views/holdout/assessment.ts";
import { nextSection, warningBlocks } from "../views/shared.ts";

export default operation({
  summary: "Retire a holdout, so that its tasks and episodes can be used in development.",
  examples: ['holdout open --reason "to study the failures"'],
  input: {
    reason: described(string, { value: "text", description: "why you are opening it" }),
    holdout: whichHoldout,
  },
  plan(scope, options, call) {
    const { workspace, store } = scope;
    call.defer(store.lock("the holdout"));
    const reason = checkReason(options.reason);
    const ledger = verifiedLedger(workspace, store);
    const holdout = intendedHoldout(ledger, options.holdout);
    const preview = {
      version: 1 as const,
      holdout: holdout.id,
      tasks: holdout.tasks.length,
      reason,
      /** What opening it gives up. */
      losses: lossesOf(ledger, holdout),
    };
    const execute = async () => {
      // Only minted tasks are written out, so any other holdout opens even if its domain's folder is gone.
      const minted = holdout.sealed ? tasksOf(workspace, holdout, await scope.catalogue(holdout)) : [];
      return { ...preview, ...openHoldout(workspace, store, minted, holdout, reason) };
    };
    return { preview, question: "Open this holdout?", execute };
  },
  preview: ({ holdout, tasks, losses }) => [
    text(
      `Opening holdout ${holdout} permanently releases its ${count(tasks, "task")} and their trajectories to development.`,
      "strong",
    ),
    ...warningBlocks(losses),
  ],
  view({ holdout: id, runs, elsewhere, tasksFile }, _, { workspace }) {
    const domain = holdoutsIn(readLedger(workspace)).find((own) => own.id === id)?.domain;
    const released = domainNamed(domain).mainSplit
      ? "Its tasks are open to development. `split: dev` holds no spares: name those under `tasks: { ids }`."
      : "Its tasks are now part of `split: dev`.";
    const next = [...runs.slice(-1).map((run) => `tauloop diagnose ${run}`), ...reserveAgain(domain)];
    return [
      text(`Holdout ${id} is opened. ${COMMIT_REMINDER}`),
      list([
        tasksFile ? `Its tasks are in ${tasksFile}, for \`tasks: { minted: FILE }\`.` : released,
        ...runs.map((run) => `Run ${run} is in the development store, labelled ${LABELS.exposed}.`),
        ...elsewhere.map(
          (name) =>
            `The trajectories of ${name} are not on this machine. On the machine that has them, run \`tauloop holdout open --holdout ${id} --reason WHY\`.`,
        ),
      ]),
      ...nextSection(next.join("\n") || "tauloop holdout status"),
    ];
  },
});

/** A spare shows its whole cluster, which a holdout of the benchmark's own tasks may have reserved. */
function lossesOf(ledger: Ledger, { id, domain, tasks }: Holdout): string[] {
  const shown = new Set(tasks.flatMap(({ customer }) => [customer, ownCluster(customer)]));
  const finished = finishedIn(ledger).map(({ attempt }) => attempt);
  return [
    ...holdoutsIn(ledger)
      .filter(
        (other) => other.state === "reserved" && other.tasks.some(({ customer }) => shown.has(customer)),
      )
      .map((other) =>
        other.id === id
          ? "This holdout has not been assessed, and can support no claim once it is opened."
          : `This holdout shares ${domainNamed(domain).cluster}s with holdout ${other.id}, whose tasks for those ${domainNamed(domain).cluster}s will count as exposed.`,
      ),
    ...ledger
      .ofType("assessment")
      .filter(
        (attempt) =>
          !finished.includes(attempt) && Object.values(attempt.tasks).some((name) => shown.has(name)),
      )
      .map(({ freeze }) => `The assessment of ${freeze} is not finished, and will be labelled exposed.`),
  ];
}
