import type { Table } from "@tauloop/analysis";
import { AXES, groupBy, someOf } from "@tauloop/core";
import { domainNamed } from "@tauloop/domains";
import { type BlockOf, figureWords } from "@tauloop/render";
import { markedName } from "./table.ts";

/** The agent's cost per episode against pass^1, in a panel for each domain. */
export function costBlock({ rows }: Table): BlockOf<"cost"> {
  const panels = [...groupBy(rows, ({ domain }) => domain)].map(([domain, own]) => {
    const points = own.flatMap((row) => {
      const cost = row.costUsd.agent.perEpisode;
      const { figure, group, onFrontier } = row;
      return cost === null || figure.estimate === null
        ? []
        : { label: markedName(row), cost, figure, group, onFrontier };
    });
    const absent = own.filter(({ figure }) => !points.some((point) => point.figure === figure));
    const labels = [...new Set(points.flatMap(({ figure }) => figureWords(figure).labels))];
    const notes = [
      labels.length > 0 && `Labels: ${labels.join(", ")}.`,
      new Set(points.map(({ group }) => group)).size > 1 &&
        "Runs of one colour share a simulator, tasks and grader, and have their own frontier.",
      own.some((row) => row.incomparable) && `† Not comparable with ${own[0].name}.`,
      absent.length > 0 &&
        `Not drawn, for lack of a cost or a score: ${someOf(absent.map(({ name }) => name))}.`,
    ];
    return {
      title: `${domainNamed(domain).title}: cost against score`,
      points,
      notes: notes.filter((note) => note !== false),
    };
  });
  return { type: "cost", panels };
}

/** Plain numbers, with shares from 0 to 1. What is unknown is an empty cell. */
export function tableRows({ version, k, rows }: Table): object[] {
  return rows.map(({ provenance, coverage, costUsd, tokens, latency, incomparable, ...row }) => ({
    run: row.name,
    domain: row.domain,
    ...Object.fromEntries(AXES.map((axis) => [`axis_${axis}`, row.axes?.[axis]])),
    agent_model: provenance.agent.model,
    agent_params: provenance.agent.params,
    candidate: provenance.candidate?.name,
    user_model: provenance.user.model,
    judge_model: provenance.judge.model,
    ...Object.fromEntries(
      k.flatMap((one) => {
        const { estimate, interval, bounds, tasks } = row.figures.find((figure) => figure.k === one) ?? {};
        const parts = {
          "": estimate,
          _low: interval?.[0],
          _high: interval?.[1],
          _bound_low: bounds?.[0],
          _bound_high: bounds?.[1],
          _tasks: tasks?.used,
        };
        return Object.entries(parts).map(([part, value]) => [`pass_hat_${one}${part}`, value]);
      }),
    ),
    tasks: provenance.tasks.count,
    planned: coverage.planned,
    graded: coverage.passed + coverage.failed,
    passed: coverage.passed,
    do_nothing_floor: row.doNothingFloor,
    labels: row.labels.join(", "),
    not_comparable: incomparable && `with ${incomparable.with}: ${incomparable.differs.join(", ")}`,
    agent_cost_per_episode_usd: costUsd.agent.perEpisode,
    agent_cost_per_pass_usd: costUsd.agent.perPass,
    cost_per_episode_usd: costUsd.all.perEpisode,
    cost_per_pass_usd: costUsd.all.perPass,
    cost_usd: costUsd.all.total,
    ...Object.fromEntries(Object.entries(tokens).map(([kind, mean]) => [`${kind}_tokens`, mean])),
    turns: row.turns,
    reply_seconds_median: latency.reply?.median,
    reply_seconds_p95: latency.reply?.p95,
    episode_seconds_median: latency.episode?.median,
    episode_seconds_p95: latency.episode?.p95,
    on_frontier: row.onFrontier,
    format: version,
  }));
}
