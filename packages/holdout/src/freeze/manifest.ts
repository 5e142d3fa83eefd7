import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import {
  checkFormat,
  checkName,
  didYouMean,
  domainSourceSchema,
  hashJson,
  type Problem,
  RECORD_FORMAT,
  Refusal,
  shortHash,
  storedConfig,
  upgradeManifest,
  type WorkspacePaths,
} from "@tauloop/core";
import { type EventOf, hashSchema, namesIn, readCommitted, readLedger } from "@tauloop/ledger";
import { z } from "zod";
import { SealedStore } from "../seal/sealed-store.ts";

export const MANIFEST_FORMAT = RECORD_FORMAT;

/** All that it takes to run an arm. */
const copySchema = z.object({
  config: storedConfig(),
  /** `folder` is relative to the workspace. */
  candidate: z
    .object({ name: z.string(), folder: z.string().nullable(), files: z.record(z.string(), z.string()) })
    .nullable(),
});
export type ArmCopy = z.output<typeof copySchema>;

const manifestSchema = z.object({
  format: z.literal(MANIFEST_FORMAT),
  name: z.string(),
  createdAt: z.string(),
  /** The version that froze it. */
  tauloop: z.string(),
  /** It uses development tasks, and lives outside `holdout/`. */
  rehearsal: z.boolean(),
  domain: z.string(),
  domainSource: domainSourceSchema,
  holdout: z.string(),
  /** Relative to the workspace. */
  configs: z.object({ baseline: z.string(), candidate: z.string() }),
  /** The config files were written for the earlier rule for providers, and are read by it. */
  configsOfFormat1: z.boolean().optional(),
  /** Release 0.1.0 kept none. */
  copies: z.object({ baseline: copySchema, candidate: copySchema }).optional(),
  /** Whether the sampling settings that an agent's code asks for are sent. */
  sendsSettings: z.boolean(),
  /** The tasks of the holdout that were left out because they or their customers were exposed. */
  excluded: z.array(z.string()),
  audit: z.object({ untouched: z.int(), exposed: z.int(), related: z.int() }),
  /** What the result must repeat: a candidate's unknown origin, and how near spares are to the benchmark. */
  declarations: z.array(z.string()),
  detectableGain: z.number().nullable(),
  ledgerHeads: z.array(hashSchema),
  /** A copy and a hash of each frozen item. */
  items: z.record(z.string(), z.object({ hash: hashSchema, value: z.unknown() })),
});
export type Manifest = z.output<typeof manifestSchema>;

export interface Freeze {
  /** The workspace whose ledger has it: the real one, or a rehearsal's own. */
  lane: WorkspacePaths;
  manifest: Manifest;
  hash: string;
}

const freezesFolder = (lane: WorkspacePaths): string => join(lane.holdout, "freezes");
const rehearsalsFolder = (workspace: WorkspacePaths): string => join(workspace.evidence, "rehearsals");

/** The hash is in the file's name, so that two branches' freezes of one name merge. */
export const manifestFile = (lane: WorkspacePaths, name: string, hash: string): string =>
  join(freezesFolder(lane), `${name}.${shortHash(hash)}.json`);

/** A rehearsal gets a ledger and a seal of its own, so it takes the real path and leaves `holdout/` alone. */
export function rehearsalLane(workspace: WorkspacePaths, name: string): WorkspacePaths {
  const evidence = join(rehearsalsFolder(workspace), name);
  return { ...workspace, evidence, holdout: join(evidence, "holdout") };
}

/** The manifests on disk, whether or not the ledger has them. */
export function manifestsIn(lane: WorkspacePaths): { name: string; path: string }[] {
  return namesIn(freezesFolder(lane)).flatMap((file) => {
    const name = /^(.+)\.[0-9a-f]{12}\.json$/.exec(file)?.[1];
    return name ? { name, path: join(freezesFolder(lane), file) } : [];
  });
}

export const freezeNames = (lane: WorkspacePaths): string[] => manifestsIn(lane).map(({ name }) => name);

export function rehearsalNames(workspace: WorkspacePaths): string[] {
  return namesIn(rehearsalsFolder(workspace)).filter((name) =>
    freezeNames(rehearsalLane(workspace, name)).includes(name),
  );
}

/** A real freeze hides a rehearsal of the same name. */
export function laneOf(workspace: WorkspacePaths, name: string): WorkspacePaths {
  const rehearsed = !freezeNames(workspace).includes(name) && rehearsalNames(workspace).includes(name);
  return rehearsed ? rehearsalLane(workspace, name) : workspace;
}

/**
 * Refuses a name that is unknown, and a manifest that is not the one that the ledger recorded. Where a merge has
 * brought two freezes of one name together, it reads the one that was begun here, or else the newer.
 */
export function readFreeze(workspace: WorkspacePaths, name: string): Freeze {
  const lane = laneOf(workspace, checkName(name, "a freeze"));
  const ledger = readLedger(lane);
  const namesakes = ledger.ofType("freeze").filter(({ freeze }) => freeze === name);
  const begunHere = ledger.ofType("assessment").filter(({ store }) => SealedStore.exists(lane, store));
  const event =
    namesakes.findLast(({ manifest }) => begunHere.some((attempt) => attempt.manifest === manifest)) ??
    namesakes.at(-1);
  if (!event) {
    const hint = didYouMean(name, [...freezeNames(lane), ...rehearsalNames(lane)]);
    throw new Refusal("not-found", {
      message: `There is no freeze named "${name}".`,
      fix: `${hint}\`tauloop holdout status\` lists the freezes, and \`tauloop freeze\` makes one.`,
    });
  }
  const problems = manifestProblems(lane, event);
  if (problems.length > 0) throw new Refusal("damaged", problems);
  const value = readCommitted(manifestFile(lane, name, event.manifest));
  return { lane, manifest: manifestSchema.parse(upgradeManifest(value)), hash: event.manifest };
}

export function manifestProblems(lane: WorkspacePaths, { freeze, manifest }: EventOf<"freeze">): Problem[] {
  const path = manifestFile(lane, freeze, manifest);
  const [file, value] = [relative(lane.root, path), readCommitted(path)];
  checkFormat(value, file, MANIFEST_FORMAT);
  if (hashJson(value) === manifest) return [];

  const items = Object.entries(manifestSchema.pick({ items: true }).safeParse(value).data?.items ?? {});
  const edited = items.filter(([, item]) => hashJson(item.value) !== item.hash).map(([item]) => item);
  const what = existsSync(path) ? "was edited after the freeze" : "is missing";
  return [
    {
      file,
      message: `The manifest ${what}${edited.length > 0 ? `: ${edited.join(", ")}` : ""}.`,
      fix: "Restore it from git, or freeze again under another name.",
    },
  ];
}

/** The newest events that each manifest saw. */
export function notedHeads(workspace: WorkspacePaths): Pick<Manifest, "name" | "ledgerHeads">[] {
  const schema = manifestSchema.pick({ name: true, ledgerHeads: true });
  return manifestsIn(workspace).flatMap(({ path }) => schema.safeParse(readCommitted(path)).data ?? []);
}
