// Placing an asset by dragging it from its row onto the view.

import type { Id } from "../model/document/records";
import type { Box } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { wouldContainItself } from "../model/scene/containers";
import { newId } from "../sync/ids";
import { footprint } from "../viewport/outlines";
import type { Editor } from "./editor";

/** Place an asset, or an empty for null, on a whole pixel, and select it. */
export function place(editor: Editor, asset: Id | null, [x, y]: Point, parent: Id | null = null): void {
  const into = editor.owner.value;
  if (!into) return;
  const id = newId();
  void editor.run({ type: "place", new_id: id, into, asset, parent, props: { x: Math.round(x), y: Math.round(y) } });
  if (editor.document.get(id)) editor.select([id]);
}

export class Placing {
  readonly #footprint: Box | null;

  constructor(
    readonly editor: Editor,
    readonly asset: Id,
  ) {
    this.#footprint = footprint(editor.document, editor.document.require(asset));
  }

  /** Null when the pointer has left the view. */
  hover(point: Point | null): void {
    const { editor } = this;
    const owner = editor.owner.value;
    editor.live.presence.update({ pointer: point });
    if (!point || !owner) editor.drop.set(null);
    else {
      const refused = wouldContainItself(editor.document, this.asset, owner);
      editor.drop.set({ at: [Math.round(point[0]), Math.round(point[1])], footprint: this.#footprint, refused });
    }
  }

  /** One that shows red is sent too, since the server's refusal says why. */
  drop(point: Point): void {
    this.editor.drop.set(null);
    place(this.editor, this.asset, point);
  }
}
