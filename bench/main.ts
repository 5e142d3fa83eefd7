// Usage: pnpm bench [NAME...]. The method and the current figures are in docs/reference/performance.md.
import { cpus } from "node:os";
import { Scratch, startEndpoint } from "@tauloop/testkit";
import { BENCHMARKS } from "./benchmarks.ts";
import { catalogue, environment } from "./tau2-runner.ts";

const asked = process.argv.slice(2);
const chosen = Object.entries(BENCHMARKS).filter(([name]) => asked.length === 0 || asked.includes(name));
if (chosen.length < asked.length) {
  console.error(`Choose among: ${Object.keys(BENCHMARKS).join(", ")}`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, tau2: ${environment.source}`,
);
for (const [name, benchmark] of chosen) {
  const [scratch, endpoint] = [new Scratch(), await startEndpoint(catalogue)];
  try {
    await scratch.json("init", "--no-holdout");
    console.log(`\n${name}`);
    for (const line of await benchmark(scratch, endpoint)) console.log(`  ${line}`);
  } finally {
    await endpoint.close();
    scratch.remove();
  }
}
