import { chmodSync, constants, copyFileSync, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join, relative } from "node:path";
import { isFolder, Refusal, sha256 } from "@tauloop/core";
import type { Candidate } from "../candidate.ts";
import { INSTALLED, installedIn } from "../project/installed.ts";
import { isProject, type Runtime } from "../project/project.ts";
import type { Hosting } from "../seam.ts";
import { type Leaf, plant, restore, type Tree } from "./tree.ts";

/** One episode's private folders, as its process is told of them. */
export interface View {
  /** Holds the candidate's files as `agent`, and the folders `home` and `tmp`. */
  root: string;
  cwd: string;
  env: Record<string, string>;
  /** The candidate's real folder. */
  home: string;
  /** A path under one of these folders leads to the same path under its value. The longest match decides. */
  aliases: Record<string, string>;
  /** By private folder: the real one that keeps its logs. */
  logs: Record<string, string>;
  /** Whether a write outside `root` reaches the real file. If not, it goes to a private copy. */
  keepsWrites: boolean;
  /** Holds every view of this agent. */
  scratch: string;
}

/** A larger file is linked into each view, read-only, and copied only when the episode opens it for writing. */
const MAX_COPIED_BYTES = 32 * 2 ** 20;

/** Where in the temporary folder tiktoken keeps its downloads. */
const TIKTOKEN_CACHE = "data-gym-cache";

const XDG = {
  XDG_CACHE_HOME: ".cache",
  XDG_CONFIG_HOME: ".config",
  XDG_DATA_HOME: ".local/share",
  XDG_STATE_HOME: ".local/state",
};

/** Lends each episode a view that holds the hashed candidate and nothing else. A view is restored and lent again. */
export class Views {
  readonly #tree: Tree = new Map([["tmp", new Map()]]);
  readonly #stamps = new Map<string, number>();
  readonly #free: string[] = [];
  /** By path in a view: the real folder that it stands for. The innermost come first. */
  readonly #standsFor: [string, string][];
  readonly #home: string;
  /** What lies in the candidate's folder and is no part of it, such as a virtual environment. */
  readonly #unhashed: string[];
  /** A scaffold that 0.2.0 stored without its folder still finds its files from where tauloop runs. */
  readonly #lacksFolder: boolean;
  #made = 0;

  constructor(
    private readonly scratch: string,
    private readonly candidate: Candidate,
    runtime: Runtime,
    private readonly hosting: Hosting,
  ) {
    const { env } = hosting;
    const { home = "" } = candidate;
    this.#home = isFolder(home) ? realpathSync(home) : home;
    this.#lacksFolder = !(INSTALLED in candidate.files) && isProject(candidate.files);
    const project = this.#project(runtime);
    this.#tree.set("agent", project);
    const others = namesIn(home).filter((name) => !project.has(name) || name === "node_modules");
    this.#unhashed = [
      ...others.map((name) => join(this.#home, name)),
      ...runtime.places.filter((place) => place.startsWith(`${this.#home}/`)),
    ];

    // What is in the real home folder stays within reach through links, such as downloaded models. What is new is private.
    const user = env.HOME || homedir();
    this.#standsFor = [
      ...Object.entries(XDG).map(([name, path]): [string, string] => [
        `home/${path}`,
        env[name] || join(user, path),
      ]),
      ["home/.local", join(user, ".local")],
      ["home", user],
    ];
    for (const [path, real] of this.#standsFor) {
      plant(this.#tree, path, new Map());
      for (const name of namesIn(real)) plant(this.#tree, `${path}/${name}`, { linkTo: join(real, name) });
    }
    const temporary = env.TMPDIR || tmpdir();
    this.#standsFor.push(["tmp", temporary]);
    const encodings = join(temporary, TIKTOKEN_CACHE);
    if (isFolder(encodings)) plant(this.#tree, `tmp/${TIKTOKEN_CACHE}`, { linkTo: encodings });
  }

  lend(): View {
    const { scratch, candidate, hosting } = this;
    const root = this.#restored();
    const own = join(root, "agent");
    const at = (path: string): string => join(root, path);
    // The path by which a command in the workspace names the candidate's folder.
    const typed = relative(process.cwd(), this.#home);
    const isFree = typed && !typed.startsWith("..") && !existsSync(join(own, typed));
    return {
      root,
      scratch,
      home: this.#home,
      cwd: this.#lacksFolder ? process.cwd() : own,
      env: {
        ...Object.fromEntries(Object.entries(XDG).map(([name, path]) => [name, at(`home/${path}`)])),
        HOME: at("home"),
        PWD: own,
        TMPDIR: at("tmp"),
        TMP: at("tmp"),
        TEMP: at("tmp"),
      },
      aliases:
        this.#home && INSTALLED in candidate.files
          ? {
              ...Object.fromEntries(this.#unhashed.map((path) => [path, path])),
              ...(isFree && { [join(own, typed)]: own }),
              [this.#home]: own,
            }
          : {},
      logs: Object.fromEntries(hosting.quiet ? [] : this.#standsFor.map(([path, real]) => [at(path), real])),
      keepsWrites: !hosting.quiet,
    };
  }

  /** Call it once the episode's processes are dead. What they wrote is removed at once. */
  takeBack({ root }: View): void {
    try {
      restore(root, this.#tree, this.#stamps);
      this.#free.push(root);
    } catch {
      // The episode left something that cannot be removed as it is. The view is never lent again.
    }
  }

  #restored(): string {
    const free = this.#free.pop();
    const root = free ?? join(this.scratch, String(this.#made++));
    if (!free) restore(root, this.#tree, this.#stamps);
    return root;
  }

  /** From the hashed text and a snapshot of other files, so that an edit to the folder cannot reach a run under way. */
  #project(runtime: Runtime): Tree {
    const { files } = this.candidate;
    const tree: Tree = new Map();
    const add = (path: string, entry: Leaf): void => {
      // The files of a run that was handed over are another person's text.
      if (path.split("/").some((name) => /^\.{0,2}$/.test(name)))
        throw new Refusal("invalid-candidate", {
          file: path,
          message: "This path is outside the candidate's folder.",
        });
      plant(tree, path, entry);
    };
    const { code = {}, direct = {} } = runtime.kind === "node" ? runtime : {};
    for (const [path, text] of Object.entries({ ...files, ...code })) add(path, { text: Buffer.from(text) });
    for (const path of Object.keys(installedIn(files)?.files ?? {})) {
      const [original, snapshot] = [join(this.#home, path), join(this.scratch, sha256(path))];
      const large = statSync(original).size > MAX_COPIED_BYTES;
      add(path, large ? { linkTo: snapshot } : { copyOf: snapshot });
      copyFileSync(original, snapshot, constants.COPYFILE_FICLONE);
      if (large) chmodSync(snapshot, statSync(snapshot).mode & 0o555);
    }
    for (const [name, place] of Object.entries(direct)) add(`node_modules/${name}`, { linkTo: place });
    return tree;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It is absent, or another user's.
    return [];
  }
}
