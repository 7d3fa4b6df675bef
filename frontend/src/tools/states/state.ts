// What the states of the view's tools have in common.

import type { Point } from "../../model/geometry/matrix";

export interface Pointer {
  /** In device pixels from the view's top left. */
  readonly screen: Point;
  readonly world: Point;
  readonly shift: boolean;
  /** Shift, Ctrl or Cmd is down, so the selection is added to or taken from. */
  readonly toggles: boolean;
}

export type Input =
  /** `pans` is for the middle button, and for any while the space bar is down. */
  | { readonly type: "press"; readonly pointer: Pointer; readonly pans: boolean }
  | { readonly type: "move" | "release"; readonly pointer: Pointer }
  | { readonly type: "arrow"; readonly by: Point }
  | { readonly type: "arrowUp" | "cancel" };

export interface State {
  readonly name: "idle" | "pressing" | "dragging" | "boxing" | "panning" | "nudging";
  /** Gives the next state, or null when the gesture is over. */
  handle(input: Input): State | null;
}
