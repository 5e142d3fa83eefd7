import { didYouMean, Refusal } from "@tauloop/core";
import type { Domain } from "@tauloop/domains";
import { DEFAULT_DOMAIN, domainNamed } from "@tauloop/domains";
import { type Holdout, holdoutsIn, type Ledger } from "@tauloop/ledger";

const holdoutsOf = (ledger: Ledger, domain?: Domain): Holdout[] =>
  holdoutsIn(ledger).filter((holdout) => !domain || holdout.domain === domain.name);

/** As `chooseHoldout`, but it never guesses among several, unless all are the default domain's, where each replaces the last. */
export function intendedHoldout(ledger: Ledger, id?: string, domain?: Domain): Holdout {
  const closed = holdoutsOf(ledger, domain).filter(({ state }) => state !== "opened");
  if (
    id === undefined &&
    closed.length > 1 &&
    closed.some((holdout) => holdout.domain !== DEFAULT_DOMAIN.name)
  ) {
    const listed = closed.map(
      (holdout) => `${holdout.id} (${domainNamed(holdout.domain).title}, ${holdout.state})`,
    );
    throw new Refusal("invalid-option", {
      message: `This workspace has several holdouts: ${listed.join(", ")}.`,
      fix: "Name one with --holdout ID.",
    });
  }
  return chooseHoldout(ledger, id, domain);
}

/** The holdout of that name, or else the newest that has not been opened, in `domain` if one is given. */
export function chooseHoldout(ledger: Ledger, id?: string, domain?: Domain): Holdout {
  const all = holdoutsOf(ledger, domain);
  const chosen = all.findLast((holdout) =>
    id === undefined ? holdout.state !== "opened" : holdout.id === id,
  );
  if (chosen) return chosen;
  const ids = all.map((holdout) => holdout.id);
  if (id !== undefined) {
    const fix = `${didYouMean(id, ids)}\`tauloop holdout status\` lists them.`;
    throw new Refusal("not-found", { message: `There is no holdout named "${id}".`, fix });
  }
  if (domain && domain !== DEFAULT_DOMAIN) {
    throw new Refusal("not-found", {
      message: `This workspace has no ${domain.title} holdout.`,
      fix: `Reserve one with \`tauloop holdout reserve --domain ${domain.name}\`.`,
    });
  }
  throw new Refusal("not-found", {
    message:
      all.length > 0 ? "Every holdout of this workspace has been opened." : "This workspace has no holdout.",
    fix: "Make one with `tauloop holdout reserve`.",
  });
}
