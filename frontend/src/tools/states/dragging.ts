// The selection follows the pointer by whole pixels. With Shift, it keeps to one axis.

import type { Point } from "../../model/geometry/matrix";
import { roundToStep } from "../../model/geometry/rounding";
import type { Moving } from "../moving";
import type { Input, Pointer, State } from "./state";

export class Dragging implements State {
  readonly name = "dragging";

  constructor(
    readonly moving: Moving,
    readonly grabbed: Point,
  ) {}

  handle(input: Input): State | null {
    if (input.type === "move" || input.type === "release") this.moving.show(this.#distanceTo(input.pointer));
    if (input.type === "release") this.moving.finish();
    if (input.type === "cancel") this.moving.show(null);
    return input.type === "release" || input.type === "cancel" ? null : this;
  }

  #distanceTo({ world, shift }: Pointer): Point {
    const dx = roundToStep(world[0] - this.grabbed[0], 1);
    const dy = roundToStep(world[1] - this.grabbed[1], 1);
    if (!shift) return [dx, dy];
    return Math.abs(dx) >= Math.abs(dy) ? [dx, 0] : [0, dy];
  }
}
