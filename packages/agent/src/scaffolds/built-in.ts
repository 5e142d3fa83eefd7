import { isConfirmation, Refusal } from "@tauloop/core";
import type { ScaffoldName } from "../manifest.ts";
import type { Scaffold } from "../scaffold.d.ts";
import { isConfirmationV1, isConfirmationV2 } from "./earlier-confirmations.ts";
import { guardedBy } from "./guarded.ts";
import { repair } from "./repair.ts";

interface Version {
  scaffold: Scaffold;
  /** Identifies this version in a freeze. Give each version a hash of its own, and never change it. */
  hash?: string;
}

/**
 * Each shipped scaffold's versions, from 1. A run replays by the hashes of its requests and a freeze promises one
 * behaviour, so a released version never changes what it does: add another. `behaviour.test.ts` checks that.
 */
export const BUILT_IN: Record<ScaffoldName, Version[]> = {
  native: [{ scaffold: (turn) => turn.callModel(turn.messages) }],
  repair: [{ scaffold: repair, hash: "f4fcf728837a5dc89b2540b8155b5766dbd6d2a36ec1220c409f2e2794a238ab" }],
  guarded: [
    {
      scaffold: guardedBy(isConfirmationV1),
      hash: "7d91789b795fb038547a9bb53cb83ae25266a974e71003179852df6b805d3061",
    },
    {
      scaffold: guardedBy(isConfirmationV2),
      hash: "bc6a449dca4fcd05db0463176ec6088e0a2b55d7eac84e9943483e18329ba8f6",
    },
    {
      scaffold: guardedBy(isConfirmation),
      hash: "bea22de62b6fe596f4ab768fa4416f052b3a42e064accaab394f1e50a2e3ab6d",
    },
  ],
};

/** Where no version was recorded, it is 1. */
export function builtIn(name: ScaffoldName, version = 1): Version {
  const found = BUILT_IN[name][version - 1];
  if (found) return found;
  const message = `The candidate needs version ${version} of the scaffold ${name}, which only a newer tauloop has.`;
  throw new Refusal("later-format", { message, fix: "Upgrade tauloop." });
}
