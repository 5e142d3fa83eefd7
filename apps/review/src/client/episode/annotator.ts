import { errorMessage } from "@tauloop/core";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { episodePath, runPath } from "../shared/addresses.ts";
import { type EpisodeData, request } from "../shared/data.ts";
import { useStored } from "../shared/stored.ts";
import { amendment, type Draft, type Opinion, opinionIn } from "./amendment.ts";

/** The reviewer's side of an episode. Rulings are saved as they are made; the form is a draft until `save`. */
export interface Annotator {
  author: string;
  setAuthor(name: string): void;
  authorField: RefObject<HTMLInputElement | null>;
  /** What they have saved, with the draft laid over it. */
  opinion: Opinion;
  unsaved: boolean;
  notice?: { text: string; failed?: boolean };
  edit(changes: Draft): void;
  discard(): void;
  cite(step: number): void;
  /** Resolves to whether it worked. */
  save(): Promise<boolean>;
  withdraw?(): void;
  ruleOnFinding(id: string, accepted: boolean | undefined): void;
  ruleOnAssertion(assertion: string, met: boolean | undefined): void;
}

export function useAnnotator(episode: EpisodeData, onSaved: () => void): Annotator {
  const { run, taskId, trial } = episode;
  const [author = "", setAuthor] = useStored<string>(localStorage, "tauloop.author");
  const [draft, setDraft] = useStored<Draft>(sessionStorage, `tauloop.draft${episodePath(episode)}`);
  const [notice, setNotice] = useState<Annotator["notice"]>();
  // What was just saved stands in until the episode is read again, so that the form never shows an older opinion.
  const [sent, setSent] = useState<{ over: EpisodeData; opinion: Opinion }>();
  const latest = useRef({ episode, draft });
  latest.current = { episode, draft };
  const authorField = useRef<HTMLInputElement>(null);
  const saving = useRef(Promise.resolve(true));
  const savedIn = ({ annotations }: EpisodeData): Opinion =>
    opinionIn(annotations.find((one) => one.author.toLowerCase() === author.trim().toLowerCase()));

  const send = async (change: (old: Opinion) => Opinion): Promise<boolean> => {
    try {
      if (!author.trim()) {
        authorField.current?.focus();
        throw new Error("Give your name first: every annotation has an author.");
      }
      const old = savedIn(await request<EpisodeData>(episodePath(episode)));
      const wanted = change(old);
      const parts = amendment(old, wanted);
      if (parts) {
        const body = JSON.stringify({ taskId, trial, author, ...parts });
        await request(`${runPath(run)}/annotations`, {
          method: "POST",
          headers: { "Content-Type": "application/json" },
          body,
        });
        setSent({ over: latest.current.episode, opinion: wanted });
        onSaved();
      }
      setNotice({ text: parts ? "Saved." : "Nothing new to save." });
      return true;
    } catch (error) {
      setNotice({ text: `Not saved. ${errorMessage(error)}`, failed: true });
      return false;
    }
  };
  // One at a time, so that each amendment starts from what the one before it left.
  const amend: typeof send = (change) => {
    saving.current = saving.current.then(() => send(change));
    return saving.current;
  };
  const settle: typeof send = async (change) => {
    const worked = await amend(change);
    if (worked && latest.current.draft === draft) setDraft(undefined);
    return worked;
  };
  const saved = sent?.over === episode ? opinionIn(sent.opinion) : savedIn(episode);
  const opinion = opinionIn({ ...saved, ...draft });
  const edit = (changes: Draft): void => {
    setNotice(undefined);
    setDraft({ ...draft, ...changes });
  };
  return {
    ...{ author, setAuthor, authorField, opinion, notice, edit },
    unsaved: amendment(saved, opinion) !== undefined,
    discard: () => setDraft(undefined),
    cite(step) {
      const { steps = [] } = opinion;
      edit({
        steps: steps.includes(step)
          ? steps.filter((other) => other !== step)
          : [...steps, step].sort((a, b) => a - b),
      });
    },
    save: () => settle((old) => opinionIn({ ...old, ...draft })),
    withdraw: Object.keys(saved).length > 0 ? () => settle(() => ({})) : undefined,
    ruleOnFinding: (id, accepted) =>
      amend((old) => {
        const others = (old.findings ?? []).filter((ruling) => ruling.id !== id);
        return { ...old, findings: accepted === undefined ? others : [...others, { id, accepted }] };
      }),
    ruleOnAssertion: (assertion, met) =>
      amend((old) => {
        const others = (old.assertions ?? []).filter((ruling) => ruling.assertion !== assertion);
        return { ...old, assertions: met === undefined ? others : [...others, { assertion, met }] };
      }),
  };
}
