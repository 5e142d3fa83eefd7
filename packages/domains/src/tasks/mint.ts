import { type AuditedTask, Refusal, seededRandom, type Task } from "@tauloop/core";
import { type Auditor, auditTasks } from "./audit.ts";
import { type Catalogue, withCustomer } from "./catalogue.ts";

export interface MintSpec {
  catalogue: Catalogue;
  tau2: Auditor;
  count: number;
  seed: string;
  excludeCustomers: ReadonlySet<string>;
}

export const MOST_MINTED = 5000;
const BATCH = 100;

/** Writes `count` new tasks, each for a new customer. The same spec gives the same tasks. */
export async function mintTasks({
  catalogue,
  tau2,
  count,
  seed,
  excludeCustomers,
}: MintSpec): Promise<AuditedTask[]> {
  if (count > MOST_MINTED) {
    const message = `At most ${MOST_MINTED} tasks are minted at a time.`;
    throw new Refusal("invalid-option", { message, fix: "Ask for fewer." });
  }
  const { minter, domain } = catalogue.database;
  if (!minter)
    throw new Refusal("unsupported", {
      message: `tauloop cannot generate ${domain.title} tasks.`,
      fix: "Write more tasks yourself. `tauloop holdout reserve` can then hold some of them out.",
    });
  const taken = new Set(excludeCustomers);
  const tasks: AuditedTask[] = [];
  for (let draw = 0; tasks.length < count; ) {
    const batch: Task[] = [];
    while (batch.length < Math.min(BATCH, count - tasks.length)) {
      const definition = minter.draw(seededRandom(seed, "new customer", draw++));
      const task = definition && withCustomer(definition, catalogue.database);
      if (!task || taken.has(task.customer)) continue;
      taken.add(task.customer);
      batch.push(task);
    }
    const sound = (await auditTasks(batch, tau2)).filter(({ flags }) => flags.length === 0);
    if (sound.length === 0) {
      const message = "This build of tau2 cannot run minted tasks correctly.";
      throw new Refusal("tau2-unusable", { message, fix: "Use the managed build, or tau2-bench 1.0.1." });
    }
    tasks.push(...sound);
  }
  return tasks;
}
