// The world follows the pointer.

import type { Point } from "../../model/geometry/matrix";
import type { Editor } from "../editor";
import type { Input, Pointer, State } from "./state";

export class Panning implements State {
  readonly name = "panning";
  #last: Point;

  constructor(
    readonly editor: Editor,
    start: Pointer,
  ) {
    this.#last = start.screen;
  }

  handle(input: Input): State | null {
    if (input.type === "move") {
      const [x, y] = input.pointer.screen;
      this.editor.moveView((view) => view.pan([x - this.#last[0], y - this.#last[1]]));
      this.#last = [x, y];
    }
    return input.type === "release" || input.type === "cancel" ? null : this;
  }
}
