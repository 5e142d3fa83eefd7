import { useRef } from "preact/hooks";
import { KEYS_OFF, useKeys } from "./keys.tsx";
import { useStored } from "./stored.ts";

const SHORTCUTS: Record<string, [keys: string[], action: string][]> = {
  "On a run": [
    [["n"], "Start reviewing the filtered episodes, or else the failures"],
    [["/"], "Search"],
  ],
  "On an episode": [
    [["n", "p"], "Next and previous episode in the queue"],
    [["j", "k"], "Next and previous step"],
    [["f"], "Next step with the cause or a finding"],
    [["c"], "Cite this step, or stop citing it"],
    [["e"], "Unfold or fold every long record"],
    [["r"], "Accept the suggested cause"],
    [["h"], "Set the cause to this step and its speaker"],
    [["w"], "Choose who caused the failure"],
    [["y", "x"], "Accept or reject the marked finding"],
    [["g"], "Go to the marked finding"],
    [["a"], "Write the annotation"],
    [["Ctrl+Enter"], "Save, and go to the next episode"],
    [["u"], "Back to the run"],
  ],
  Anywhere: [
    [["Esc"], "Leave a field, or close this"],
    [["?"], "Show this"],
  ],
};

export function Help() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [off, setOff] = useStored<true>(localStorage, KEYS_OFF);
  const open = () => dialog.current?.showModal();
  useKeys({ "?": open });
  return (
    <>
      <button type="button" class="quiet" onClick={open}>
        Keys <kbd>?</kbd>
      </button>
      <dialog ref={dialog} aria-labelledby="help-title">
        <header class="heading">
          <h2 id="help-title">Keyboard shortcuts</h2>
          <button type="button" onClick={() => dialog.current?.close()}>
            Close
          </button>
        </header>
        {Object.entries(SHORTCUTS).map(([place, shortcuts]) => (
          <section key={place}>
            <h3>{place}</h3>
            <dl>
              {shortcuts.map(([keys, action]) => (
                <div key={action}>
                  <dt>
                    {keys.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dt>
                  <dd>{action}</dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
        <label class="check">
          <input type="checkbox" checked={!off} onChange={() => setOff(off ? undefined : true)} />
          Use single-key shortcuts
        </label>
      </dialog>
    </>
  );
}
