import { describeBuild, leaderboardCaveats, shortHash } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { type Block, facts, text } from "@tauloop/render";
import type { Tau2 } from "@tauloop/tau2";

export type Tau2Status = Awaited<ReturnType<typeof tau2Status>>;

/** Starts tau2, and says which build and data it is. */
export async function tau2Status(tau2: Tau2) {
  const { build, pythonVersion } = await tau2.describe();
  const { source, python, dataDir, served } = tau2.environment;
  return {
    version: 1 as const,
    python: { path: python, version: pythonVersion, source },
    build,
    data: { ...tau2.data, folder: dataDir },
    /** Why scores do not compare with the leaderboard's; empty when they may. */
    leaderboardCaveats: leaderboardCaveats(build, tau2.data, domainNamed(served.base)),
  };
}

/** Which build and data tau2 is, and whether its scores compare with the leaderboard's. Nothing if it did not start. */
export function tau2Blocks(
  { python, build, data, leaderboardCaveats: caveats = [] }: Partial<Tau2Status>,
  domain?: string,
): Block[] {
  if (!python || !build || !data) return [];
  const release = data.release ? `tau2-bench 1.0.1 ${domainNamed(domain).title}` : "not tau2-bench 1.0.1's";
  return [
    facts([
      ["Python", `${python.version} (${python.source})\n${python.path}`],
      ["tau2 build", `${describeBuild(build)}, code ${shortHash(build.hash)}`],
      ["Data", `${release}, hash ${shortHash(data.hash)}\n${data.folder}`],
    ]),
    caveats.length === 0
      ? text("This is the build and data of the leaderboard.")
      : text(
          `Scores are not comparable with the leaderboard's: ${caveats.join("; ")}. For comparable scores, install tau2-bench 1.0.1 and run \`tauloop setup --tau2 PATH\`.`,
          "warning",
        ),
  ];
}
