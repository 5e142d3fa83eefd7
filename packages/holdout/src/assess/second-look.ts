import { Refusal, someOf } from "@tauloop/core";
import { reserveCommand } from "@tauloop/domains";
import { finishedIn, type Ledger } from "@tauloop/ledger";
import { chooseHoldout } from "../choose.ts";
import type { Freeze } from "../freeze/manifest.ts";
import { SealedStore } from "../seal/sealed-store.ts";

const AGAIN =
  "To assess anyway, add `--expose REASON`: the ledger records that, and the result is labelled exposed and supports no generalisation claim.";

const spentIn =
  ({ domain }: Freeze["manifest"]) =>
  (message: string, fix: string): Refusal =>
    new Refusal("holdout-spent", {
      message,
      fix: `${fix} ${AGAIN} \`${reserveCommand(domain)}\` makes a fresh holdout.`.trim(),
    });

/** `undefined` unless the ledger has a result of this freeze. */
export function alreadyAssessed({ manifest, hash }: Freeze, ledger: Ledger): Refusal | undefined {
  const finished = finishedIn(ledger).findLast(({ attempt }) => attempt.manifest === hash);
  return (
    finished &&
    spentIn(manifest)(
      `"${manifest.name}" is already assessed, so holdout "${manifest.holdout}" is spent.`,
      `\`tauloop holdout report ${finished.id}\` shows the result.`,
    )
  );
}

/** Why a freeze cannot be run on tasks that have had the looks in `exposure`, and what is left to do. */
export function secondLook(freeze: Freeze, ledger: Ledger, exposure: string[], underWay: boolean): Refusal {
  const { name, holdout } = freeze.manifest;
  const assessed = alreadyAssessed(freeze, ledger);
  if (assessed) return assessed;
  const spent = spentIn(freeze.manifest);
  const looks = someOf(exposure, 3);
  if (underWay)
    return spent(
      `Another assessment has used these tasks since this one began: ${looks}. Continuing would use the holdout a second time.`,
      "",
    );
  const begun = ledger.ofType("assessment").filter(({ manifest }) => manifest === freeze.hash);
  if (begun.some(({ store }) => SealedStore.exists(freeze.lane, store))) {
    return spent(
      `The ledger shows more progress on the assessment of "${name}" than its sealed store here holds. Either it was continued in another copy of the workspace, or this store is out of date. Continuing would run some held-out episodes a second time.`,
      "Finish the assessment where it was last continued, or copy .tauloop/sealed from there. If that copy is lost, `--finish` reports on the episodes that are here.",
    );
  }
  if (begun.length > 0) {
    return spent(
      `An assessment of "${name}" was started, but its sealed store in .tauloop/sealed is missing or empty. Starting over would use the holdout a second time.`,
      "Finish the assessment where it was started, or copy that folder here.",
    );
  }
  return chooseHoldout(ledger, holdout).state === "reserved"
    ? spent(
        `Holdout "${holdout}" is exposed: ${looks}.`,
        "A new freeze leaves the exposed tasks out, if enough others remain.",
      )
    : spent(`Holdout "${holdout}" is spent: ${looks}.`, "");
}
