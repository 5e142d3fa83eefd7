import { cpSync, existsSync } from "node:fs";
import { basename, join, relative, resolve } from "node:path";
import { alreadyExists, makeAtomically, shellWord, writeAtomically } from "@tauloop/core";
import { text } from "@tauloop/render";
import { EXAMPLE_DOMAIN, TEMPLATES_FOLDER } from "../assets.ts";
import { argument, path } from "../fields.ts";
import { operation } from "../operation.ts";
import { nextSection } from "../views/shared.ts";
import { referenceTo } from "./locate.ts";

const rehearsalConfig = (
  name: string,
  folder: string,
): string => `# A rehearsal: scripted models on your own domain. It is free, offline, and no model's score.
name: ${JSON.stringify(name)}
domain: ${JSON.stringify(folder)}
tasks: { split: dev }
trials: 2
roles:
  agent: { provider: rehearsal, model: fallible }
  user: { provider: rehearsal, model: user }
  judge: { provider: rehearsal, model: judge }
limits: { maxCalls: 20000 }
`;

export default operation({
  summary: "Write a small working domain (a library that lends tools) to edit into your own.",
  examples: ["domain new domains/shop"],
  arguments: ["folder"],
  input: { folder: argument(path, "the folder to create; its name becomes the domain's") },
  execute(scope, { folder }) {
    const code = resolve(scope.folder, folder);
    if (existsSync(code)) throw alreadyExists(folder);
    const name = basename(code);
    const { domain } = referenceTo(scope, { name, base: name, code, options: {}, edits: {} });
    makeAtomically([
      [code, (draft) => cpSync(join(TEMPLATES_FOLDER, EXAMPLE_DOMAIN), draft, { recursive: true })],
    ]);
    const { configs, holdout } = scope.here;
    const config = join(configs, `${domain}.yaml`);
    const withConfig = existsSync(holdout) && !existsSync(config);
    if (withConfig) writeAtomically(config, rehearsalConfig(domain, relative(configs, code)));
    return {
      version: 1 as const,
      domain,
      folder,
      /** A rehearsal of the domain. It is written only in a workspace, and never over another file. */
      config: withConfig ? relative(scope.folder, config) : null,
    };
  },
  view: ({ domain, folder, config }) => [
    text(`Wrote the domain ${domain} in ${folder}${config ? `, and a rehearsal of it in ${config}` : ""}.`),
    ...nextSection(
      `tauloop tasks audit --domain ${shellWord(folder.includes("/") ? folder : `./${folder}`)}`,
      ...(config ? [`tauloop run ${shellWord(config)}`] : []),
    ),
  ],
});
