import { withdrawSummary } from "@tauloop/publish";
import { code, text } from "@tauloop/render";
import { argument, option, string } from "../fields.ts";
import { operation } from "../operation.ts";

/** Needs no consent, since it publishes nothing and an approval undoes it. Like the site, it needs only `experiments/`. */
export default operation({
  summary: "Take a summary off the site, until it is approved again. Its text and data are kept.",
  examples: ['summary withdraw 002-baseline --reason "The judge was wrong"'],
  arguments: ["name"],
  input: {
    name: argument(string, "the summary's folder in experiments/"),
    reason: option("text", string, "the reason, which is kept in the summary's folder and not published"),
  },
  plan({ here }, { name, reason }, { dryRun }) {
    const execute = () => withdrawSummary(here, name, { reason, dryRun });
    return { preview: dryRun ? execute() : undefined, execute };
  },
  view: ({ name, withdrawn }) =>
    withdrawn
      ? [
          text(
            `Withdrew ${name}. A site that is already built holds its page until you build and upload it again:`,
          ),
          code("tauloop site build --out site"),
        ]
      : [text(`Dry run: ${name} would lose any approval, and leave the site at its next build.`)],
});
