// What is drawn over the scene of one person's editing and of their teammates'.

import { boxContains } from "../model/geometry/boxes";
import type { Marks } from "../viewport/marks";
import type { Editor } from "./editor";

export function marksOf(editor: Editor): Marks {
  const theirs = editor.peersHere.flatMap(({ id, selection, drag, color, name, pointer }) =>
    selection
      ? {
          key: id,
          ids: selection,
          drag: drag ?? null,
          color,
          ...(!(pointer && boxContains(editor.view.area, pointer)) && { name }),
        }
      : [],
  );
  return {
    held: [...theirs, { key: "", ids: editor.selection.value, drag: editor.drag.value, color: null }],
    hovered: editor.hovered.value,
    marquee: editor.marquee.value,
    drop: editor.drop.value,
    gizmo: editor.marquee.value ? null : editor.gizmo,
    grip: editor.grip.value,
    readout: editor.readout.value,
    grid: editor.snapping.shownGrid,
    landing: editor.snapping.landed.value?.landing ?? null,
  };
}
