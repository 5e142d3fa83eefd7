import type { DiagnoseWithAnalyst } from "./diagnosis/diagnose.ts";
import { type Methods, methodsOf } from "./library.ts";
import { OPERATIONS } from "./operations.ts";
import { type OpenOptions, Scope } from "./scope.ts";

/** Each method has its command's name and returns its `--json`. */
export interface Workspace extends Methods<typeof OPERATIONS> {
  diagnose: DiagnoseWithAnalyst & Methods<typeof OPERATIONS>["diagnose"];
  /** The workspace's own folder. */
  root: string;
  /** Stops any running job, resumably, and lets go of Python and the store. */
  close(): Promise<void>;
}

/**
 * Opens the workspace that `folder` is in, or a folder for `init` to make one. Relative paths start at `folder`.
 * Close it, or its Python keeps the process alive.
 */
export async function openWorkspace(
  folder: string | URL = ".",
  opening: OpenOptions = {},
): Promise<Workspace> {
  const scope = new Scope(folder, opening);
  return { root: scope.here.root, ...methodsOf(scope, OPERATIONS), close: () => scope.close() } as Workspace;
}
