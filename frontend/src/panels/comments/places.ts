// Where pins are: on an object for as long as that is there, and else on the spot where they were stuck.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import { splitId } from "../../model/document/keys";
import { center } from "../../model/geometry/boxes";
import { invert, mapPoint, type Point } from "../../model/geometry/matrix";
import { STILL } from "../../model/geometry/points";
import { editorMatrix, find, lineage, type SceneObject } from "../../model/scene/objects";
import { localBox } from "../../model/scene/shapes";
import type { Editor } from "../../tools/editor";
import { under } from "../../tools/targets";
import { extentOf } from "../../viewport/outlines";

export type Place = Pick<wire.ThreadInfo, "scene" | "object" | "x" | "y" | "local_x" | "local_y">;

/** On what is in front at a point of the open scene. */
export function placeAt(editor: Editor, point: Point): Place {
  return placeOn(editor, under(editor, point)[0], point);
}

/** On the first selected object, or else on a spot: at the pointer where that fits, and else in the middle. */
export function placeForSelection(editor: Editor, pointer: Point | null): Place {
  const [item] = editor.selected;
  const { scene } = editor.stage;
  if (!item || !scene) return placeOn(editor, undefined, pointer ?? center(editor.view.area));
  const chosen = new Set(editor.selection.value);
  const pointed =
    pointer &&
    under(editor, pointer)
      .flatMap(lineage)
      .find(({ id }) => chosen.has(id));
  if (pointed) return placeOn(editor, pointed, pointer);
  const box = localBox(item) ?? extentOf(scene, item);
  return placeOn(editor, item, mapPoint(editorMatrix(item), box ? center(box) : STILL));
}

/** Undefined for a spot, and for an object that has been deleted or has left the scene. */
export function objectOf(document: Document, { scene, object }: Place): SceneObject | undefined {
  return object && document.get(splitId(object)[0])?.place.owner === scene ? find(document, object) : undefined;
}

export function pointOf(place: Place, item: SceneObject | undefined): Point {
  return item ? mapPoint(editorMatrix(item), [place.local_x, place.local_y]) : [place.x, place.y];
}

/** As it is to be sent, with its object where that is by now. */
export function pinOf(document: Document, place: Place): wire.Pin {
  const item = objectOf(document, place);
  const [x, y] = pointOf(place, item);
  return { scene: place.scene, object: item?.id ?? null, x, y };
}

function placeOn(editor: Editor, item: SceneObject | undefined, [x, y]: Point): Place {
  const inward = item && invert(editorMatrix(item));
  const [localX, localY] = inward ? mapPoint(inward, [x, y]) : STILL;
  return { scene: editor.owner.value ?? "", object: item?.id ?? null, x, y, local_x: localX, local_y: localY };
}
