import type { Detector } from "@tauloop/domains";
import { ending } from "./ending.ts";
import { ignoredError } from "./ignored-error.ts";
import { invalidArguments } from "./invalid-arguments.ts";
import { inventedIdentifier } from "./invented-identifier.ts";
import { loop } from "./loop.ts";
import { missingCall, missingWrite } from "./missing-write.ts";
import { needlessTransfer } from "./needless-transfer.ts";
import { replayMismatch } from "./replay-mismatch.ts";
import { taskDefect } from "./task-defect.ts";
import { unconfirmedWrite } from "./unconfirmed-write.ts";
import { unsupportedClaim } from "./unsupported-claim.ts";
import { userInventedFact } from "./user-invented-fact.ts";
import { userStoppedEarly } from "./user-stopped-early.ts";
import { extraWrite, wrongWrite } from "./wrong-write.ts";

/** Raise it whenever a detector or a trace is added or changed, and stored episodes are diagnosed again. */
export const DETECTOR_VERSION = 6;

/** The detectors that every domain shares. A domain's rules add its own. */
export const DETECTORS: Detector[] = [
  wrongWrite,
  extraWrite,
  missingWrite,
  missingCall,
  unsupportedClaim,
  unconfirmedWrite,
  needlessTransfer,
  invalidArguments,
  inventedIdentifier,
  ignoredError,
  loop,
  userStoppedEarly,
  userInventedFact,
  ending,
  taskDefect,
  replayMismatch,
];
