import { ARMS, count, shortHash } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import {
  amount,
  type Block,
  blocksOf,
  describeCaps,
  describeModel,
  facts,
  labelBlocks,
  muted,
  points,
  tableOf,
} from "@tauloop/render";
import type { Design } from "../../holdout/design.ts";
import { describeGain } from "../plan.ts";
import { describeUse, warningBlocks } from "../shared.ts";

export function designBlocks(design: Design): Block[] {
  const { holdout, rehearsal, excluded, declarations, detectableGain, caveat } = design;
  const { tasks, customers, trials, seed, stopEarly, user, judge } = design;
  const { title, cluster } = domainNamed(design.domain);
  const source = rehearsal ? "development tasks, so no holdout is spent" : `holdout ${holdout}`;
  const leftOut = excluded.length > 0 ? `; ${excluded.length} left out as exposed` : "";
  return blocksOf(
    rehearsal && labelBlocks(["rehearsal"]),
    facts([
      ["Domain", title],
      ["Tasks", `${tasks}, from ${count(customers, cluster)} (${source})${leftOut}`],
      [
        "Episodes",
        `${stopEarly ? "at most " : ""}${amount(tasks * trials)} for each arm, in ${count(trials, "trial")} with seed ${seed}`,
      ],
      [
        "Stops early",
        stopEarly && `once it is decided, or a gain of ${points(stopEarly.gain)} points is ruled out`,
      ],
      ["User simulator", describeModel(user)],
      ["Judge", judge ? describeModel(judge) : "none needed"],
      ["Can detect", describeGain(detectableGain, design.domain)],
    ]),
    tableOf(ARMS, [
      ["Arm", (arm) => arm],
      ["Agent", (arm) => describeAgent(design[arm])],
      ["Expected", (arm) => describeUse(design[arm].expected)],
      ["Caps", (arm) => describeCaps(design[arm].limits)],
    ]),
    warningBlocks(declarations),
    !rehearsal && muted(caveat),
  );
}

function describeAgent({ agent, custom }: Design["baseline"]): string {
  return describeModel(agent) + (custom ? `, with ${custom.name} (${shortHash(custom.hash)})` : "");
}
