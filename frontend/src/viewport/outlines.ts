// The outlines that stand for objects in the view: for selecting, for framing, and for a drop to come.

import type { Document } from "../model/document/document";
import type { DocumentRecord } from "../model/document/records";
import { aboutPivot, around, type Box, corners, joined } from "../model/geometry/boxes";
import { IDENTITY, invert, mapPoint, type Point } from "../model/geometry/matrix";
import { boxOutline, mapOutline, type Outline } from "../model/geometry/outlines";
import { editorMatrix, flatten, ifPlaced, type SceneObject } from "../model/scene/objects";
import { editorCorners, editorOrigin, editorOutline } from "../model/scene/shapes";
import { definition } from "../model/scene/values";
import type { FlatScene } from "./flatScene";

/** Its own shape, which for a camera is its frame. */
export function shapeOf(item: SceneObject): Outline | null {
  if (item.kind !== "camera") return editorOutline(item);
  const frame = corners(aboutPivot(item.props.width, item.props.height, [0.5, 0.5]));
  return boxOutline(around(frame.map((corner) => mapPoint(editorMatrix(item), corner))));
}

export function holdsContent({ kind }: SceneObject): boolean {
  return kind === "container" || kind === "empty";
}

/** In its own coordinates, the box around a tilemap's tiles, or around all that is under a container or an empty. */
export function extentOf(scene: FlatScene, item: SceneObject): Box | null {
  const inward = invert(editorMatrix(item));
  const parts = holdsContent(item) ? scene.subtree(item.id).slice(1) : item.kind === "tilemap" ? [item] : [];
  const points = parts.flatMap((part) => (part.enabled ? pointsOf(scene.document, part) : [])).filter(isSomewhere);
  return inward && points.length > 0 ? around(points.map((point) => mapPoint(inward, point))) : null;
}

/** The rectangle of an imported level, or of any scene that states a size. */
export function levelFrame({ document, owner }: FlatScene): Box | null {
  const { width, height } = definition(document, owner, "scene") ?? {};
  return width && height ? { left: 0, top: 0, right: width, bottom: height } : null;
}

/** The level's frame with all content and its icons, or else the origin. */
export function contentBox(scene: FlatScene, icons: readonly Box[]): Box {
  const boxes = [boxAround(scene.document, scene.objects), levelFrame(scene), ...icons].filter((box) => box !== null);
  return boxes.length > 0 ? boxes.reduce(joined) : around([[0, 0]]);
}

/** The outline that an asset would have if it were placed at the origin. Null if only an icon would show. */
export function footprint(document: Document, asset: DocumentRecord): Outline | null {
  const item = ifPlaced(document, asset);
  const content = asset.kind === "container" ? flatten(document, asset.id) : null;
  const box = boxAround(document, content ?? [item]);
  if (!box || (box.left === box.right && box.top === box.bottom)) return null;
  return shapeOf(item) ?? mapOutline(content ? editorMatrix(item) : IDENTITY, boxOutline(box));
}

function boxAround(document: Document, items: readonly SceneObject[]): Box | null {
  const points = items.flatMap((item) => (item.enabled ? pointsOf(document, item) : [])).filter(isSomewhere);
  return points.length > 0 ? around(points) : null;
}

/** Its corners or, if it has none, its position. */
export function pointsOf(document: Document, item: SceneObject): readonly Point[] {
  const points = shapeOf(item)?.points ?? editorCorners(document, item);
  return points.length > 0 ? points : [editorOrigin(item)];
}

/** A long chain of scales can overflow. */
export function isSomewhere([x, y]: Point): boolean {
  return Math.abs(x) < 1e15 && Math.abs(y) < 1e15;
}
