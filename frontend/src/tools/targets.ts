// Which objects a pointer or a box in the view means.

import { splitId } from "../model/document/keys";
import type { Id } from "../model/document/records";
import { about, around, type Box, corners } from "../model/geometry/boxes";
import type { Point } from "../model/geometry/matrix";
import { edges, nearestOnEdge, type Outline, outlineContains } from "../model/geometry/outlines";
import { distance } from "../model/geometry/points";
import { lineage, type SceneObject } from "../model/scene/objects";
import { hits } from "../model/scene/picking";
import { editorCorners, editorOrigin, localBox } from "../model/scene/shapes";
import { type Gizmo, type Grip, gripAt } from "../viewport/gizmo/gizmo";
import { shapeOf } from "../viewport/outlines";
import { symbolsOf } from "../viewport/symbols/symbols";
import type { Editor } from "./editor";

/** In CSS pixels. */
const LINE_REACH = 3;
const ORIGIN_REACH = 8;

/** What is under a world point, from the front to the back. Icons are in front, then colliders' and cameras' lines. */
export function under(editor: Editor, point: Point): SceneObject[] {
  const { scene } = editor.stage;
  if (!scene) return [];
  const reach = editor.view.reach(LINE_REACH);
  const symbols = symbolsOf(scene);
  const icons = symbols.iconsAt(point).flatMap(({ id }) => scene.get(id) ?? []);
  const guides = symbols.shownGuides(scene.guidesIn(about(point, reach)));
  const lines = guides.filter((item) => isNear(shapeOf(item), point, reach)).reverse();
  const drawn = hits(scene.document, scene.table.drawnIn(around([point])), point);
  return [...icons, ...lines, ...drawn].filter((item) => !item.locked);
}

/** The part of the selection's gizmo that is under a world point. */
export function gripUnder({ gizmo, view }: Editor, point: Point): { gizmo: Gizmo; grip: Grip } | null {
  const grip = gizmo && gripAt(gizmo, point, view.reach(1));
  return gizmo && grip && { gizmo, grip };
}

/** What a click on an object selects. For a container's content that is the placement, unless I am already inside. */
export function clickTarget(editor: Editor, item: SceneObject): Id {
  const [placement] = splitId(item.id);
  return editor.selection.value.some((id) => id.startsWith(`${placement}/`)) ? item.id : placement;
}

/** Whether a press here takes hold of the selection, even if that is covered. */
export function holdsSelection(editor: Editor, point: Point): boolean {
  const { scene } = editor.stage;
  const selection = new Set(editor.selection.value);
  // A placed container or an empty has no body, and is held by what it shows.
  const isHeld = (item: SceneObject) =>
    lineage(item).some((above) => selection.has(above.id) && (above === item || !localBox(above)));
  const reach = editor.view.reach(ORIGIN_REACH);
  const isGrabbed = (item: SceneObject) => {
    const shape = item.kind === "collider" && shapeOf(item);
    const isBare = scene && !symbolsOf(scene).iconOf(item.id);
    return (isBare && distance(editorOrigin(item), point) <= reach) || (shape && outlineContains(shape, point));
  };
  return under(editor, point).some(isHeld) || editor.selected.some((item) => !localBox(item) && isGrabbed(item));
}

/** What a selecting box touches, with placements for their content. An icon's middle, or all of a shape, must lie inside. */
export function inBox(editor: Editor, box: Box): Id[] {
  const { scene } = editor.stage;
  if (!scene) return [];
  const inside = ([x, y]: Point) => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  const drawn = scene.table.drawnIn(box).map(({ item }) => item);
  const touched = drawn.filter((item) => overlaps(shapeOf(item), box));
  const tilemaps = drawn.flatMap((item) => (item.kind === "layer" && scene.get(item.parent?.id ?? "")) || []);
  const symbols = symbolsOf(scene);
  const icons = symbols.iconsIn(box).flatMap(({ id, at }) => (inside(at) && scene.get(id)) || []);
  const enclosed = [...symbols.shownGuides(scene.guidesIn(box)), ...new Set(tilemaps)].filter((item) => {
    const points = shapeOf(item)?.points ?? editorCorners(scene.document, item);
    return points.length > 0 && points.every(inside);
  });
  return [...touched, ...icons, ...enclosed].filter((item) => !item.locked).map((item) => splitId(item.id)[0]);
}

/** A turned rectangle and a box overlap unless a side of one of them separates them. */
function overlaps(outline: Outline | null, box: Box): boolean {
  if (!outline) return false;
  const sides = edges(outline).map(([from, to]): Point => [to[0] - from[0], to[1] - from[1]]);
  return [[1, 0] as Point, [0, 1] as Point, ...sides].every(([dx, dy]) => {
    const along = (points: readonly Point[]) => points.map(([x, y]) => x * dx + y * dy);
    const [one, other] = [along(outline.points), along(corners(box))];
    return Math.min(...one) <= Math.max(...other) && Math.min(...other) <= Math.max(...one);
  });
}

function isNear(outline: Outline | null, point: Point, reach: number): boolean {
  if (!outline) return false;
  const nearest = [...outline.points.slice(0, 1), ...edges(outline).map((edge) => nearestOnEdge(edge, point))];
  return nearest.some((spot) => distance(spot, point) <= reach);
}
