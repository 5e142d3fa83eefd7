import type { Cli, Preview } from "../../cli.ts";
import type { ConsentOptions } from "../../options.ts";

export const HOLDOUT_OPTION = [
  "--holdout <id>",
  "which holdout; by default, the newest that is not opened",
] as const;

export const COMMIT_REMINDER = "Commit holdout/, so that your colleagues' ledgers have this too.";

/** Runs `work` while no other process assesses or opens a holdout of this workspace. */
export async function exclusively<T>(cli: Cli, work: () => Promise<T>): Promise<T> {
  const release = cli.store.lock("the holdout");
  try {
    return await work();
  } finally {
    release();
  }
}

/** For a step that spends and exposes nothing: it asks a person, and lets a script through without `--yes`. */
export function confirmAtTerminal(
  cli: Cli,
  options: ConsentOptions,
  preview: Preview,
  question: string,
): Promise<boolean> {
  return cli.consent({ ...options, yes: options.yes || !process.stdin.isTTY }, preview, question);
}
