// The outlines that stand for objects in the view: for selecting, for framing, and for a drop to come.

import { Document } from "../model/document/document";
import type { DocumentRecord, Id } from "../model/document/records";
import { aboutPivot, around, type Box, corners } from "../model/geometry/boxes";
import { mapPoint, type Point } from "../model/geometry/matrix";
import type { Outline } from "../model/geometry/outlines";
import { editorMatrix, flatten, type SceneObject } from "../model/scene/objects";
import { editorOrigin, editorOutline } from "../model/scene/shapes";
import type { FlatScene } from "./flatScene";

export function boxOutline(box: Box): Outline {
  return { points: corners(box), closed: true, curved: false };
}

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
  const box = boxAround(scene.subtree(item.id));
  return box ? boxOutline(box) : { points: [editorOrigin(item)], closed: false, curved: false };
}

/** What Fit shows: the main camera's frame, or all content, or the origin. */
export function boxToFit(scene: FlatScene): Box {
  const camera = scene.guides.find((item) => item.kind === "camera");
  return boxAround(camera ? [camera] : scene.objects) ?? around([[0, 0]]);
}

/** The box that an asset would cover if it were placed at the origin. */
export function footprint(document: Document, asset: DocumentRecord): Box | null {
  if (asset.kind === "container") return boxAround(flatten(document, asset.id));
  const trial: Id = "trial";
  const placed = { ...asset, id: trial, type: "object", asset: asset.id, props: {} } as const;
  return boxAround(flatten(new Document([asset, { ...placed, place: { order: "", owner: asset.id } }]), asset.id));
}

function boxAround(items: readonly SceneObject[]): Box | null {
  const points = items.flatMap((item) => (item.enabled ? (shapeOf(item)?.points ?? []) : [])).filter(isSomewhere);
  return points.length > 0 ? around(points) : null;
}

/** A long chain of scales can overflow. */
function isSomewhere([x, y]: Point): boolean {
  return Math.abs(x) < 1e15 && Math.abs(y) < 1e15;
}
