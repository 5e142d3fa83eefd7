import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type DataIdentity, hashJson, Refusal, sha256 } from "@tauloop/core";
import type { Domain } from "@tauloop/domains";
import { dataPath } from "@tauloop/domains";

export const GUIDELINES_FOLDER = join("tau2", "user_simulator");

export function identifyData(dataDir: string, domain: Domain): DataIdentity {
  const hashOf = (file: string): string => sha256(readFileSync(dataPath(dataDir, domain, file)));
  const hash = hashJson(Object.fromEntries(Object.keys(domain.files).map((file) => [file, hashOf(file)])));
  return { hash, release: hash === hashJson(domain.files) };
}

/** The files that an episode needs and the folder lacks. Only a built-in domain's own are known. */
export function missingData(dataDir: string, domain?: Domain): string[] {
  const userHasTools = Object.values(domain?.writes ?? {}).some(({ byUser }) => byUser);
  const needed = [
    ...(domain ? Object.keys(domain.files).map((file) => dataPath("", domain, file)) : []),
    join(GUIDELINES_FOLDER, `simulation_guidelines${userHasTools ? "_tools" : ""}.md`),
  ];
  return needed.filter((file) => !existsSync(join(dataDir, file)));
}

export function checkDataDir(dataDir: string, domain?: Domain): string {
  const missing = missingData(dataDir, domain);
  if (missing.length === 0) return dataDir;
  throw new Refusal("tau2-unusable", {
    message: `The tau2 data folder ${dataDir} lacks ${missing.join(", ")}.`,
    fix: "Point TAU2_DATA_DIR at the `data` folder of a tau2-bench checkout, or unset it.",
  });
}
