// Holding back the keys that were meant for a field which has gone from under them, as when a teammate deletes its
// property. They would otherwise be shortcuts, and Backspace would delete the selection.

import type { Notices } from "../tools/notices";
import { takesKeys } from "../ui/shortcuts";

const LEAVING = ["Enter", "Escape", "Tab"];

export function guardLostField(notices: Notices, signal: AbortSignal): void {
  let field: Node | null = null;
  let told = false;
  const typed = ({ target }: Event) => {
    field = takesKeys(target) ? (target as Node) : null;
    told = false;
  };
  const left = () => {
    field = null;
  };
  const pressed = (event: KeyboardEvent) => {
    const isLost = field?.isConnected === false;
    if (LEAVING.includes(event.key)) left();
    if (!isLost || event.ctrlKey || event.metaKey) return;
    event.stopImmediatePropagation();
    if (!told)
      notices.tell({ tone: "info", title: "What you were typing in is gone", details: ["Press Esc to go on."] });
    told = true;
  };
  const options = { signal, capture: true };
  addEventListener("input", typed, options);
  addEventListener("pointerdown", left, options);
  addEventListener("focusin", left, options);
  addEventListener("keydown", pressed, options);
}
