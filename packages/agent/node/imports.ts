/** Keeps out code that a candidate's hash does not cover. */
import fs from "node:fs";
import Module from "node:module";
import { fileURLToPath } from "node:url";

type Load = (url: string, context: object, next: (url: string, context: object) => object) => object;

/** `module.register` is not used, since its thread would double the cost of starting an episode. */
export function keepOutUncovered(places: string[]): void {
  const check = (file: string): void => {
    if (places.some((place) => file.startsWith(`${place}/`))) return;
    throw new Error(
      `${file} is not among the candidate's files or packages, so the candidate's hash does not cover it.`,
    );
  };
  const { registerHooks } = Module as { registerHooks?(hooks: { load: Load }): void };
  if (registerHooks) {
    registerHooks({
      load(url, context, next) {
        if (url.startsWith("file:")) check(fileURLToPath(url));
        return next(url, context);
      },
    });
    return;
  }
  // Before Node 22.15, `import` reads each module with this function, and `require` calls `load`.
  const { readFile } = fs.promises;
  fs.promises.readFile = (async (path: URL, options: never) => {
    if (path instanceof URL && /\.[cm]?js$/.test(path.pathname)) check(fileURLToPath(path));
    return readFile(path, options);
  }) as typeof readFile;
  const loader = Module.prototype as Module & { load(file: string): void };
  const { load } = loader;
  loader.load = function (file) {
    check(file);
    load.call(this, file);
  };
}
