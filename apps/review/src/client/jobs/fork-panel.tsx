import type { ForkView } from "@tauloop/api/review";
import { safeLine } from "@tauloop/render";
import { Generated } from "../episode/text-blocks.tsx";
import { episodeName, episodePath, runPath, withQuery } from "../shared/addresses.ts";
import { Panel, Rendered } from "../shared/screen.tsx";

/** Where a fork left its source, what it changed, and how it did against the source and its other forks. */
export function ForkPanel({ id, fork }: { id: string; fork: ForkView }) {
  const { run, taskId, trial, step, edit, was, changes, others, html } = fork;
  const sideBySide = { a: episodeName(fork), b: episodeName({ run: id, taskId, trial: 0 }) };
  return (
    <Panel
      title="What this fork tests"
      note={<a href={withQuery("/compare/episodes", sideBySide)}>Compare with the original</a>}
    >
      <dl class="facts">
        <dt>Source</dt>
        <dd>
          <a href={`${episodePath(fork)}#step-${step}`}>
            {run}, task {taskId}, trial {trial}, step {step}
          </a>
          . The steps before it are replayed.
        </dd>
        <dt>Change</dt>
        <dd>{safeLine(changes.join(", ")) || "None: it is a control."}</dd>
        <dt>Step {step} was</dt>
        <dd>
          <Generated>{was}</Generated>
        </dd>
        {edit !== undefined && (
          <>
            <dt>In its place</dt>
            <dd>
              <Generated>{edit}</Generated>
            </dd>
          </>
        )}
        {others.length > 0 && (
          <>
            <dt>Other forks</dt>
            <dd class="links">
              {others.map((other) => (
                <a key={other} href={runPath(other)}>
                  {other}
                </a>
              ))}
            </dd>
          </>
        )}
      </dl>
      <Rendered kind="rendered" html={html} />
    </Panel>
  );
}
