import { createRequire, isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { errorMessage, type Problem, Refusal } from "@tauloop/core";
// Its default build is WebAssembly, which reserves 10 GB of address space and so fails under `ulimit -v`.
import { parse } from "es-module-lexer/js";
import type * as Sucrase from "sucrase";
import { SCAFFOLD } from "../manifest.ts";

/** All that `scaffold.ts` reaches by importing. */
export interface Modules {
  /** By `runnablePath`: each own module as JavaScript, with its imports of own files written in full. */
  code: Record<string, string>;
  /** The npm packages that they import. */
  packages: string[];
}

/** Node runs neither TypeScript nor a bare import of JSON, so each gets a hidden JavaScript file beside it. */
export const runnablePath = (path: string): string => path.replace(/[^/]*\.(m?ts|json)$/, ".$&.mjs");

export function withoutTypes(source: string, format: "module" | "commonjs" = "module"): string {
  // Few candidates have a scaffold, and the rest should not wait for a compiler to load.
  const { transform } = createRequire(import.meta.url)("sucrase") as typeof Sucrase;
  const transforms: Sucrase.Transform[] = format === "module" ? ["typescript"] : ["typescript", "imports"];
  return transform(source, { transforms, disableESTransforms: true, preserveDynamicImport: true }).code;
}

const needsNoFile = (specifier: string): boolean => isBuiltin(specifier) || specifier.startsWith("data:");

/** `new URL("prompt.txt", import.meta.url)` and its like. */
const OWN_FOLDER = /^import\.meta\.(url\s*,?\s*\)|dirname|filename)/;

/** The modules of Node through which a scaffold can read a file, by whatever path. */
const READS_FILES = /["'`](node:)?(fs|fs\/promises|child_process|sqlite|worker_threads)["'`]/;

export const mayReadFiles = (source: string): boolean => READS_FILES.test(source);

/** Whether a scaffold is more than its one file. One that does not parse is refused when it is loaded. */
export function reachesOtherFiles(source: string): boolean {
  try {
    const code = withoutTypes(source);
    return parse(code)[0].some(({ n, s: start, d }) =>
      d === IMPORT_META ? OWN_FOLDER.test(code.slice(start)) : n !== undefined && !needsNoFile(n),
    );
  } catch {
    return false;
  }
}

/** Refuses every import that the candidate's hash would not cover, naming files as being in `folder`. */
export function modulesOf(files: Record<string, string>, folder: string): Modules {
  const code: Modules["code"] = {};
  const packages = new Set<string>();
  const problems: Problem[] = [];
  const reached = new Set([SCAFFOLD]);
  for (const path of reached) {
    const file = join(folder, path);
    const { source, imports } = read(files[path] ?? "", file);
    let runnable = source;
    // From the end, so that rewriting one leaves the places of the others.
    for (const { n: specifier, s: start, e: end, d: dynamic, a: attributes } of imports.toReversed()) {
      const refuse = (message: string, fix: string): void =>
        void problems.push({ file, line: source.slice(0, start).split("\n").length, message, fix });
      if (specifier === undefined) {
        refuse("The candidate's hash cannot cover a computed import.", "Use a string literal.");
      } else if (needsNoFile(specifier)) continue;
      else if (!/^[./]|:/.test(specifier)) packages.add(/^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? "");
      else {
        const target = ownFile(files, path, specifier);
        if (target === undefined) {
          refuse(
            `${specifier} is not among the candidate's files, so the candidate's hash would not cover this import.`,
            "Put the file in the candidate's folder and import it by a relative path, or install it as a package.",
          );
          continue;
        }
        if (/\.(m?[jt]s)$/.test(target)) reached.add(target);
        const asItIs = target.endsWith(".json") && attributes >= 0;
        if (target.endsWith(".json") && !asItIs)
          code[runnablePath(target)] = `export default JSON.parse(${JSON.stringify(files[target])});`;
        const written = `./${posix.relative(posix.dirname(path), asItIs ? target : runnablePath(target))}`;
        const text = dynamic >= 0 ? JSON.stringify(written) : written;
        runnable = runnable.slice(0, start) + text + runnable.slice(end);
      }
    }
    code[runnablePath(path)] = runnable;
  }
  if (problems.length > 0) throw new Refusal("invalid-candidate", problems);
  return { code, packages: [...packages].sort() };
}

const IMPORT_META = -2;

function importsIn(source: string) {
  return parse(source)[0].filter(({ d }) => d !== IMPORT_META);
}

function read(text: string, file: string) {
  try {
    const source = file.endsWith("ts") ? withoutTypes(text) : text;
    return { source, imports: importsIn(source) };
  } catch (cause) {
    const message = `The agent's code does not load: ${errorMessage(cause)}`;
    throw new Refusal("invalid-candidate", { file, message }, { cause });
  }
}

/** Finds a file as TypeScript would: `./a`, `./a.js` and `./a.ts` may all be `a.ts`. */
function ownFile(files: Record<string, string>, importer: string, specifier: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const path = posix.join(posix.dirname(importer), specifier);
  const endings = [".ts", ".js", "/index.ts", "/index.js"].map((ending) => posix.normalize(path + ending));
  return [path, path.replace(/js$/, "ts"), ...endings].find((found) => Object.hasOwn(files, found));
}
