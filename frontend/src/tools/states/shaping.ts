// A part of the gizmo is held. The object shows the values so far, and they are written once, on release.

import type { Gizmo, Grip } from "../../viewport/gizmo/gizmo";
import type { Editor } from "../editor";
import { cornerGesture } from "../gestures/corners";
import { editLabel, type Gesture, type Shape, setCommand } from "../gestures/gesture";
import { knobGesture } from "../gestures/knob";
import { resizeGesture } from "../gestures/resize";
import { moveAsSeen } from "../moving";
import { toldShape } from "../sharedShapes";
import { hasLeft, type Input, type Pointer, type State } from "./state";

export class Shaping implements State {
  readonly name = "shaping";
  readonly #gesture: Gesture;
  /** Null until the press has become a drag. */
  #shape: Shape | null = null;

  constructor(
    readonly editor: Editor,
    readonly gizmo: Gizmo,
    readonly grip: Grip,
    readonly start: Pointer,
  ) {
    editor.follow(null);
    editor.hovered.set(null);
    editor.grip.set(grip.part === "outline" ? { part: "corner", index: grip.index } : grip);
    if (grip.part === "knob") this.#gesture = knobGesture(gizmo, start, editor.snapping.context, editor.view.reach(1));
    else if (grip.part === "side") this.#gesture = resizeGesture(editor, gizmo, grip.side, start);
    else this.#gesture = cornerGesture(editor, gizmo, grip, start);
    // A click on the outline is enough to add a corner.
    if (grip.part === "outline") this.#follow(start);
  }

  handle(input: Input): State | null {
    const { editor } = this;
    if (input.type === "move" || input.type === "release") {
      if (this.#shape || hasLeft(this.start, input.pointer, editor.view)) this.#follow(input.pointer);
    }
    if (input.type !== "release" && input.type !== "cancel") return this;
    editor.stage.draft.set(null);
    editor.readout.set(null);
    editor.grip.set(null);
    editor.snapping.end();
    const written = input.type === "release" && this.#shape ? this.#write(this.#shape) : null;
    // Teammates keep the shape until the event reaches them.
    void Promise.resolve(written).then(() => editor.readout.value || editor.live.presence.update({ shaping: null }));
    return null;
  }

  #follow(pointer: Pointer): void {
    this.#shape = this.#gesture(pointer);
    this.editor.stage.draft.set(new Map([[this.gizmo.item.id, this.#shape.props]]));
    this.editor.live.presence.update({ shaping: toldShape(this.gizmo.item.id, this.#shape.props) });
    this.editor.readout.set({ text: this.#shape.text, at: pointer.world });
  }

  #write({ props, verb }: Shape): Promise<unknown> | null {
    const { item } = this.gizmo;
    const set = setCommand(this.editor.document, item, props);
    return set && this.editor.run({ type: "batch", commands: [moveAsSeen([item]), set], label: editLabel(verb, item) });
  }
}
