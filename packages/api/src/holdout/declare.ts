import { count, someOf } from "@tauloop/core";
import { clusterWord, domainNamed, qualified } from "@tauloop/domains";
import { declare, intendedHoldout, planDeclaration } from "@tauloop/holdout";
import { holdoutsIn, inspectLedger, readLedger } from "@tauloop/ledger";
import { facts, text } from "@tauloop/render";
import { locate, referenceTo } from "../domains/locate.ts";
import { argument, described, domain, listOf, string, task, toggle, whichHoldout } from "../fields.ts";
import { operation } from "../operation.ts";
import { COMMIT_REMINDER } from "../views/holdout/assessment.ts";

export type Declared = ReturnType<typeof planDeclaration> & { version: 1 };

export default operation({
  summary: "Record that tasks were seen outside tauloop.",
  examples: ['holdout declare 18 19 --reason "read in a paper\'s appendix"'],
  trailing: ["tasks"],
  input: {
    tasks: argument(
      listOf(task).default([]),
      "task ids, customers or fault groups (default: all the holdout)",
    ),
    reason: described(string, { value: "text", description: "what was seen, and how" }),
    holdout: whichHoldout,
    domain: domain("the domain of those tasks"),
    lost: toggle("accept that damaged ledger events are lost, and count the tasks they may cover as seen"),
  },
  async plan(scope, options) {
    const { workspace, store } = scope;
    const named = holdoutsIn(inspectLedger(workspace)).find(({ id }) => id === options.holdout);
    const source = options.domain === undefined ? named : referenceTo(scope, locate(scope, options));
    const domain = domainNamed(source?.domain);
    // The audit prints a cluster's name with its domain, and a task's id without.
    const prefix = qualified(domain, "");
    const names = options.tasks
      .flatMap((typed) => typed.split(/[\s,;]+/))
      .filter(Boolean)
      .map((name) => (name.startsWith(prefix) ? name : prefix + name));
    const native = names.length > 0 ? (await scope.catalogue(source ?? {})).tasks : [];
    const declaration = planDeclaration(workspace, store, native, {
      ...options,
      names,
      holdout:
        options.domain === undefined || names.length > 0
          ? options.holdout
          : intendedHoldout(readLedger(workspace), options.holdout, domain).id,
    });
    const declared: Declared = { version: 1, ...declaration };
    const execute = (): Declared => {
      declare(workspace, store, declaration);
      return declared;
    };
    return { preview: declared, question: "Record this declaration?", execute };
  },
  preview({ tasks, reason, lost }) {
    const ids = tasks.map(({ id }) => id);
    return [
      facts([
        ["Exposed", `${count(ids.length, "task")}: ${someOf(ids, 40)}`],
        ["Reason", reason],
        ["Given up", lost && count(lost.length, "ledger event")],
      ]),
      text(
        `A declaration cannot be undone. New freezes leave these ${clusterWord(tasks.map(({ customer }) => customer))}s out, and any assessment that used them is labelled exposed.`,
        "warning",
      ),
    ];
  },
  view: ({ tasks }) => [text(`Declared ${count(tasks.length, "task")} exposed. ${COMMIT_REMINDER}`)],
});
