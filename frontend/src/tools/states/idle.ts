// No gesture is under way: the pointer shows what a click would select.

import type { Editor } from "../editor";
import { Moving } from "../moving";
import { clickTarget, under } from "../targets";
import { Nudging } from "./nudging";
import { Panning } from "./panning";
import { Pressing } from "./pressing";
import type { Input, State } from "./state";

export class Idle implements State {
  readonly name = "idle";

  constructor(readonly editor: Editor) {}

  handle(input: Input): State | null {
    const { editor } = this;
    if (input.type === "press") return new (input.pans ? Panning : Pressing)(editor, input.pointer);
    if (input.type === "arrow") {
      const moving = Moving.begin(editor);
      return moving && new Nudging(moving).handle(input);
    }
    if (input.type === "move") {
      const [front] = under(editor, input.pointer.world);
      editor.hovered.set(front ? clickTarget(editor, front) : null);
    }
    return this;
  }
}
