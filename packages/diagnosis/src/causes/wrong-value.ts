import type { Contrast, Lead, WritePair } from "@tauloop/domains";
import { contrastsOf } from "./contrasts.ts";
import { after, earliest, type SpokenTurn, type TracedEpisode } from "./traced-episode.ts";

/** Follows each wrong value of a write back to where it first appears, and to who chose it. */
export function traceValues(episode: TracedEpisode, pair: WritePair): Lead | undefined {
  return earliest(contrastsOf(episode, pair).map((contrast) => traceValue(episode, pair, contrast)));
}

function traceValue(episode: TracedEpisode, { made: write }: WritePair, contrast: Contrast): Lead {
  const { what, made, due, sideOf } = contrast;
  const { origin, right } = originOf(episode, write.step, contrast);
  const byAgent = (step: number, verb: string): Lead => {
    const known = right ? `Step ${right.step} had named` : "The task expects";
    const pattern = sideOf
      ? `chooses the wrong ${what}`
      : `writes the ${what} in a different format from the database`;
    return {
      kind: "wrong-value",
      step,
      pattern,
      message: `The agent ${verb} the wrong ${what}: ${made}. ${known} ${due}.`,
    };
  };
  if (!origin) return { ...byAgent(write.step, "uses"), basis: "records" };

  const { step, speaker } = origin;
  if (speaker === "agent") {
    const reply = after(episode.user, step);
    const agreed = reply && reply.step < write.step;
    const lead = byAgent(step, "proposes");
    return { ...lead, after: agreed ? [{ step: reply.step, note: "The user does not correct it." }] : [] };
  }
  const scripted = sideOf?.(episode.scenario, "agent");
  if (scripted === "made") {
    // The user was told to ask for it, and the agent should have said no.
    const accepted = episode.agent.find(
      (turn) => turn.step > step && sideOf?.(turn.text, "agent") === "made",
    );
    return byAgent(Math.min(accepted?.step ?? write.step, write.step), "accepts");
  }
  const message = `The user gives ${made} as the ${what}, but the task expects ${due}.`;
  // The user may have been misled by the agent's account of the choices, or be putting its scenario in its own words.
  const isPrompted = episode.agent.some(
    (turn) => turn.step < step && (turn.text.includes(made) || sideOf?.(turn.text, "agent") === "made"),
  );
  const departs = scripted ? scripted === "due" : /\d/.test(made);
  if (departs && !isPrompted && step !== episode.user[0]?.step)
    return { kind: "off-script", step, pattern: `departs from the ${what} in its scenario`, message };
  return {
    kind: "undecided",
    step,
    pattern: `the user asks for a different ${what} from the expected one`,
    message,
    wouldDecide:
      "Read the scenario. If it forbids this choice, the simulated user is at fault, unless the agent misled it. If it allows the choice, the task is at fault.",
  };
}

/** Walks back from the write to the last turn at which the right value was wanted or on offer. */
function originOf(
  episode: TracedEpisode,
  step: number,
  { sideOf }: Contrast,
): { origin?: SpokenTurn; right?: SpokenTurn } {
  let origin: SpokenTurn | undefined;
  for (const turn of episode.turns.filter((one) => one.step <= step).reverse()) {
    const side = sideOf?.(turn.text, turn.speaker);
    if (side === "due")
      return { origin, right: origin?.speaker === "user" && turn.speaker === "agent" ? undefined : turn };
    if (side === "made") origin = turn;
    // A summary that sets the old against the new names both as well, so it is an offer only if the user then chose.
    if (side === "both" && origin?.speaker === "user") return { origin };
  }
  return { origin };
}
