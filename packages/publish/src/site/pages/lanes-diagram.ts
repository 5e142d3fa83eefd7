type Step = [name: string, detail: string];

const DEVELOPMENT: Step[] = [
  ["Run", "tau2's own episodes, each stored before grading"],
  ["Grade", "tau2's own evaluator, on the stored copy"],
  ["Diagnose", "Automatic findings, and people's annotations"],
  ["Optimise", "A candidate: prompt, skills or scaffold"],
];
const HELD_OUT: Step[] = [
  ["Freeze", "Models, prompts, judge and seeds, by hash"],
  ["Untouched tasks", "Customers that development never used"],
  ["Fixed evaluator", "Baseline and candidate, graded alike"],
  ["Assessment", "Run once, showing only totals and a verdict"],
];

const steps = (list: Step[]): string =>
  `<ol class="steps">${list.map(([name, detail]) => `<li><b>${name}</b><span>${detail}</span></li>`).join("")}</ol>`;

/** The two-lane diagram, in HTML so that it reflows on a phone and reads aloud in order. */
export const LANES_DIAGRAM = `<figure class="lanes" aria-label="Development and held-out assessment">
<div class="lane development"><h3>Development</h3>${steps(DEVELOPMENT)}<p class="loop"><span>Repeat as often as needed</span></p></div>
<p class="crossing"><span class="down">One candidate is assessed</span><span class="barred">Nothing flows back</span></p>
<div class="lane held-out"><h3>Held-out assessment</h3>${steps(HELD_OUT)}</div>
<figcaption>A result of either kind appears here only after a named reviewer has approved its summary.</figcaption>
</figure>`;
