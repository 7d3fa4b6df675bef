// The button is down, and it is not yet known whether this is a click or a drag.

import type { Id } from "../../model/document/records";
import type { Editor } from "../editor";
import { Moving } from "../moving";
import { clickTarget, holdsSelection, under } from "../targets";
import { Boxing } from "./boxing";
import { Dragging } from "./dragging";
import { hasLeft, type Input, type Pointer, type State } from "./state";

export class Pressing implements State {
  readonly name = "pressing";
  readonly #before: readonly Id[];
  readonly #target: Id | null;
  readonly #holds: boolean;
  /** A drag from a tilemap that is not selected draws a box, since a level has no empty spot to begin one on. */
  readonly #takes: boolean;

  constructor(
    readonly editor: Editor,
    readonly start: Pointer,
  ) {
    // A view that follows somebody would move under the pointer, and throw what is being dragged.
    editor.follow(null);
    const [front] = under(editor, start.world);
    this.#before = editor.selection.value;
    this.#target = front ? clickTarget(editor, front) : null;
    this.#holds = holdsSelection(editor, start.world);
    this.#takes = this.#holds || (front !== undefined && front.kind !== "tilemap");
    if (!this.#holds) editor.select([...(start.toggles ? this.#before : []), ...(this.#target ? [this.#target] : [])]);
  }

  handle(input: Input): State | null {
    const { editor, start } = this;
    if (input.type === "release") this.#click();
    if (input.type === "release" || input.type === "cancel") return null;
    if (input.type !== "move" || !hasLeft(start, input.pointer, editor.view)) return this;
    // Ctrl was held for the drag's snapping after all, and not to add to the selection.
    if (this.#takes && !this.#holds && this.#target && !start.shift) editor.select([this.#target]);
    const moving = this.#takes ? Moving.begin(editor) : null;
    const next = moving ? new Dragging(moving, start.world) : new Boxing(editor, start, this.#before);
    return next.handle(input);
  }

  /** A press on the selection kept all of it for a drag. As none came, it means the frontmost object after all. */
  #click(): void {
    const target = this.#target;
    if (!this.#holds || !target) return;
    const others = this.#before.filter((id) => id !== target);
    if (!this.start.toggles) this.editor.select([target]);
    else this.editor.select(others.length < this.#before.length ? others : [...others, target]);
  }
}
