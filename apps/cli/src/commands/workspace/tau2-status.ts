import { describeBuild, leaderboardCaveats, shortHash } from "@tauloop/core";
import { facts, text } from "@tauloop/render";
import type { Tau2 } from "@tauloop/tau2";
import type { Preview } from "../../cli.ts";

/** Starts tau2, and says which build and data it is and whether its scores compare with the leaderboard's. */
export async function tau2Status(tau2: Tau2): Promise<Preview> {
  const { build, pythonVersion } = await tau2.describe();
  const { source, python, dataDir } = tau2.environment;
  const { data } = tau2;
  const caveats = leaderboardCaveats(build, data);
  const release = data.release ? "tau2-bench 1.0.1 Retail" : "not tau2-bench 1.0.1's";
  return {
    json: {
      version: 1,
      python: { path: python, version: pythonVersion, source },
      build,
      data: { ...data, folder: dataDir },
      leaderboardCaveats: caveats,
    },
    blocks: [
      facts([
        ["Python", `${pythonVersion} (${source})\n${python}`],
        ["tau2 build", `${describeBuild(build)}, code ${shortHash(build.hash)}`],
        ["Data", `${release}, hash ${shortHash(data.hash)}\n${dataDir}`],
      ]),
      caveats.length === 0
        ? text("This is the build and data of the leaderboard.")
        : text(
            `Scores do not compare with the leaderboard's: ${caveats.join("; ")}. For scores that do, install tau2-bench 1.0.1 and run \`tauloop setup --tau2 PATH\`.`,
            "warning",
          ),
    ],
  };
}
