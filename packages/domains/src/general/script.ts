import { type Domain, isWrite } from "../kit/domain.ts";
import type { ReplayCall } from "../kit/replay.ts";
import { TRANSFER_TOOL } from "../kit/rules.ts";
import type { Script } from "../kit/script.ts";
import type { Records } from "./records.ts";

export function describeCall({ name, arguments: given }: ReplayCall): ReturnType<Script["describe"]> {
  const values = Object.values(given).map((value) =>
    typeof value === "object" ? JSON.stringify(value) : value,
  );
  const action = `${name.replaceAll("_", " ")} (${values.join(", ")})`;
  return { todo: action, done: `carried out: ${action}` };
}

/** It reads what the reference actions read. Its mistake is to name another record of the same table. */
export const scriptOn = (domain: Domain, records: Records): Script => ({
  identify({ definition }) {
    const [id] = records.subjectsOf(definition);
    return id ? { words: `It concerns ${id}.`, calls: [] } : undefined;
  },
  question: "I have a question.",
  readsBefore: (action) => (isWrite(domain, action) || action.name === TRANSFER_TOOL ? [] : [action]),
  describe: describeCall,
  mistake(write, random) {
    const swaps = Object.entries(write.arguments).flatMap(([key, value]) => {
      const meant = records.find(key, value);
      if (meant?.id !== value) return [];
      const others = records.all.filter((record) => record.table === meant?.table && record !== meant);
      return others.map(({ id }) => ({ [key]: id }));
    });
    return swaps.length > 0 ? { ...write, arguments: { ...write.arguments, ...random.pick(swaps) } } : write;
  },
});
