import { workspaceAt } from "@tauloop/core";
import { loadCatalogue } from "@tauloop/tasks";
import { resolveEnvironment } from "@tauloop/tau2";

/** The tau2 that the tests' commands run on, and its tasks, for a scripted endpoint to be handed. */
export const environment = await resolveEnvironment(
  workspaceAt(import.meta.dirname),
  process.env,
  console.error,
);
export const catalogue = loadCatalogue(environment.dataDir);
