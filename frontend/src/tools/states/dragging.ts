// The selection follows the pointer, by whole pixels unless it snaps. With Shift, it keeps to one axis.

import type { Point } from "../../model/geometry/matrix";
import { minus } from "../../model/geometry/points";
import { dragSnapper, type Landing } from "../../model/scene/snapping";
import type { Moving } from "../moving";
import type { Lander } from "../snapping";
import type { Input, Pointer, State } from "./state";

export class Dragging implements State {
  readonly name = "dragging";
  readonly #land: Lander;

  constructor(
    readonly moving: Moving,
    readonly grabbed: Point,
  ) {
    const { document, stage, snapping } = moving.editor;
    this.#land = snapping.begin((context) =>
      dragSnapper(document, context, stage.scene?.objects ?? [], moving.roots, grabbed),
    );
  }

  handle(input: Input): State | null {
    if (input.type === "move" || input.type === "release") this.moving.land(this.#landingAt(input.pointer));
    if (input.type !== "release" && input.type !== "cancel") return this;
    this.moving.editor.snapping.end();
    if (input.type === "release") this.moving.finish();
    else this.moving.show(null);
    return null;
  }

  #landingAt({ world, shift, flips }: Pointer): Landing {
    const delta = minus(world, this.grabbed);
    if (!shift) return this.#land(delta, flips);
    const alongAxis = ([dx, dy]: Point): Point => (Math.abs(delta[0]) >= Math.abs(delta[1]) ? [dx, 0] : [0, dy]);
    const landing = this.#land(alongAxis(delta), flips);
    return { ...landing, delta: alongAxis(landing.delta), rotation: null };
  }
}
