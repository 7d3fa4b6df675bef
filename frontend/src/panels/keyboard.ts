// Turning key presses anywhere in the editor into actions.

import { isShortcut, takesKeys } from "../ui/shortcuts";
import { ACTIONS } from "./actions";
import { type Action, isEnabled } from "./actions/action";
import { listenToPastes } from "./clipboard/systemPastes";
import { followPointer } from "./clipboard/viewPointer";
import { guardLostField } from "./lostField";
import type { Workbench } from "./workbench";

/** Gives the function that stops it. */
export function listenToKeys(bench: Workbench): () => void {
  const { toolbox } = bench;
  const table: readonly Action[] = Object.values(ACTIONS);

  const pressed = (event: KeyboardEvent) => {
    if (event.defaultPrevented || takesKeys(event.target)) return;
    if (event.target instanceof HTMLSelectElement && !event.ctrlKey && !event.metaKey) return;
    // Shift+0 types "=" on some layouts. It stands later in the table, and wins.
    const bound = table.filter(
      ({ keys, keysWhen }) => keys?.some((shortcut) => isShortcut(shortcut, event)) && (keysWhen?.(bench) ?? true),
    );
    const action = bound.findLast((one) => isEnabled(bench, one)) ?? bound[0];
    if (!action || ((action.held || action.yields) && !isEnabled(bench, action))) return;
    event.preventDefault();
    if (toolbox.busy && event.key === "Escape") toolbox.handle({ type: "cancel" });
    // An edit in the middle of a drag would pull the objects from under the pointer.
    else if (toolbox.busy && !action.held) return;
    else if (isEnabled(bench, action) && (!event.repeat || action.held || action.repeats)) action.run(bench);
  };
  const released = (event: KeyboardEvent) => {
    if (event.key.startsWith("Arrow")) toolbox.handle({ type: "arrowUp" });
  };

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", pressed, { signal });
  addEventListener("keyup", released, { signal });
  // The key may come up in another window.
  addEventListener("blur", () => toolbox.handle({ type: "arrowUp" }), { signal });
  guardLostField(bench.editor.notices, signal);
  listenToPastes(bench, signal);
  followPointer(signal);
  return () => listening.abort();
}
