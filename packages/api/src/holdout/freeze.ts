import { ARMS, Refusal } from "@tauloop/core";
import { domainNamed, reserveCommand } from "@tauloop/domains";
import { inDomainOf } from "@tauloop/harness";
import { type FreezePlan, type Manifest, planFreeze, writeFreeze } from "@tauloop/holdout";
import { holdoutsIn, readLedger } from "@tauloop/ledger";
import { text } from "@tauloop/render";
import { type InDomain, referenceTo } from "../domains/locate.ts";
import { argument, config, option, string, whichHoldout } from "../fields.ts";
import { configFile } from "../inputs.ts";
import { operation } from "../operation.ts";
import type { Scope } from "../scope.ts";
import { describeAudit } from "../views/holdout/assessment.ts";
import { designBlocks } from "../views/holdout/design.ts";
import { nextSection, warningBlocks } from "../views/shared.ts";
import { designOf } from "./design.ts";

export default operation({
  summary: "Lock in a baseline, one candidate and all settings before an assessment. It calls no model.",
  examples: ["freeze configs/baseline.yaml configs/careful.yaml --id careful-1"],
  arguments: ["baselineConfig", "candidateConfig"],
  input: {
    baselineConfig: argument(config, "the baseline's config file"),
    candidateConfig: argument(config, "the candidate's config file"),
    id: option("name", string, "the freeze's name (default: the name in the candidate's config)"),
    holdout: whichHoldout,
    domain: option("name", string, "assess in this domain, to test transfer (default: the configs')"),
    origin: option("text", string, "how the candidate was made, if its candidate.yaml lists no customers"),
  },
  async plan(scope, { baselineConfig, candidateConfig, ...options }, call) {
    const configs = {
      baseline: await configFile(scope, baselineConfig, call),
      candidate: await configFile(scope, candidateConfig, call),
    };
    const context = await scope.context(await domainOf(scope, configs, options));
    const plan = await planFreeze(context, { ...options, configs });
    const { manifest, exposed } = plan;
    const preview = {
      ...designOf(manifest, plan),
      audit: manifest.audit,
      /** The holdout is spent, or so exposed that leaving tasks out would not help. */
      exposed,
      warnings: warningsOf(plan),
    };
    const execute = () => ({ ...preview, manifest: writeFreeze(scope.workspace, plan) });
    return { preview, question: "Freeze this comparison?", proceedIfNobodyToAsk: true, execute };
  },
  preview(preview) {
    const { name, rehearsal, audit, warnings } = preview;
    return [
      text(`Freeze ${name}`, "strong"),
      ...designBlocks(preview),
      ...(rehearsal ? [] : [text(`Audit: ${describeAudit(audit)}.`)]),
      ...warningBlocks(warnings),
    ];
  },
  view: ({ name, manifest, rehearsal, exposed }) => [
    text(`Frozen in ${manifest}.${rehearsal ? "" : " Commit it before you assess."}`),
    ...nextSection(`tauloop assess ${name}${exposed ? " --expose REASON" : ""}`),
  ],
});

async function domainOf(
  scope: Scope,
  configs: Manifest["configs"],
  { domain, holdout }: { domain?: string; holdout?: string },
): Promise<InDomain> {
  const baseline = await inDomainOf(configs.baseline, (found) => found);
  const candidate = await inDomainOf(configs.candidate, (found) => found);
  const asked =
    domain === undefined
      ? holdoutsIn(readLedger(scope.workspace)).find(({ id }) => id === holdout)
      : { domain };
  // A config that is on the same domain also has its edits and options.
  if (asked)
    return [candidate, baseline].find((own) => referenceTo(scope, own).domain === asked.domain) ?? asked;
  if (baseline.name === candidate.name) return candidate;
  throw new Refusal("invalid-config", {
    message: `The baseline's config uses ${domainNamed(baseline.name).title}, but the candidate's uses ${domainNamed(candidate.name).title}.`,
    fix: "Use the same domain in both configs, or choose the domain to assess on with --domain.",
  });
}

function warningsOf({ warnings, exposed, budgets, manifest }: FreezePlan): string[] {
  const spent = `Holdout ${manifest.holdout} is spent or exposed, so this assessment needs a reason. Its result will be labelled exposed, and will support no generalisation claim. \`${reserveCommand(manifest.domain)}\` makes a fresh holdout.`;
  return [
    ...(exposed ? [spent] : []),
    ...ARMS.flatMap((arm) =>
      budgets[arm].shortfalls.map(
        (shortfall) => `The ${arm} arm's ${shortfall}. \`assess\` will refuse to start without a higher cap.`,
      ),
    ),
    ...warnings,
  ];
}
