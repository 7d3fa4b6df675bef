// Where in the view a paste is aimed: at the pointer or, while a menu is open, at where it was when that opened.

import type { Point } from "../../model/geometry/matrix";
import type { View } from "../../viewport/view";

const SURFACE = "[role=application][aria-label=View]";

let pointer: { readonly surface: Element; readonly x: number; readonly y: number } | null = null;

export function followPointer(signal: AbortSignal): void {
  const note = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const surface = target instanceof Element && target.closest(SURFACE);
    pointer = surface ? { surface, x, y } : null;
  };
  const moved = (event: MouseEvent) => document.querySelector("[role=menu]") || note(event);
  const pressed = (event: MouseEvent) => (event.target as Element).closest("[role=menu]") || note(event);
  addEventListener("pointermove", moved, { signal, capture: true });
  addEventListener("pointerdown", pressed, { signal, capture: true });
  document.documentElement.addEventListener("pointerleave", moved, { signal });
}

/** On a whole pixel. Null if the pointer is not over the view. */
export function pointerInWorld(view: View): Point | null {
  if (!pointer?.surface.isConnected) return null;
  const { left, top } = pointer.surface.getBoundingClientRect();
  const { ratio } = view.screen.value;
  const [x, y] = view.toWorld([(pointer.x - left) * ratio, (pointer.y - top) * ratio]);
  return [Math.round(x), Math.round(y)];
}
