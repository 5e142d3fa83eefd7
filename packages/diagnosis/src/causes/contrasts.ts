import { anyOf, type Contrast, clip, sentences, sideNamed, type WritePair } from "@tauloop/domains";
import { differingArguments } from "../state/alignment.ts";
import { mentionsOf, type TracedEpisode } from "./traced-episode.ts";

/** The ways in which a write differs from the expected one. If it is on the wrong record, only that is listed. */
export function contrastsOf(episode: TracedEpisode, pair: WritePair): Contrast[] {
  const differing = differingArguments(episode.database, pair.made, pair.expected);
  const target = differing.find((argument) => episode.domain.targets.includes(argument));
  return (target ? [target] : differing).flatMap(
    (argument) => episode.tracing.contrasts?.(argument, pair) ?? [literal(episode, argument, pair)],
  );
}

function leavesOf(value: unknown): string[] {
  if (value == null) return [];
  return typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [String(value)];
}

/** Looks for the values as they are written. */
function literal(episode: TracedEpisode, argument: string, { made, expected }: WritePair): Contrast {
  const [given, wanted] = [leavesOf(made.arguments[argument]), leavesOf(expected.arguments[argument])];
  const own = (values: string[], others: string[]): string[] => values.filter((one) => !others.includes(one));
  const [surplus, lacking] = [own(given, wanted), own(wanted, given)];
  const spellings = (values: string[]): RegExp =>
    anyOf(values.flatMap((one) => [one, one.replace(/^#/, ""), one.replaceAll("_", " ")]));
  const [madeWords, dueWords] = [spellings(surplus), spellings(lacking)];
  const what = argument
    .replace(/(.+)_ids$/, "set of $1s")
    .replace(/_id$|\d$/, "")
    .replaceAll("_", " ");

  // A short value, such as "2" or "yes", counts only in a sentence that names the argument.
  // A record's id counts only in a message that names the action.
  const isTarget = episode.domain.targets.includes(argument);
  const isShort = [...surplus, ...lacking].every((one) => one.length < 4);
  const isMangled =
    isTarget && new Set([...given, ...wanted].map((id) => episode.domain.bareId?.(id) ?? id)).size === 1;
  const { action } = mentionsOf(episode, made);
  const stem = what.split(" ").at(-1)?.slice(0, 3) ?? "";
  const sideOf: Contrast["sideOf"] = (text, speaker) => {
    const within = (keep: (sentence: string) => boolean) =>
      sideNamed(sentences(text).filter(keep).join("\n"), speaker, madeWords, dueWords);
    if (isTarget) return within(action) ?? (action(text) ? within(() => true) : undefined);
    return within((sentence) => !isShort || sentence.toLowerCase().includes(stem));
  };
  return {
    what,
    made: clip(surplus.join(", "), 80) || "nothing",
    due: clip(lacking.join(", "), 80) || "nothing",
    sideOf: isMangled ? undefined : sideOf,
  };
}
