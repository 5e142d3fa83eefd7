import {
  checkDocument,
  checkFormat,
  Refusal,
  readJsonDocument,
  type Task,
  taskDefinitionSchema,
} from "@tauloop/core";
import { z } from "zod";
import { initialRecords, MINTED_FORMAT, MINTED_PREFIX } from "../kit/minter.ts";
import { type Catalogue, withCustomer } from "./catalogue.ts";

const MAX_MEGABYTES = 100;
const FIX = "Use a file written by `tauloop tasks mint`.";

const fileSchema = z
  .array(
    taskDefinitionSchema.extend({ description: z.looseObject({ notes: z.string().nullish() }).nullish() }),
    "This is not a list of tasks",
  )
  .min(1, "The file holds no task")
  .describe(FIX);

/** Reads a file that `tasks mint` wrote. It may have been edited since, so audit the tasks before use. */
export function readMintedTasks(file: string, catalogue: Catalogue): Task[] {
  const { minter, domain } = catalogue.database;
  if (!minter)
    throw new Refusal("invalid-file", {
      file,
      message: `Minted tasks cannot run in the ${domain.title} domain.`,
      fix: "Leave out the domain.",
    });
  const definitions = checkDocument(readJsonDocument(file, MAX_MEGABYTES, FIX), fileSchema);
  for (const { description } of definitions) {
    checkFormat({ format: /tauloop, format (\d+)/.exec(description?.notes ?? "")?.[1] }, file, MINTED_FORMAT);
  }
  const tasks = definitions.map((definition) => withCustomer(definition, catalogue.database));
  const problems = tasks.flatMap((task, index) => {
    const message = defectOf(task, tasks.slice(0, index), catalogue);
    return message ? [{ file, message, fix: FIX }] : [];
  });
  if (problems.length > 0) throw new Refusal("invalid-file", problems.slice(0, 5));
  return tasks;
}

/** A minted task brings its own customer, unless the retired generator wrote it for one in the database. */
export const hasNewCustomer = ({ definition }: Pick<Task, "definition">): boolean =>
  initialRecords(definition, "users").length > 0;

/** Tests whether other tasks come from the same generators as `tasks`. The retired one's tasks are easier. */
export function mintedLike(tasks: readonly Task[]): (others: readonly Task[]) => boolean {
  const kinds = new Set(tasks.map(hasNewCustomer));
  return (others) => others.every((task) => kinds.has(hasNewCustomer(task)));
}

function defectOf(
  { id, customer, definition }: Task,
  earlier: Task[],
  catalogue: Catalogue,
): string | undefined {
  if (!id.startsWith(MINTED_PREFIX))
    return `Task ${id} is not minted: its id must start with "${MINTED_PREFIX}".`;
  if (earlier.some((task) => task.id === id)) return `Task ${id} is listed twice.`;
  if (!catalogue.database.customers.has(customer) && !hasNewCustomer({ definition }))
    return `Task ${id} names no customer in the database.`;
  if (catalogue.tasks.some((task) => task.customer === customer)) {
    return `Task ${id} cannot be a minted task, because its customer also appears in one of tau2's own tasks.`;
  }
  return undefined;
}
