import { isStorageError } from "@tauloop/store";
import { WorkerDied } from "@tauloop/tau2";

/** Whether an error goes on this episode's record. A full disk stops the job, and a dead worker is tried again. */
export function isEpisodeFault(error: unknown, lastTry: boolean): boolean {
  return error instanceof WorkerDied ? lastTry : !isStorageError(error);
}
