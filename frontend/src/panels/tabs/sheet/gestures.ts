// Following one press of the pointer on a picture until it is let go, or Escape cancels it.

import { type KeyboardEvent, type MouseEvent, type PointerEvent, useRef } from "react";
import type { Point } from "../../../model/geometry/matrix";
import { distance } from "../../../model/geometry/points";

/** In CSS pixels. A hand that shakes less than this has clicked. */
const DRAG_DISTANCE = 3;

export interface Press {
  readonly at: Point;
  /** Shift, Ctrl or Cmd is down. */
  readonly adds: boolean;
  readonly alt: boolean;
  /** The `data-grip` of what was pressed, as a number. */
  readonly grip: number | null;
}

export interface Gesture {
  move?(to: Point): void;
  /** After it has moved. */
  drop?(at: Point): void;
  click?(): void;
  /** Last of all, also if it is cancelled. */
  end?(): void;
}

/** Gives the handlers for an element that can take the focus. */
export function useGesture(
  pointOf: (event: PointerEvent) => Point,
  begin: (press: Press, event: PointerEvent) => Gesture | undefined,
) {
  const current = useRef<{ gesture: Gesture; from: Point; dragged: boolean } | null>(null);
  const end = () => {
    current.current?.gesture.end?.();
    current.current = null;
  };
  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      // A field that is being typed in enters its value now, while the selection is still the one that it shows.
      event.currentTarget.focus({ preventScroll: true });
      if (!event.isPrimary) return;
      const grip = (event.target as SVGElement).dataset.grip;
      const adds = event.shiftKey || event.ctrlKey || event.metaKey;
      const gesture = begin({ at: pointOf(event), adds, alt: event.altKey, grip: grip ? Number(grip) : null }, event);
      if (!gesture) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      current.current = { gesture, from: [event.clientX, event.clientY], dragged: false };
    },
    onPointerMove(event: PointerEvent) {
      const held = current.current;
      if (!held || !event.isPrimary) return;
      held.dragged ||= distance(held.from, [event.clientX, event.clientY]) >= DRAG_DISTANCE;
      if (held.dragged) held.gesture.move?.(pointOf(event));
    },
    onPointerUp(event: PointerEvent) {
      if (current.current?.dragged) current.current.gesture.drop?.(pointOf(event));
      else current.current?.gesture.click?.();
      end();
    },
    onPointerCancel: end,
    // The middle button would start the browser's own scrolling.
    onMouseDown: (event: MouseEvent) => event.button !== 0 && event.preventDefault(),
    onKeyDown(event: KeyboardEvent) {
      if (!current.current) return;
      // An edit in the middle of a drag would pull things from under the pointer.
      event.preventDefault();
      if (event.key === "Escape") end();
    },
  };
}
