import { count, needsCalls, someOf } from "@tauloop/core";
import { z } from "zod";
import type { Detector } from "../kit/evidence.ts";

/** The tools with which an agent of `banking_knowledge` retrieves documents. */
export const RETRIEVAL_TOOLS = ["KB_search", "grep"];

/** The documents that a task requires, and that no search returned. They do not matter once the end state passes. */
export const missedDocuments: Detector = ({ task, calls, state, end }) => {
  const required = z.array(z.string()).safeParse(task.definition.required_documents).data ?? [];
  const searches = calls.filter(({ name }) => RETRIEVAL_TOOLS.includes(name));
  const retrieved = searches.flatMap(({ result }) => result?.content.match(/(?<=^\s*ID: ).+/gm) ?? []);
  const missed = required.filter((id) => !retrieved.includes(id));
  if (missed.length === 0 || (state.matches && !needsCalls(task))) return [];
  return [
    {
      category: "missed-document",
      step: searches.at(-1)?.step ?? end,
      message: `The agent never retrieved ${missed.length} of the task's ${count(required.length, "required document")}: ${someOf(missed, 50)}.`,
    },
  ];
};
