import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,apps,bench}/**/*.test.{ts,tsx}"],
    // Tests start real workers, servers and browsers. These limits catch hangs; speed is the benchmark's job.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    maxWorkers: "100%",
  },
});
