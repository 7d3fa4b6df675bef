// The boxes and outlines of objects.

import { OUTLINE } from "../../generated/constants";
import type { Document } from "../document/document";
import { aboutPivot, around, type Box, corners } from "../geometry/boxes";
import { mapPoint, type Point } from "../geometry/matrix";
import { boxOutline, ellipse, mapOutline, type Outline } from "../geometry/outlines";
import { editorMatrix, layersOf, type SceneObject, type SceneObjectOf, withDescendants, worldMatrix } from "./objects";
import { shownFrame } from "./pictures";
import { layoutText } from "./text";
import { tilesOf } from "./tileLayers";

/** The box of a sprite or text in its own coordinates. Other kinds have none. */
export function localBox(item: SceneObject): Box | null {
  if (item.kind === "sprite") return aboutPivot(item.props.width, item.props.height, item.props.pivot);
  return item.kind === "text" ? layoutText(item.props).box : null;
}

/** A collider's shape, or the box of a sprite or text, in its own coordinates. */
export function localOutline(item: SceneObject): Outline | null {
  if (item.kind === "collider") return colliderOutline(item);
  const box = localBox(item);
  return box && boxOutline(box);
}

/** `localOutline` in the game's world. */
function worldOutline(item: SceneObject): Outline | null {
  const outline = localOutline(item);
  return outline && mapOutline(worldMatrix(item), outline);
}

/** `localOutline` where the Scene tab draws it. */
export function editorOutline(item: SceneObject): Outline | null {
  const outline = localOutline(item);
  return outline && mapOutline(editorMatrix(item), outline);
}

/** The points of `editorOutline` or, of a tilemap, the corners of the box around each visible layer's tiles. */
export function editorCorners(document: Document, item: SceneObject): readonly Point[] {
  if (item.kind !== "tilemap") return editorOutline(item)?.points ?? [];
  return layersOf(document, item).flatMap((layer) => {
    const box = layer.props.enabled && tilesOf(document, layer).box;
    return box ? corners(box).map((corner) => mapPoint(editorMatrix(layer), corner)) : [];
  });
}

/** Its position in the Scene tab. */
export function editorOrigin(item: SceneObject): Point {
  return [item.chain[4] + item.shift[0], item.chain[5] + item.shift[1]];
}

/** The lowest point of its world box in the game, or its position if it has no box. */
export function feet(item: SceneObject): number {
  const outline = worldOutline(item);
  return outline ? around(outline.points).bottom : item.chain[5];
}

/** The corners of all that is enabled in a subtree, as the Scene tab shows it. Failing any, the root's position. */
export function extent(document: Document, root: SceneObject): Point[] {
  const shown = withDescendants(document, [root]).filter((item) => item.enabled || item === root);
  // Tilemaps come last, as on the server: of two corners that are equally near a target, the first one lands.
  shown.sort((one, other) => Number(one.kind === "tilemap") - Number(other.kind === "tilemap"));
  const points = shown.flatMap((item) => editorCorners(document, item));
  return points.length > 0 ? points : [editorOrigin(root)];
}

/** The box around the extents of at least one subtree. */
export function bounds(document: Document, roots: readonly SceneObject[]): Box {
  return around(roots.flatMap((root) => extent(document, root)));
}

function colliderOutline({ props, parent }: SceneObjectOf<"collider">): Outline | null {
  switch (props.shape) {
    case "point":
      return { points: [[0, 0]], closed: false, curved: false };
    case "circle":
      return ellipse(aboutPivot(2 * props.radius, 2 * props.radius, props.pivot));
    case "ellipse":
      return ellipse(aboutPivot(props.width, props.height, props.pivot));
    case "box":
      return boxOutline(aboutPivot(props.width, props.height, props.pivot));
    default: {
      const frame = props.shape === "frame" && parent?.kind === "sprite" ? shownFrame(parent.props) : null;
      const ofFrame = frame === null ? undefined : (props[OUTLINE + frame] as readonly Point[] | undefined);
      const points = ofFrame ?? props.points;
      return points.length > 0 ? { points, closed: props.shape !== "polyline", curved: false } : null;
    }
  }
}
