import type { ScaffoldName } from "../manifest.ts";
import type { Scaffold } from "../scaffold.d.ts";
import { guarded } from "./guarded.ts";
import { repair } from "./repair.ts";

export const BUILT_IN: Record<ScaffoldName, Scaffold> = {
  native: (turn) => turn.callModel(turn.messages),
  repair,
  guarded,
};

/**
 * The hash of each shipped scaffold's source, which a bundle cannot work out for itself; a test keeps it true.
 * A freeze holds it, so an upgrade that changes a frozen scaffold is refused like any other drift.
 */
export const BUILT_IN_HASHES: Partial<Record<string, string>> = {
  guarded: "7d91789b795fb038547a9bb53cb83ae25266a974e71003179852df6b805d3061",
  repair: "f4fcf728837a5dc89b2540b8155b5766dbd6d2a36ec1220c409f2e2794a238ab",
};
