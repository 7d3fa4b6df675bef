// Moving the selection: shown and told to teammates as it goes, and one command at the end.

import type * as wire from "../generated/wire";
import type { Document } from "../model/document/document";
import { invert, mapVector, type Point } from "../model/geometry/matrix";
import { tidy } from "../model/geometry/rounding";
import { find, lineage, parentMatrix, type SceneObject, topmost } from "../model/scene/objects";
import type { Landing } from "../model/scene/snapping";
import type { Draft } from "../viewport/stage";
import type { Editor } from "./editor";
import { editLabel, setCommand } from "./gestures/gesture";
import { turnedOnto } from "./slopes";

/** What moves objects by a distance in the world: one `move` for each distance that this is in their parents' frames. */
export function moveCommand(roots: readonly SceneObject[], delta: Point): wire.Command | null {
  const byDistance = new Map<string, { dx: number; dy: number; items: SceneObject[] }>();
  for (const item of roots) {
    const inward = invert(parentMatrix(item));
    if (!inward) continue;
    const [dx = 0, dy = 0] = mapVector(inward, delta).map((part) => tidy(part) + 0);
    const alike = byDistance.get(`${dx} ${dy}`) ?? { dx, dy, items: [] };
    alike.items.push(item);
    if (dx || dy) byDistance.set(`${dx} ${dy}`, alike);
  }
  const commands = [...byDistance.values()].map(({ dx, dy, items }) => moveAsSeen(items, dx, dy));
  if (commands.length <= 1) return commands[0] ?? null;
  return { type: "batch", commands, label: `Move ${roots.length} objects` };
}

/** It is refused if one of them has got another parent since it was seen. By no distance, it guards a batch of values. */
export function moveAsSeen(items: readonly SceneObject[], dx = 0, dy = 0): wire.Move {
  const parents = items.map((item) => item.parent?.id ?? null);
  const within = lineage(items[0] ?? null).at(-1)?.record.place.owner ?? null;
  return { type: "move", ids: items.map((item) => item.id), dx, dy, parents, within };
}

const RESTRUCTURING: readonly wire.Command["type"][] = ["reparent", "create_container", "duplicate", "delete"];

/** These edits do not show until they are answered, so a move made meanwhile would be refused or hit the wrong thing. */
function aboutToChange(roots: readonly SceneObject[], waiting: readonly wire.Command[]): SceneObject | undefined {
  const ids = new Set(waiting.flatMap((one) => (RESTRUCTURING.includes(one.type) && "ids" in one ? one.ids : [])));
  return roots.find((item) => lineage(item).some(({ id }) => ids.has(id)));
}

export class Moving {
  /** As they were at the start, with the parents that the move is computed under. */
  readonly roots: SceneObject[];

  /** Null if the person cannot move anything that is selected. */
  static begin(editor: Editor): Moving | null {
    const roots = topmost(editor.selected.filter((item) => !item.locked));
    const unsettled =
      editor.live.status.value.link === "online" ? undefined : aboutToChange(roots, editor.live.waiting);
    if (unsettled) {
      const title = `${unsettled.props.name} has an edit waiting for the server, and can be moved once you are online`;
      editor.notices.tell({ tone: "info", title });
    }
    return editor.canEdit && roots.length > 0 && !unsettled ? new Moving(editor, roots) : null;
  }

  private constructor(
    readonly editor: Editor,
    roots: SceneObject[],
  ) {
    this.roots = roots;
    editor.hovered.set(null);
  }

  /** The whole distance so far. */
  show(drag: Point | null, draft: Draft | null = null): void {
    this.editor.stage.draft.set(draft);
    this.editor.drag.set(draft ? null : drag);
    this.editor.live.presence.update({ drag });
  }

  land(landing: Landing): void {
    this.show(landing.delta, turnedOnto(this.roots, landing));
  }

  finish(): void {
    const { editor } = this;
    const [delta, draft] = [editor.drag.value, editor.stage.draft.value];
    const roots = this.roots.filter((item) => find(editor.document, item.id));
    const command = draft ? draftCommand(editor.document, roots, draft) : delta && moveCommand(roots, delta);
    if (!command) {
      this.show(null);
      return;
    }
    // The prediction takes over within this frame. Teammates keep the drag until the event reaches them.
    editor.drag.set(null);
    editor.stage.draft.set(null);
    void editor.run(command).then(() => editor.live.presence.update({ drag: editor.drag.value }));
  }
}

function draftCommand(document: Document, roots: readonly SceneObject[], draft: Draft): wire.Command | null {
  const commands = roots.flatMap((item) => setCommand(document, item, draft.get(item.id) ?? {}) ?? []);
  const [first, second] = roots;
  if (!first || commands.length === 0) return null;
  const label = second ? `Move ${roots.length} objects` : editLabel("Move", first);
  return { type: "batch", commands: [moveAsSeen(roots), ...commands], label };
}
