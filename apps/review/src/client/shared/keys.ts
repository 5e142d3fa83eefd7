import { useLayoutEffect } from "preact/hooks";

/** Set in `localStorage` by those whose speech input or screen reader would trip single-key shortcuts. */
export const KEYS_OFF = "tauloop.keys-off";

/** Single-key shortcuts. They rest while the user types or a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (document.querySelector("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey) return;
      const field = (event.target as Element).closest<HTMLElement>(
        "input:not([type=checkbox]), textarea, select",
      );
      if (event.key === "Escape") field?.blur();
      const action = actions[event.key];
      if (field || !action || localStorage.getItem(KEYS_OFF)) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}
