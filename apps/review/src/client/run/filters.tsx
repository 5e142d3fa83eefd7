import { STATUS_NAMES } from "@tauloop/analysis";
import { useEffect, useRef, useState } from "preact/hooks";
import { useQuery } from "../shared/addresses.ts";
import { Choice } from "../shared/choice.tsx";
import type { RunData } from "../shared/data.ts";
import { useKeys } from "../shared/keys.ts";
import { NO_FILTERS } from "./selection.ts";

const TYPING_MS = 250;

export function Filters({ run, filtered }: { run: RunData; filtered: boolean }) {
  const [query, setQuery] = useQuery();
  const menu = (key: string, label: string, any: string, options: [string, string][]) => (
    <Choice
      label={label}
      value={query[key]}
      options={[["", any], ...options]}
      onChoose={(value) => setQuery({ [key]: value })}
    />
  );
  return (
    <search class="filters">
      <SearchBox value={query.q ?? ""} onSearch={(q) => setQuery({ q })} />
      {menu("status", "Status", "Any status", Object.entries(STATUS_NAMES))}
      {menu(
        "finding",
        "Finding",
        "Any finding",
        run.categories.map(({ category }) => [category, category]),
      )}
      {menu(
        "task",
        "Task",
        "Any task",
        run.tasks.map(({ id }) => [id, `Task ${id}`]),
      )}
      {menu("annotated", "Annotated", "Annotated or not", [
        ["no", "Not annotated"],
        ["yes", "Annotated"],
      ])}
      {filtered && (
        <button type="button" class="quiet" onClick={() => setQuery(NO_FILTERS)}>
          Clear filters
        </button>
      )}
    </search>
  );
}

function SearchBox({ value, onSearch }: { value: string; onSearch(phrase: string): void }) {
  const box = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState(value);
  useKeys({ "/": () => box.current?.select() });
  useEffect(() => setTyped(value), [value]);
  useEffect(() => {
    if (typed === value) return;
    const timer = setTimeout(() => onSearch(typed), TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return (
    <input
      ref={box}
      type="search"
      aria-label="Search"
      placeholder="Search transcripts, findings and annotations"
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
    />
  );
}
