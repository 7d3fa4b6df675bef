// Dragging rows of the Scene objects panel, to re-parent and reorder.

import { type DragEvent, useRef, useState } from "react";
import type { Id } from "../../model/document/records";
import { topmost } from "../../model/scene/objects";
import type { Editor } from "../../tools/editor";
import { type Dragged, draggedBy, dropCommand, makesCycle, type Zone, zoneAt } from "./drops";
import { lastUnder, type Row } from "./rows";

export function useRowDrag(editor: Editor, rows: readonly Row[]) {
  const dragged = useRef<Dragged | null>(null);
  const [mark, setMark] = useState<{ id: Id | null; zone: Zone } | null>(null);

  const aim = (event: DragEvent, id: Id | null) => {
    const { top, height } = event.currentTarget.getBoundingClientRect();
    const zone = id === null ? "inside" : zoneAt((event.clientY - top) / height);
    if (dragged.current) event.stopPropagation();
    return { zone, command: dragged.current && dropCommand(editor.document, dragged.current, id, zone) };
  };
  const end = () => {
    dragged.current = null;
    setMark(null);
  };

  const source = (row: Row) => ({
    draggable: editor.canEdit && !row.id.includes("/"),
    onDragStart(event: DragEvent) {
      const chosen = new Set([...topmost(editor.selected).map(({ id }) => id), ...(row.members ?? [])]);
      const ids = editor.stage.scene?.objects.flatMap(({ id }) => (chosen.has(id) ? id : [])) ?? [];
      dragged.current = draggedBy(editor.document, row.id, ids);
      event.dataTransfer.effectAllowed = "move";
      event.dataTransfer.setData("application/x-diorama-objects", row.id);
    },
    onDragEnd: end,
  });

  // What is dropped after an unfolded row lands below all that is under it, so the line is drawn there.
  const aimed = mark ? rows.findIndex(({ id }) => id === mark.id) : -1;
  const marked = mark?.zone === "after" ? rows[lastUnder(rows, aimed)]?.id : mark?.id;
  const lineDepth = rows[aimed]?.depth ?? 0;
  const refused = mark && dragged.current && makesCycle(editor.document, dragged.current, mark.id);

  /** Null stands for the space below the rows. */
  const target = (id: Id | null) => ({
    "data-drop": marked === id ? mark?.zone : undefined,
    "data-refused": (marked === id && refused) || undefined,
    onDragOver(event: DragEvent) {
      const { zone, command } = aim(event, id);
      if (command) event.preventDefault();
      setMark((earlier) => (!command ? null : earlier?.id === id && earlier.zone === zone ? earlier : { id, zone }));
    },
    onDragLeave: () => setMark((earlier) => (earlier?.id === id ? null : earlier)),
    onDrop(event: DragEvent) {
      const { command } = aim(event, id);
      end();
      if (!command) return;
      event.preventDefault();
      void editor.run(command);
    },
  });

  return { source, target, lineDepth };
}
