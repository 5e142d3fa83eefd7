import { join } from "node:path";
import { REPOSITORY, TAULOOP_BIN } from "@tauloop/testkit";
import { type Benchmark, fixed, type Measured, measure, measureTauloop, median } from "./measure.ts";

const DESIGNS = { 12: { tasks: { ids: [2, 6, 16] }, trials: 4 }, 456: { trials: 4 } };
const REPEATS = 11;

/** A report through the command, and through a new Python process that starts its own tauloop. The two take turns. */
export const pythonPackage: Benchmark = async (scratch, endpoint) => {
  const env = { ...process.env, TAULOOP_BIN, PYTHONPATH: join(REPOSITORY, "clients/python/src") };
  // `python3` may be a version manager's script, which is slower to start than Python is.
  const python = process.env.TAULOOP_EXAMPLES_PYTHON ?? join(REPOSITORY, ".venv/bin/python");
  const lines: string[] = [];
  for (const [episodes, design] of Object.entries(DESIGNS)) {
    const run = `of-${episodes}`;
    await scratch.json("run", scratch.write("config.json", endpoint.config(design)), "--id", run, "--yes");
    const reporting = (times: number) => {
      const program = `import tauloop
with tauloop.open_workspace() as workspace:
    for _ in range(${times}): workspace.report("${run}")`;
      return measure(scratch, [python, "-c", program], env);
    };
    const [command, cold]: [Measured[], Measured[]] = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      command.push(await measureTauloop(scratch, "report", run, "--json"));
      cold.push(await reporting(1));
    }
    const [ours, theirs] = [cold, command].map((all) => median(all.map(({ cpuSeconds }) => cpuSeconds)));
    const warm = ((await reporting(51)).cpuSeconds - Number(ours)) / 50;
    const beside = (seconds = 0) => `${fixed(seconds, 3)} s (${fixed(seconds / Number(theirs), 2)}×)`;
    lines.push(
      `CPU for a report on ${episodes} episodes: the command ${fixed(Number(theirs), 3)} s, Python from a cold start ${beside(ours)}, each further one ${beside(warm)}`,
    );
  }
  return lines;
};
