import {
  type Annotation,
  annotationLines,
  currentAnnotations,
  listAnnotations,
  outcomeOf,
} from "@tauloop/diagnosis";
import { type Block, code, passage, text } from "@tauloop/render";
import type { Cli } from "../../cli.ts";

interface Choice {
  run?: string;
  taskId?: string;
  trial?: number;
  history?: boolean;
}

/** Lists the annotations of the workspace, or of a run, a task or an episode. */
export function printAnnotations(cli: Cli, { run: id, taskId, trial, history }: Choice): void {
  const { store } = cli;
  const runs = id === undefined ? store.runs.list() : [store.runs.get(id)];
  const annotations = runs.flatMap((run) => {
    if (taskId !== undefined) outcomeOf(store, run, { taskId, trial: trial ?? 0 });
    return (history ? listAnnotations : currentAnnotations)(store, run.id)
      .filter((one) => one.taskId === (taskId ?? one.taskId) && one.trial === (trial ?? one.trial))
      .map((annotation) => ({ run: run.id, ...annotation }));
  });
  const example = `tauloop annotate ${id ?? "RUN"} ${taskId ?? "TASK"} ${trial ?? 0} --author NAME --category decision --hypothesis "..."`;
  cli.print(
    { version: 1, annotations },
    annotations.length > 0
      ? annotations.map((annotation) => annotationBlock(annotation.run, annotation))
      : [text("There are no annotations here. To add one:"), code(example)],
  );
}

export function annotationBlock(run: string, annotation: Annotation): Block {
  const { taskId, trial, author, createdAt, retract } = annotation;
  const when = `${createdAt.slice(0, 16).replace("T", " ")} UTC`;
  const lines = [...(retract ? ["Retracts what came before."] : []), ...annotationLines(annotation)];
  return passage("aside", `${run}, task ${taskId}, trial ${trial}: ${author}, ${when}`, lines.join("\n"));
}
