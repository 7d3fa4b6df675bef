// Sending a run what the player does, while its element has the focus.

import type { View } from "../viewport/view";
import { Gamepads } from "./gamepads";
import type { Run } from "./run";
import { screenIn } from "./runPainter";

const POLL_MILLISECONDS = 16;
const MOST_POINTERS = 10;
/** Tab is the way out, and the function keys stay the browser's. */
const NOT_THE_GAMES = /^(Tab|F\d+|)$/;
/** With Ctrl, the browser would paste, select the page, or undo in the last field and move the focus there. */
const EDITS_TEXT = /^[avyz]$/i;

/** Presses that `passes` go on to the page, and no others. Gives the function that stops it. */
export function sendInput(host: HTMLElement, run: Run, view: View, passes: (press: KeyboardEvent) => boolean) {
  const listening = new AbortController();
  const { signal } = listening;
  const keys = new Set<string>();
  /** The browser's ids of those that are down, by the number that the run knows. */
  let pointers: (number | undefined)[] = [];
  let polling = 0;

  const pressed = (event: KeyboardEvent) => {
    if (passes(event)) return;
    event.stopPropagation();
    if (EDITS_TEXT.test(event.key)) event.preventDefault();
    if (NOT_THE_GAMES.test(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!keys.has(event.code)) run.feed({ type: "key", code: event.code, down: true });
    keys.add(event.code);
  };
  const released = ({ code, key }: KeyboardEvent) => {
    // A Mac does not report keys that come up while Cmd is down.
    for (const one of key === "Meta" ? [...keys] : [code]) {
      if (keys.delete(one)) run.feed({ type: "key", code: one, down: false });
    }
  };
  const pointed = (phase: "down" | "move" | "up" | "cancel") => (event: PointerEvent) => {
    const size = run.shot.value?.size;
    if (!size || (phase === "down" && event.button !== 0)) return;
    let id = pointers.indexOf(event.pointerId);
    if (phase === "down") {
      host.focus({ preventScroll: true });
      host.setPointerCapture(event.pointerId);
      if (id < 0) id = [...pointers, undefined].indexOf(undefined);
      if (id >= MOST_POINTERS) return;
      pointers[id] = event.pointerId;
    } else if (phase !== "move" && id >= 0) pointers[id] = undefined;
    // A mouse that only hovers goes by the number that its press will get.
    else if (id < 0 && (phase !== "move" || pointers[0] !== undefined)) return;
    const [corner, screen] = [host.getBoundingClientRect(), screenIn(view, size)];
    const { ratio } = view.screen.value;
    const x = ((event.clientX - corner.left) * ratio - screen.left) / view.zoom;
    const y = ((event.clientY - corner.top) * ratio - screen.top) / view.zoom;
    run.feed({ type: "pointer", phase, x, y, id: Math.max(id, 0) });
  };
  const focused = () => {
    const pads = new Gamepads();
    clearInterval(polling);
    polling = window.setInterval(() => {
      // Some browsers offer gamepads only over https.
      for (const event of pads.poll(navigator.getGamepads?.() ?? [])) run.feed(event);
    }, POLL_MILLISECONDS);
  };
  const blurred = () => {
    clearInterval(polling);
    keys.clear();
    pointers = [];
    run.feed({ type: "leave" });
  };

  host.addEventListener("keydown", pressed, { signal });
  host.addEventListener("keyup", released, { signal });
  for (const phase of ["down", "move", "up", "cancel"] as const) {
    host.addEventListener(`pointer${phase}`, pointed(phase), { signal });
  }
  // A finger that rests would open it.
  host.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  host.addEventListener("focus", focused, { signal });
  host.addEventListener("blur", blurred, { signal });
  if (document.activeElement === host) focused();
  return () => {
    listening.abort();
    blurred();
  };
}
