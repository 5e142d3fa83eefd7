import { randomUUID } from "node:crypto";
import { ARMS, type CallJournal, Refusal } from "@tauloop/core";
import { type Context, pingSetting, settingsFor } from "@tauloop/harness";
import type { EventOf } from "@tauloop/ledger";
import { type ModelSettings, type Ping, pingRoles } from "@tauloop/models";
import type { ArmName, ByArm } from "../freeze/arms.ts";
import type { AssessPlan } from "./plan.ts";

/**
 * Pings each role before the holdout is spent, and refuses if one gives no reply. The roles that both arms
 * share are pinged once. No sealed store exists yet, so the development store journals what they cost.
 */
export async function pingArms(
  context: Context,
  { settings, freeze, arms }: AssessPlan,
): Promise<ByArm<Ping[]>> {
  if (freeze.manifest.rehearsal) return { baseline: [], candidate: [] };
  const run = `ping/${randomUUID()}`;
  const { store, env } = context;
  const configs = [arms.baseline.config, arms.candidate.config];
  const ping = async (arm: ArmName, roles: ModelSettings): Promise<Ping[]> =>
    pingRoles({
      settings: roles,
      setting: await pingSetting({ ...context, arms: configs }, arms[arm].candidate, arms[arm].config),
      env,
      run,
      journal: withoutText(store.calls.journal(run)),
      spent: store.calls.spent(run),
    });
  const baseline = await ping("baseline", settings.baseline);
  const shared = baseline.filter(({ role }) => role === "user" || role === "judge");
  const pings = {
    baseline,
    candidate: [...(await ping("candidate", settingsFor(settings.candidate, ["agent"]))), ...shared],
  };

  const silent = [...new Set(ARMS.flatMap((arm) => pings[arm]))].filter(({ answer }) => !answer);
  if (silent.length === 0) return pings;
  throw new Refusal(
    "provider-unreachable",
    silent.map(({ role, model, message }) => ({
      message: `The ${role} (${model}) did not answer its ping. ${message}`,
      fix: "The holdout is not spent. Assess again once the provider answers.",
    })),
  );
}

/** A role that answers wrongly would spend the holdout on errors. Refuses that, or returns the waiver for the ledger. */
export function waivePings(
  pings: ByArm<Ping[]>,
  reason: string | undefined,
): EventOf<"assessment">["acceptedPings"] {
  const failed = [...new Set(ARMS.flatMap((arm) => pings[arm]))].filter(({ ok }) => !ok);
  if (failed.length === 0) return undefined;
  if (reason) return { roles: [...new Set(failed.map(({ role }) => role))], reason };
  throw new Refusal(
    "ping-failed",
    failed.map(({ role, model, message }) => ({
      message: `The ${role} (${model}) failed its ping. ${message}`,
      fix: "The holdout is not spent. Fix the server and assess again. If development runs show that this model works, add `--accept-ping REASON` to continue anyway; the result will record your reason.",
    })),
  );
}

/** Nothing that a model says during `assess` is stored in the clear. */
function withoutText(journal: CallJournal): CallJournal {
  return {
    begin: journal.begin,
    end: (call, end) =>
      journal.end(
        call,
        end.state === "answered"
          ? { ...end, answer: { ...end.answer, reply: { content: null, toolCalls: [] } }, raw: "" }
          : { ...end, error: "" },
      ),
  };
}
