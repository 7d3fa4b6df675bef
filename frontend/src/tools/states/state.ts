// What the states of the view's tools have in common.

import type { Point } from "../../model/geometry/matrix";
import { distance } from "../../model/geometry/points";
import type { View } from "../../viewport/view";

export interface Pointer {
  /** In device pixels from the view's top left. */
  readonly screen: Point;
  readonly world: Point;
  readonly shift: boolean;
  /** Shift, Ctrl or Cmd is down, so the selection is added to or taken from. */
  readonly toggles: boolean;
  /** Ctrl or Cmd is down, which flips snapping. */
  readonly flips: boolean;
}

/** In CSS pixels. A hand moves a little while it clicks. */
const SLACK = 3;

/** Whether the pointer has gone far enough from a press to make that a drag. */
export function hasLeft(start: Pointer, now: Pointer, view: View): boolean {
  return distance(now.screen, start.screen) >= SLACK * view.screen.value.ratio;
}

export type Input =
  /** `pans` is for the middle button, and for any while the space bar is down. `picks` is for the right one. */
  | { readonly type: "press"; readonly pointer: Pointer; readonly pans: boolean; readonly picks?: boolean }
  | { readonly type: "move" | "release"; readonly pointer: Pointer }
  | { readonly type: "arrow"; readonly by: Point }
  | { readonly type: "arrowUp" | "cancel" };

export interface State {
  readonly name:
    | "idle"
    | "pressing"
    | "dragging"
    | "boxing"
    | "panning"
    | "nudging"
    | "shaping"
    | "stroking"
    | "marking";
  /** Gives the next state, or null when the gesture is over. */
  handle(input: Input): State | null;
}
