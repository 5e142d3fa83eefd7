import { defineConfig } from "tsdown";

/** The entry points `tauloop` and `tauloop/holdout`, which share their chunks with the command. */
export const LIBRARY = {
  index: "../../packages/api/src/index.ts",
  holdout: "../../packages/api/src/holdout/index.ts",
};

export default defineConfig({
  entry: { tauloop: "src/main.ts", ...LIBRARY },
  // Source files find their assets at `../NAME/`. From `dist/bin`, that is `dist/NAME`.
  outDir: "dist/bin",
  clean: ["dist"],
  dts: false,
  // Every command parses the bundle, and most of its bytes are comments and indentation. Functions keep their names, for stacks.
  minify: { compress: false, mangle: { keepNames: true }, codegen: { removeWhitespace: true } },
  platform: "node",
  target: "node20",
  fixedExtension: false,
  logLevel: "warn",
  failOnWarn: true,
  deps: { alwaysBundle: [/./], neverBundle: ["better-sqlite3"], onlyBundle: false },
  // Its main file requires its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // Bundling breaks the strict form of es-module-lexer's asm.js, and Node would warn. It is plain JavaScript too.
  plugins: [
    {
      name: "no-asm",
      transform: (code, id) => (id.endsWith("lexer.asm.js") ? code.replace('"use asm"', "") : null),
    },
  ],
  copy: [
    { from: "../../packages/tau2/python/tauloop_worker/*.py", to: "dist/python/tauloop_worker" },
    { from: "../../packages/tau2/python/requirements/*.txt", to: "dist/python/requirements" },
    { from: "../../clients/python/src/tauloop_agent/*.py", to: "dist/python/tauloop_agent" },
    { from: "../../clients/python/src/tauloop_env/__init__.py", to: "dist/python", rename: "tauloop_env.py" },
    { from: "../../packages/agent/node/*.ts", to: "dist/node" },
    { from: "../../packages/agent/src/scaffold.d.ts", to: "dist/types" },
    { from: "../review/dist", to: "dist", rename: "web" },
    { from: ["../../configs", "../../candidates"], to: "dist/templates" },
    {
      from: ["../../examples/tool-library", "../../examples/assistant-rules.md"],
      to: "dist/templates/examples",
    },
    { from: "../../experiments/001-retail-baseline", to: "dist/templates/experiments" },
  ],
});
