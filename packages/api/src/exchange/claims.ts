import type { Report } from "@tauloop/analysis";
import type { Claim } from "@tauloop/exchange";

/** What a bundle's header says of a run, for `verify` to set against its rows. */
export function claimOf({ run, coverage, passHatK, costUsd, provenance }: Report): Claim {
  const scores = passHatK.map(({ k, estimate, interval, bounds }) => ({ k, estimate, interval, bounds }));
  const identity = rolesOf(provenance).flatMap(([role, { provider, model, params }]) => [
    [`the ${role}'s model`, { provider, model }],
    [`the ${role}'s params`, params],
  ]);
  return {
    run: run.id,
    coverage: { ...coverage },
    passHatK: scores,
    costUsd,
    identity: { ...Object.fromEntries(identity), "the labels": provenance.labels },
  };
}

const rolesOf = ({ agent, user, judge, helpers }: Report["provenance"]) =>
  Object.entries({ ...helpers, agent, user, judge });

/** A server may answer under an alias, so another name in the journal is worth a warning and is no difference. */
export function aliasWarnings({ run, provenance }: Report): string[] {
  const bare = (name: string | null) => name?.toLowerCase().replace(/^.*\/|-\d{4}-?\d\d-?\d\d$/g, "");
  return rolesOf(provenance).flatMap(([role, { model, served }]) =>
    served
      .filter((reply) => reply.model !== null && bare(reply.model) !== bare(model))
      .map(
        (reply) =>
          `${run.id} names ${model} as its ${role}, but its journal has replies from ${reply.model}.`,
      ),
  );
}
