import { BASIS_NAMES, describeCause, type Opinion } from "@tauloop/diagnosis";
import { PARTIES, type Party } from "@tauloop/domains";
import { safeLine, safeText } from "@tauloop/render";
import { Choice } from "../shared/choice.tsx";
import { isInView } from "../shared/in-view.ts";
import { useKeys } from "../shared/keys.tsx";
import { Panel } from "../shared/screen.tsx";
import type { EpisodeProps } from "../writes/annotator.ts";
import { Colleagues } from "./colleagues.tsx";
import { isStepInView } from "./reading-position.ts";
import { StepLinks } from "./text-blocks.tsx";

type Verdict = NonNullable<Opinion["cause"]>;

/** The traced chain from the first mistake to the lost reward. To accept it is to give its step and party as one's own. */
export function CauseChain({ episode, annotator }: EpisodeProps) {
  const { traced: cause, messages } = episode;
  const accept = () => {
    if (!cause) return "No cause has been traced.";
    const inView = isInView(document.querySelector(".chain")) || isStepInView(cause.step);
    if (!inView) return "The cause is out of view.";
    return annotator?.set({ cause: { step: cause.step, party: cause.party } }, true);
  };
  const chooseParty = () => {
    const menu = document.querySelector<HTMLElement>(".pair select");
    return menu ? menu.focus() : "Only a failure has a cause.";
  };
  useKeys(annotator ? { r: accept, w: chooseParty } : {});
  if (!cause) return null;
  const { step, party, pattern, basis, chain, wouldDecide } = cause;
  const own = annotator?.opinion.cause;
  const accepted = own?.party === party && own.step === step;
  const ruling = annotator && (
    <span class="toggles">
      <button
        type="button"
        aria-pressed={accepted}
        onClick={() => annotator.set({ cause: { step, party } }, !accepted)}
      >
        Accept the cause <kbd aria-hidden>r</kbd>
      </button>
    </span>
  );
  return (
    <Panel title={`Suggested cause: ${describeCause(cause)}`} note={ruling}>
      {episode.cause?.kind === "ruled" && (
        <p>
          {safeLine(episode.cause.ruledBy ?? "")} corrected it to {describeCause(episode.cause)}. Reports use
          the correction.
        </p>
      )}
      <ol class="chain">
        {chain.map((link, index) => (
          <li key={index}>
            {safeText(link.note)}{" "}
            {link.step !== null && link.step < messages.length && <StepLinks steps={[link.step]} />}
          </li>
        ))}
      </ol>
      {wouldDecide && <p class="note">To decide: {safeText(wouldDecide)}</p>}
      <span class="tags">
        <span class="tag">{safeLine(pattern)}</span>
        <span class={`tag from-${basis}`}>from {BASIS_NAMES[basis]}</span>
        {own && !accepted && <span class="tag person">you say: {describeCause(own)}</span>}
        <Colleagues
          episode={episode}
          annotator={annotator}
          ruling={(one) => one.cause && describeCause(one.cause)}
        />
      </span>
    </Panel>
  );
}

/** The reviewer's own verdict on the cause. The half that they have not chosen starts as the traced one. */
export function CauseField({ episode: { cause, messages }, annotator }: Required<EpisodeProps>) {
  const own = annotator.opinion.cause;
  const { party = "agent", step = null } = own ?? cause ?? {};
  const say = (verdict: Verdict, said = true): void => annotator.set({ cause: verdict }, said);
  const steps = messages.map((_, at): [string, string] => [String(at), `step ${at}`]);
  return (
    <div class="heading">
      <span class="label">Cause</span>
      <span class="pair">
        <Choice
          label="Caused by"
          value={own?.party}
          options={[["", "Not set"], ...Object.entries(PARTIES)]}
          onChoose={(chosen) => say({ step, party: (chosen || party) as Party }, Boolean(chosen))}
        />
        <Choice
          label="Step of the cause"
          value={own?.step?.toString()}
          options={[["", "no step"], ...steps]}
          onChoose={(chosen) => say({ party, step: chosen ? Number(chosen) : null })}
        />
      </span>
    </div>
  );
}
