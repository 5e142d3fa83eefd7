import { defineConfig } from "tsdown";

export default defineConfig({
  entry: { tauloop: "src/main.ts" },
  // Source files find their assets at `../NAME/`. From `dist/bin`, that is `dist/NAME`.
  outDir: "dist/bin",
  clean: ["dist"],
  platform: "node",
  target: "node20",
  fixedExtension: false,
  logLevel: "warn",
  failOnWarn: true,
  deps: { alwaysBundle: [/./], neverBundle: ["better-sqlite3"], onlyBundle: false },
  copy: [
    { from: "../../packages/tau2/python/tauloop_worker/*.py", to: "dist/python/tauloop_worker" },
    { from: "../../packages/tau2/python/requirements/*.txt", to: "dist/python/requirements" },
    { from: "../../packages/agent/src/scaffold.d.ts", to: "dist/types" },
    { from: "../review/dist", to: "dist", rename: "web" },
    { from: ["../../configs", "../../candidates"], to: "dist/templates" },
    { from: "../../experiments/001-retail-baseline", to: "dist/templates/experiments" },
  ],
});
