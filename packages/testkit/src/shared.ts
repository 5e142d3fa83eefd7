import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const REPOSITORY = fileURLToPath(new URL("../../../", import.meta.url));

/**
 * Third-party reference data (real results files) that is not part of the project.
 * Returns its path if a folder `shared` beside the checkout holds it; otherwise says so, for `it.skipIf`.
 */
export function sharedPath(...parts: string[]): string | undefined {
  const path = join(REPOSITORY, "..", "shared", ...parts);
  if (existsSync(path)) return path;
  console.warn(`Skipping the tests that need ../shared/${parts.join("/")}, which is absent.`);
  return undefined;
}

/** Gives Retail's tasks the pass rates of leaderboard agents, or else made-up ones of a like spread. */
export function withPassRates<Task extends { id: string }>(
  tasks: readonly Task[],
): (Task & { rate: number })[] {
  const file = sharedPath("retail-difficulty.json");
  const counts: Record<string, [number, number]> = file ? JSON.parse(readFileSync(file, "utf8")).tasks : {};
  return tasks.map((task, place) => {
    const [passes, graded] = counts[task.id] ?? [[6, 13, 15, 17, 18, 19, 20][place % 7] ?? 0, 20];
    return { ...task, rate: passes / graded };
  });
}
