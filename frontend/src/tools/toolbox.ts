// The state machine behind the pointer and the arrow keys in a view.

import type { Point } from "../model/geometry/matrix";
import { Watched } from "../sync/watched";
import { stepped, type Wheeling, WheelSteps } from "../viewport/zoom";
import type { Editor } from "./editor";
import { removeCorner } from "./gestures/corners";
import { Painting } from "./painting/painting";
import { Aiming } from "./states/aiming";
import { Idle } from "./states/idle";
import type { Input, Pointer, State } from "./states/state";
import { clickTarget, gripUnder, holdsSelection, under } from "./targets";

export class Toolbox {
  readonly state: Watched<State>;
  readonly painting: Painting;
  readonly #idle: State;
  readonly #aiming: Aiming;
  readonly #wheel = new WheelSteps();

  constructor(readonly editor: Editor) {
    this.#idle = new Idle(editor);
    this.state = new Watched(this.#idle);
    this.painting = new Painting(editor);
    this.#aiming = new Aiming(this.painting);
    this.painting.changed.subscribe(() => this.busy || this.#aiming.refresh());
    editor.selection.subscribe(() => editor.grip.set(null));
    editor.owner.subscribe(() => this.handle({ type: "cancel" }));
    editor.live.past.wanted.subscribe(() => this.handle({ type: "cancel" }));
  }

  /** A gesture is under way. */
  get busy(): boolean {
    return this.state.value !== this.#idle;
  }

  handle(input: Input): void {
    if ("pointer" in input) this.editor.live.presence.update({ pointer: input.pointer.world });
    const { busy } = this;
    const next = !busy && this.painting.active ? this.#aiming.handle(input) : this.state.value.handle(input);
    this.state.set(next ?? this.#idle);
    // Also without a tool, so that one that is taken by its key shows at once.
    if (!this.busy && (busy || !this.painting.active))
      this.#aiming.refresh("pointer" in input ? input.pointer : undefined);
  }

  /** The pointer has left the view. */
  leave(): void {
    this.editor.hovered.set(null);
    if (!this.busy) {
      this.editor.grip.set(null);
      this.#aiming.refresh(null);
    }
    this.editor.live.presence.update({ pointer: null });
  }

  wheel(wheeling: Wheeling, about: Point): void {
    const steps = this.#wheel.take(wheeling);
    if (steps !== 0) this.editor.moveView((view) => view.zoomTo(stepped(view.zoom, steps), about));
  }

  /** Remove a polygon's corner, or go inside a placed container, to the content under the pointer. */
  doubleClick({ world }: Pointer): void {
    if (this.painting.active) return;
    const held = gripUnder(this.editor, world);
    if (held?.grip.part === "corner") removeCorner(this.editor, held.gizmo, held.grip.index);
    if (held) return;
    const found = under(this.editor, world);
    const [front] = found;
    // A placement's own icon may cover its content.
    const content = found.find(({ id }) => id.startsWith(`${front?.id}/`)) ?? front;
    if (content?.id.includes("/")) this.editor.select([content.id]);
  }

  /** Select what a menu that opens here is about. */
  aimMenu({ world }: Pointer): void {
    const { editor } = this;
    this.handle({ type: "cancel" });
    if (holdsSelection(editor, world)) return;
    const [front] = under(editor, world);
    editor.select(front ? [clickTarget(editor, front)] : []);
  }
}
