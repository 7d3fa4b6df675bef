// Turning the browser's pointer, wheel and drop events on a view into input for the tools.

import type { Point } from "../../model/geometry/matrix";
import type { Pointer } from "../../tools/states/state";
import { takesKeys } from "../../ui/shortcuts";
import type { Workbench } from "../workbench";

const MAIN = 0;
const MIDDLE = 1;
const RIGHT = 2;
const MODIFIERS = ["Shift", "Control", "Meta"];

/** Gives the function that stops it. */
export function listenToPointer(surface: HTMLElement, bench: Workbench): () => void {
  const { editor, toolbox } = bench;
  const listening = new AbortController();
  const { signal } = listening;
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, handle: (event: HTMLElementEventMap[Type]) => void) =>
    surface.addEventListener(type, handle, { signal, passive: false });

  let last: MouseEvent | null = null;
  const pointerOf = (event: MouseEvent, keys: MouseEvent | KeyboardEvent = event): Pointer => {
    last = event;
    const { left, top } = surface.getBoundingClientRect();
    const { ratio } = editor.view.screen.value;
    const screen: Point = [(event.clientX - left) * ratio, (event.clientY - top) * ratio];
    const [shift, flips] = [keys.shiftKey, keys.ctrlKey || keys.metaKey];
    return { screen, world: editor.view.toWorld(screen), shift, flips, toggles: shift || flips };
  };
  const setSpace = (down: boolean) => surface.toggleAttribute("data-space", down);

  on("pointerdown", (event) => {
    // A field that is being typed in enters its value now, while the selection is still the one that it shows.
    surface.focus({ preventScroll: true });
    const picks = event.button === RIGHT && toolbox.painting.active;
    if (!event.isPrimary || (event.button !== MAIN && event.button !== MIDDLE && !picks)) return;
    surface.setPointerCapture(event.pointerId);
    const pans = event.button === MIDDLE || surface.hasAttribute("data-space");
    toolbox.handle({ type: "press", pointer: pointerOf(event), pans, picks });
  });
  // The middle button would start the browser's own scrolling.
  on("mousedown", (event) => event.button === MIDDLE && event.preventDefault());
  on("pointermove", (event) => event.isPrimary && toolbox.handle({ type: "move", pointer: pointerOf(event) }));
  // React would walk its whole tree twice for each move of a gesture, and find no handler that it is for.
  const hasten = (event: MouseEvent) => {
    if (event.target !== surface || !toolbox.busy) return;
    if (event instanceof PointerEvent && event.pointerType !== "mouse") return;
    event.stopPropagation();
    if (event.type === "pointermove") toolbox.handle({ type: "move", pointer: pointerOf(event) });
  };
  for (const type of ["pointermove", "mousemove"] as const) addEventListener(type, hasten, { signal, capture: true });
  on("pointerup", (event) => event.isPrimary && toolbox.handle({ type: "release", pointer: pointerOf(event) }));
  on("pointercancel", () => toolbox.handle({ type: "cancel" }));
  on("pointerleave", () => toolbox.leave());
  on("dblclick", (event) => toolbox.doubleClick(pointerOf(event)));
  on("contextmenu", (event) => {
    if (!toolbox.painting.active) return toolbox.aimMenu(pointerOf(event));
    // The right button picks, and opens no menu.
    event.preventDefault();
    event.stopPropagation();
  });
  on("wheel", (event) => {
    event.preventDefault();
    toolbox.wheel(event, pointerOf(event).screen);
  });

  on("dragover", (event) => {
    if (!bench.placing) return;
    event.preventDefault();
    bench.placing.hover(pointerOf(event));
  });
  on("dragenter", (event) => bench.placing && event.preventDefault());
  on("dragleave", () => bench.placing?.hover(null));
  on("drop", (event) => {
    if (!bench.placing) return;
    event.preventDefault();
    surface.focus({ preventScroll: true });
    bench.placing.drop(pointerOf(event));
    bench.placing = null;
  });

  const onSpace = (event: KeyboardEvent) => {
    if (event.code !== "Space") return;
    const isForView = !takesKeys(event.target) && (event.target === surface || surface.matches(":hover"));
    if (isForView) event.preventDefault();
    setSpace(isForView && event.type === "keydown");
  };
  // A key that changes a drag takes effect at once, and not with the pointer's next move.
  const onModifier = (event: KeyboardEvent) => {
    const follows = toolbox.busy || (toolbox.painting.active && surface.matches(":hover"));
    if (!last || !follows || event.repeat || !MODIFIERS.includes(event.key)) return;
    toolbox.handle({ type: "move", pointer: pointerOf(last, event) });
  };
  addEventListener("keydown", onModifier, { signal });
  addEventListener("keyup", onModifier, { signal });
  addEventListener("keydown", onSpace, { signal });
  addEventListener("keyup", onSpace, { signal });
  addEventListener("blur", () => setSpace(false), { signal });
  return () => listening.abort();
}
