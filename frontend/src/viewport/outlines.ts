// The outlines that stand for objects in the view: for selecting, for framing, and for a drop to come.

import type { Document } from "../model/document/document";
import type { DocumentRecord } from "../model/document/records";
import { aboutPivot, around, type Box, corners, joined } from "../model/geometry/boxes";
import { mapPoint, type Point } from "../model/geometry/matrix";
import { boxOutline, type Outline } from "../model/geometry/outlines";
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

/** Its shape or, if it has none, the box around all that is under it. Failing that, just its position. */
export function outlineOf(scene: FlatScene, item: SceneObject): Outline {
  const own = shapeOf(item);
  if (own) return own;
  const box = boxAround(scene.document, scene.subtree(item.id));
  return box ? boxOutline(box) : { points: [editorOrigin(item)], closed: false, curved: false };
}

/** The rectangle of an imported level, or of any scene that states a size. */
export function levelFrame({ document, owner }: FlatScene): Box | null {
  const { width, height } = definition(document, owner, "scene") ?? {};
  return width && height ? { left: 0, top: 0, right: width, bottom: height } : null;
}

/** What Fit shows: the main camera's frame, or the level's with all content, or the origin. */
export function boxToFit(scene: FlatScene): Box {
  const camera = scene.guides.find((item) => item.kind === "camera");
  const content = boxAround(scene.document, camera ? [camera] : scene.objects);
  const level = camera ? null : levelFrame(scene);
  return content && level ? joined(content, level) : (content ?? level ?? around([[0, 0]]));
}

/** The box that an asset would cover if it were placed at the origin. */
export function footprint(document: Document, asset: DocumentRecord): Box | null {
  return boxAround(document, asset.kind === "container" ? flatten(document, asset.id) : [ifPlaced(document, asset)]);
}

function boxAround(document: Document, items: readonly SceneObject[]): Box | null {
  const cornersOf = (item: SceneObject) => shapeOf(item)?.points ?? editorCorners(document, item);
  const points = items.flatMap((item) => (item.enabled ? cornersOf(item) : [])).filter(isSomewhere);
  return points.length > 0 ? around(points) : null;
}

/** A long chain of scales can overflow. */
function isSomewhere([x, y]: Point): boolean {
  return Math.abs(x) < 1e15 && Math.abs(y) < 1e15;
}
