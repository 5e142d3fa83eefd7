import type { Problem, WorkspacePaths } from "@tauloop/core";
import type { Catalogue } from "@tauloop/domains";
import { readLanes } from "@tauloop/ledger";
import type { Store } from "@tauloop/store";
import type { Summary } from "../site/summary/files.ts";
import type { Image } from "../site/summary/images.ts";
import { ADDRESS_SHAPES, findSecrets, KEY_SHAPES, type Secret } from "../site/summary/private-text.ts";
import { type Concern, concern } from "./concerns.ts";
import { localSecrets, reservedIdentifiers } from "./known-secrets.ts";
import { quotedReservedTasks, quotedTrajectories } from "./quotations.ts";

export interface LeakContext {
  workspace: WorkspacePaths;
  store: Store;
  /** Of each domain that has reserved tasks. */
  catalogues: Catalogue[];
  env: NodeJS.ProcessEnv;
}

/** An SVG's drawing is long, and holds no words. */
const DRAWING = /\b(?:d|points)="[^"]*"|base64,[^"]*/g;

/**
 * What must stay private, in everything that is committed or published with a summary, its comments included.
 * `problems` are certain or too grave to leave to anyone; `concerns` only look like a leak.
 */
export function leaksIn(
  summary: Summary,
  images: readonly Image[],
  { workspace, store, catalogues, env }: LeakContext,
): { problems: Problem[]; concerns: Concern[]; secrets: Secret[] } {
  const lanes = readLanes(workspace);
  const known = [
    ...localSecrets(workspace, store, env),
    ...catalogues.map((catalogue) => reservedIdentifiers(catalogue, workspace, lanes)),
  ];
  const secrets = [...known, KEY_SHAPES];
  // The texts are searched as one, since a search for quotations reads every trajectory.
  const lines = textsOf(summary, images).flatMap(({ file, text }) =>
    text.split("\n").map((words, index) => ({ file, line: index + 1, words })),
  );
  const all = lines.map(({ words }) => words).join("\n");
  const lineOf = ({ line = 1 }: Problem) => lines[line - 1];
  const placed = (problem: Problem): Problem => ({
    ...problem,
    file: lineOf(problem)?.file,
    line: lineOf(problem)?.line,
  });

  const certain = new Map<number | undefined, Problem>();
  for (const problem of [
    ...findSecrets(all, "", secrets),
    ...catalogues.flatMap((catalogue) => quotedReservedTasks(all, catalogue, lanes)),
  ])
    if (!certain.has(problem.line)) certain.set(problem.line, placed(problem));
  // One problem a line is enough to find it.
  const raise = (kind: Concern["kind"], found: Problem[]): Concern[] =>
    found
      .filter(({ line }) => !certain.has(line))
      .map((one) => concern(kind, lineOf(one)?.words ?? "", placed(one)));

  const { data, dataDocument } = summary;
  const inData = findSecrets(JSON.stringify({ ...data, shared: undefined }, null, 2), dataDocument.file, [
    ...secrets,
    ...ADDRESS_SHAPES,
  ]);
  const inMetadata = images.flatMap((image) =>
    isSvg(image)
      ? []
      : findSecrets(image.bytes.toString("latin1"), `${folderOf(summary)}${image.path}`, known).slice(0, 1),
  );
  return {
    secrets,
    problems: [
      ...certain.values(),
      ...inData.map((problem) => ({
        ...problem,
        fix: "This text comes from a name or setting of the run or config. Change that name or setting, and draft the summary again.",
      })),
      ...inMetadata.map(({ file, message }) => ({
        file,
        message,
        fix: "Save the image again without its metadata.",
      })),
    ],
    concerns: [
      ...raise("address", findSecrets(all, "", ADDRESS_SHAPES)),
      ...raise("quotation", quotedTrajectories(all, store)),
    ],
  };
}

const isSvg = ({ type }: Image): boolean => type === "image/svg+xml";
const folderOf = ({ proseFile }: Summary): string => proseFile.replace(/[^\\/]+$/, "");

function textsOf(summary: Summary, images: readonly Image[]): { file: string; text: string }[] {
  const { proseFile, markdown, data } = summary;
  const arms = (data.status === "reported" && data.shared) || [];
  return [
    { file: proseFile, text: markdown },
    ...images.filter(isSvg).map(({ path, bytes }) => ({
      file: `${folderOf(summary)}${path}`,
      text: bytes.toString().replace(DRAWING, (drawing) => drawing.replace(/[^\n]/g, "")),
    })),
    ...arms.flatMap(({ name, candidate }) =>
      Object.entries(candidate?.files ?? {}).map(([path, text]) => ({
        file: `${path} of ${name}'s candidate`,
        text,
      })),
    ),
  ];
}
