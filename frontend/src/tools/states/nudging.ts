// An arrow key is down. However often it repeats, the move is one event and one step to undo.

import type { Point } from "../../model/geometry/matrix";
import type { Moving } from "../moving";
import type { Input, State } from "./state";

export class Nudging implements State {
  readonly name = "nudging";
  #total: Point = [0, 0];

  constructor(readonly moving: Moving) {}

  handle(input: Input): State | null {
    if (input.type === "arrow") {
      this.#total = [this.#total[0] + input.by[0], this.#total[1] + input.by[1]];
      this.moving.show(this.#total);
    }
    if (input.type === "arrow" || input.type === "move") return this;
    if (input.type === "cancel") this.moving.show(null);
    else this.moving.finish();
    return null;
  }
}
