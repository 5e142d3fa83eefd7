import { expect, it } from "vitest";
import { ARM, compared, results } from "../../results.test-support.ts";
import { Summaries } from "../site.test-support.ts";
import { namesOf } from "../summary/named-figures.ts";

const built = async (data, prose?) => {
  const site = new Summaries().publish("one", data, prose);
  await site.build();
  return site;
};
const partial = (tasksUsed) => ({
  ...ARM,
  tasks: { ...ARM.tasks, count: 40 },
  coverage: { ...ARM.coverage, planned: 80, pending: 72 },
  passHatK: [{ ...ARM.passHatK[0], bounds: [0.06, 0.96], tasksUsed }],
});

it("puts the generated verdict above prose that gives its own", async () => {
  const site = await built(compared(), "# One\n\n## Verdict\n\nA clear win.\n\n## Question\n\nWhy?");
  expect(site.words("one")).toMatch(/Verdict\nThe result is inconclusive\..*Verdict\nA clear win/s);
  expect(site.words("one")).toContain("Wrong writeA write differs from the expected one.");
});

it("sets a named figure apart from a typed one, and leads to what it rests on", async () => {
  const site = await built(
    compared({ forced: true }),
    "# Up {{difference}}\n\n## Question\n\n{{ Baseline.pass^1 }} or 62.5%?",
  );
  const [, id] = /<a class="named" href="#([^"]+)"[^>]*>62\.5%<\/a> or 62\.5%\?/.exec(site.html("one"));
  expect(site.html("one").split(`id="${id}"`)[1]).toMatch(
    /^.*30\.0% to 90\.0%; 4 tasks, 8 of 8 episodes graded; judge variant/,
  );
  expect(site.words("one")).toContain("Up 0.0 forced");
  expect(site.words("index")).toContain("Up 0.0 (forced)");
});

it("has a name for every percentage and difference on the page", async () => {
  const development = { tasks: 2, estimate: 0.11, gap: 0.515, interval: [0.21, 0.83] };
  const arms = [partial(7), { ...partial(7), name: "tuned", development }].map((arm) => ({
    ...arm,
    doNothingFloor: 0.07,
  }));
  const data = compared({ bounds: [-0.77, 0.88], detectableGain: 0.33 }, { arms });
  const shown = (await built(data)).html("one").replace(/<svg.*?<\/svg>|<[^>]*>/gs, " ");
  const named = [...namesOf(data).values()].flatMap(({ value }) => value.split(" to "));
  expect(shown.match(/[\d.]+%|(?<= )[-+]\d+\.\d/g).filter((figure) => !named.includes(figure))).toEqual([]);
  expect(namesOf(data).get("verdict").value).toBe("inconclusive");
});

it.each([
  ["a forced verdict", compared({ forced: true, verdict: "higher" }), /Higher on these tasks.*forced/],
  [
    "one whose sentence alone says so",
    compared({ sentence: "This verdict was forced: …" }),
    /paired.*forced/,
  ],
  [
    "an unfinished run",
    results({ arms: [partial(7)] }),
    /bounds 6.0% to 96.0% 7 of 40 tasks, 8 of 80 episodes graded/,
  ],
  [
    "one that does not say what it rests on",
    results({ arms: [partial(undefined)] }),
    /40 tasks planned, 8 of 80/,
  ],
  ["runs on different tasks", compared({ tasksUsed: 3 }), /3 tasks paired/],
])("keeps on the home card the labels and counts of %s", async (_, data, words) => {
  expect((await built(data)).words("index")).toMatch(words);
});

it("says that the p of one pair allows for the other candidates of its stopping rule", async () => {
  const words = (await built(compared({ p: 0.08, unadjustedP: 0.04 }))).words("one");
  expect(words).toContain("p = 0.040, and p = 0.080 after the adjustment for its experiment");
});

it("says when the tiles do not subtract, and gives p before and after Holm", async () => {
  const data = compared({ tasksUsed: 3, p: 0.08, unadjustedP: 0.04 });
  data.arms.push({ ...ARM, name: "third" });
  data.contrasts.push({ ...data.contrasts[0], candidate: "third" });
  const words = (await built(data)).words("one");
  expect(words).toContain("p = 0.040, and p = 0.080 after Holm&#39;s adjustment for 2 candidates");
  expect(words).toContain("Each score covers all of its run");
  expect((await built(compared())).words("one")).not.toContain("may not equal one score minus");
});

it("gives the judge's check beside its variant label, or says that there is none", async () => {
  const checked = { ...ARM, name: "tuned", judge: { ...ARM.judge, check: "Judge check: made up." } };
  const words = (await built(compared({}, { arms: [ARM, checked] }))).words("one");
  expect(words).toContain("at temperature 0). No judge check was made.");
  expect(words).toContain("at temperature 0). Judge check: made up.");
});

it("says that the detectable gain rests on an assumed baseline, and not on the measured one", async () => {
  const words = (await built(compared({ detectableGain: 0.2 }))).words("one");
  expect(words).toContain("about 20 points (80% power, from an assumed baseline of 75%)");
});

it("names the arms beside the verdict, and says that equal scores do not show equality", async () => {
  const words = (await built(compared())).words("one").replaceAll("&quot;", '"');
  expect(words).toContain('The baseline is "baseline", and the candidate is "tuned".');
  expect(words).toContain("This does not mean that they are equal. This design is too small");
  expect((await built(compared({ verdict: "higher", p: 0.01 }))).words("one")).not.toContain(
    "that they are equal",
  );
});
