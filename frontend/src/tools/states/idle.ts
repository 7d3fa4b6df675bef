// No gesture is under way: the pointer shows what a click would select.

import type { Editor } from "../editor";
import { Moving } from "../moving";
import { clickTarget, gripUnder, under } from "../targets";
import { Nudging } from "./nudging";
import { Panning } from "./panning";
import { Pressing } from "./pressing";
import { Shaping } from "./shaping";
import type { Input, State } from "./state";

export class Idle implements State {
  readonly name = "idle";

  constructor(readonly editor: Editor) {}

  handle(input: Input): State | null {
    const { editor } = this;
    if (input.type === "press") {
      if (input.pans) return new Panning(editor, input.pointer);
      const held = gripUnder(editor, input.pointer.world);
      return held ? new Shaping(editor, held.gizmo, held.grip, input.pointer) : new Pressing(editor, input.pointer);
    }
    if (input.type === "arrow") {
      const moving = Moving.begin(editor);
      return moving && new Nudging(moving).handle(input);
    }
    if (input.type === "move") {
      const grip = gripUnder(editor, input.pointer.world)?.grip ?? null;
      const [front] = grip ? [] : under(editor, input.pointer.world);
      editor.grip.set(grip);
      editor.hovered.set(front ? clickTarget(editor, front) : null);
    }
    return this;
  }
}
