// A box is being drawn, and selects what it touches.

import type { Id } from "../../model/document/records";
import { around } from "../../model/geometry/boxes";
import type { Editor } from "../editor";
import { inBox } from "../targets";
import type { Input, Pointer, State } from "./state";

export class Boxing implements State {
  readonly name = "boxing";

  constructor(
    readonly editor: Editor,
    readonly start: Pointer,
    readonly before: readonly Id[],
  ) {
    editor.hovered.set(null);
  }

  handle(input: Input): State | null {
    const { editor, start, before } = this;
    if (input.type === "move") {
      const box = around([start.world, input.pointer.world]);
      editor.marquee.set(box);
      editor.select([...(start.toggles ? before : []), ...inBox(editor, box)]);
    }
    if (input.type !== "release" && input.type !== "cancel") return this;
    if (input.type === "cancel") editor.select(before);
    editor.marquee.set(null);
    return null;
  }
}
