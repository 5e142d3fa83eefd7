import { defineConfig } from "vite";

export default defineConfig({
  root: "src/client",
  logLevel: "warn",
  oxc: { jsx: { importSource: "preact" } },
  build: {
    outDir: "../../dist",
    emptyOutDir: true,
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // The client takes a few pure helpers from packages that also hold Node code, which must be shaken out whole.
      external: [/^node:/, "@tauloop/store", "@tauloop/tau2"],
      treeshake: { moduleSideEffects: (id) => id.includes("/src/client/") },
    },
  },
});
