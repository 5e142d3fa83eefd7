import { posix } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import type { Experiment, LeftOut } from "./experiments.ts";
import { PAGES_FOLDER } from "./output.ts";
import type { Explanations } from "./summary/detail-blocks.ts";
import { isRemote, pathOf, readImage } from "./summary/images.ts";
import { referencesIn, wholeOf } from "./summary/prose.ts";

type Named = Pick<Experiment, "name">;
export const pageOf = ({ name }: Named): string => `${PAGES_FOLDER}/${name}.html`;
export const downloadOf = ({ name }: Named): string => `${PAGES_FOLDER}/${name}.json`;

/** What a page needs to know of the others. */
export interface Site {
  title: string;
  explanations: Explanations;
  /** Where a link of an experiment's prose leads, from a page whose relative path to the top folder is `top`. */
  link(from: Experiment, target: string, top: string): string | undefined;
}

function whyNotShown({ folder, images }: Experiment, target: string): string | undefined {
  if (images.some((image) => image.target === target)) return undefined;
  const image = readImage(folder, target);
  return typeof image === "string"
    ? image
    : "No approval covers this image. Have the summary approved with it.";
}

/** Resolves links against the files that the site will hold. */
export class Links {
  /** The ids in each file. */
  readonly #files: Map<string, string[]>;

  /** `isUsers` says whether the output folder holds a file of the user's own at a path. */
  constructor(
    files: ReadonlyMap<string, string>,
    private readonly leftOut: readonly LeftOut[],
    private readonly isUsers: (path: string) => boolean,
  ) {
    const idsIn = (html: string): string[] => [...html.matchAll(/ id="([^"]+)"/g)].map(([, id = ""]) => id);
    this.#files = new Map([...files].map(([path, content]) => [path, idsIn(content)]));
  }

  readonly link: Site["link"] = (from, target, top) => {
    if (isRemote(target)) return target;
    const found = this.#resolve(from, target);
    if ("reason" in found) return undefined;
    const here = top !== "" && found.path === pageOf(from) && found.fragment;
    return here || `${top}${encodeURI(found.path)}${found.fragment}`;
  };

  /** The links that are shown as plain text, and the images that are shown as their description. */
  broken(experiment: Experiment) {
    const { name, file, prose } = experiment;
    return referencesIn(wholeOf(prose)).flatMap(({ kind, line, target }) => {
      const reason = kind === "image" ? whyNotShown(experiment, target) : this.#whyDead(experiment, target);
      return reason ? [{ name, file, line, link: unescapeUrl(target).slice(0, 200), reason }] : [];
    });
  }

  #whyDead(from: Experiment, target: string): string | undefined {
    if (isRemote(target)) return undefined;
    const found = this.#resolve(from, target);
    return "reason" in found ? found.reason : undefined;
  }

  /** An author writes a link as it works in the repository, from `summary.md`, or as it works from the page. */
  #resolve(from: Experiment, target: string): { path: string; fragment: string } | { reason: string } {
    const typed = pathOf(target);
    const places = [`${PAGES_FOLDER}/${from.name}`, PAGES_FOLDER, "."].map((base) => posix.join(base, typed));
    const pages = places.map((place) =>
      place.replace(/^(experiments\/[^/]+?)(\.html|\/|\/summary\.md)?$/, "$1.html"),
    );
    const path =
      pages.find((page) => this.#files.has(page)) ??
      places.find((place) => this.#files.has(place) || this.isUsers(place));
    if (path === undefined) {
      const gone = this.leftOut.find((one) => pages.includes(pageOf(one)));
      return {
        reason: gone
          ? `${gone.name} is not published. ${gone.reason}`
          : "The site holds no such page or file.",
      };
    }
    const wanted = unescapeUrl(/#(.*)/.exec(target)?.[1] ?? "");
    const ids = this.#files.get(path) ?? [wanted];
    const id =
      ids.find((one) => one === wanted) ??
      ids.find((one) => one.replace(/^[\d-]+/, "") === wanted.toLowerCase());
    if (wanted === "") return { path, fragment: "" };
    return id ? { path, fragment: `#${id}` } : { reason: `${path} has no heading for #${wanted}.` };
  }
}
