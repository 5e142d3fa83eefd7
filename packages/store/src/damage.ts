import { Refusal } from "@tauloop/core";

export function damaged(file: string, sign: string): Refusal {
  return new Refusal("damaged", {
    file,
    message: `The store is damaged: ${sign}.`,
    fix: "Restore the store from a backup. If you have none, `tauloop doctor` says what can be saved.",
  });
}

/** `undefined` if the work meets damage. */
export function unlessDamaged<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal && error.code === "damaged") return undefined;
    throw error;
  }
}
