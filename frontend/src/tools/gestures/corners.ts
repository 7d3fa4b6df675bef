// Dragging, adding and removing the corners of a polygon, polyline or frame collider.

import { mapPoint, type Point } from "../../model/geometry/matrix";
import { plus } from "../../model/geometry/points";
import { quantise, roundToStep } from "../../model/geometry/rounding";
import type { Gizmo, Grip } from "../../viewport/gizmo/gizmo";
import type { Editor } from "../editor";
import type { Pointer } from "../states/state";
import { editLabel, type Gesture, pointFollower } from "./gesture";

type Polygon = NonNullable<Gizmo["polygon"]>;

/** A grip on the outline adds a corner there. Where nothing snaps it, a corner goes by whole pixels. */
export function cornerGesture(editor: Editor, gizmo: Gizmo, grip: Grip & { index: number }, start: Pointer): Gesture {
  const { key, outline } = gizmo.polygon as Polygon;
  const adds = grip.part === "outline";
  const from = adds ? mapPoint(gizmo.inward, grip.at) : (outline.points[grip.index] as Point);
  const verb = adds ? "Add a corner to" : "Move a corner of";
  const follow = pointFollower(editor, gizmo, mapPoint(gizmo.matrix, from), start);
  return (pointer) => {
    const { moved, snapped } = follow(pointer);
    const [x = 0, y = 0] = plus(from, moved).map((part) => (snapped ? quantise(part) : roundToStep(part, 1)) + 0);
    const points = outline.points.toSpliced(grip.index, adds ? 0 : 1, [x, y]);
    return { props: { [key]: points }, verb, text: `${Number(x.toFixed(2))}, ${Number(y.toFixed(2))}` };
  };
}

export function removeCorner(editor: Editor, { item, polygon }: Gizmo, index: number): void {
  const { key, outline } = polygon as Polygon;
  if (outline.points.length > (outline.closed ? 3 : 2)) {
    const set = { type: "set", ids: [item.id], props: { [key]: outline.points.toSpliced(index, 1) } } as const;
    void editor.run({ type: "batch", commands: [set], label: editLabel("Remove a corner of", item) });
  } else {
    const title = outline.closed ? "A polygon needs three corners" : "A polyline needs two corners";
    editor.notices.tell({ tone: "info", title });
  }
}
