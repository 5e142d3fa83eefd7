import type { Config, WorkspacePaths } from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import type { Store } from "@tauloop/store";
import type { Tau2 } from "@tauloop/tau2";

/** All that the harness works with. The held-out lane hands it a sealed store, and is otherwise the same. */
export interface Context {
  workspace: WorkspacePaths;
  env: NodeJS.ProcessEnv;
  store: Store;
  tau2: Tau2;
  catalogue: Catalogue;
  /** In an assessment, both arms' configs, so that neither agent's code gets a key that the other's config names. */
  arms?: readonly Config[];
  /** When the assessment was frozen. It is absent in development, so it also tells the two lanes apart. */
  frozenAt?: string;
}
