// Which handles an object's gizmo has, where they are, and which of them a point grips.

import { OUTLINE } from "../../generated/constants";
import { KINDS } from "../../generated/kinds";
import { about, aboutPivot, around, type Box, center } from "../../model/geometry/boxes";
import { invert, type Matrix, mapPoint, mapVector, type Point } from "../../model/geometry/matrix";
import { edges, mapOutline, nearestOnEdge, type Outline } from "../../model/geometry/outlines";
import { distance, midpoint, plus } from "../../model/geometry/points";
import { editorMatrix, type SceneObject } from "../../model/scene/objects";
import { shownFrame } from "../../model/scene/pictures";
import { localOutline } from "../../model/scene/shapes";

/** In CSS pixels. */
const GRIP_OUTWARDS = 7;
const GRIP_INWARDS = 3.5;
const STEM = 24;
const KNOB_REACH = 8;
const OUTLINE_REACH = 4;

/** Towards which sides of the box a handle lies: -1, 0 or 1 along each of the object's own axes. */
export type Side = Point;

const EDGES: readonly Side[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const CORNERS: readonly Side[] = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
];

export interface Gizmo {
  readonly item: SceneObject;
  /** From its own coordinates to the world, and back. */
  readonly matrix: Matrix;
  readonly inward: Matrix;
  readonly scale: number;
  /** In its own coordinates. */
  readonly box: Box;
  readonly sides: readonly Side[];
  /** The corners that can be edited, in its own coordinates, and the property that holds them. */
  readonly polygon: { readonly key: string; readonly outline: Outline } | null;
}

export type Grip =
  | { readonly part: "knob" }
  | { readonly part: "side"; readonly side: Side }
  | { readonly part: "corner"; readonly index: number }
  /** A new corner would get this index. `at` is in the world. */
  | { readonly part: "outline"; readonly index: number; readonly at: Point };

/** `extent` is its box, in its own coordinates, if it has no shape. With neither, the knob stands on its icon. */
export function gizmoOf(item: SceneObject, extent: Box | null, iconSize: number): Gizmo | null {
  const matrix = editorMatrix(item);
  const inward = invert(matrix);
  if (!inward || !KINDS[item.kind].turns) return null;
  const outline = localOutline(item);
  const scale = Math.hypot(matrix[0], matrix[1]);
  const box =
    outline && outline.points.length > 1 ? around(outline.points) : (extent ?? about([0, 0], iconSize / 2 / scale));
  const plain = { item, matrix, inward, scale, box, sides: [], polygon: null };
  if (item.kind === "sprite") return { ...plain, sides: [...CORNERS, ...EDGES] };
  if (item.kind !== "collider" || item.props.shape === "point") return plain;
  const { shape, radius, pivot } = item.props;
  if (shape === "circle") return { ...plain, box: aboutPivot(2 * radius, 2 * radius, pivot), sides: EDGES };
  if (shape === "box" || shape === "ellipse") return { ...plain, sides: [...CORNERS, ...EDGES] };
  const frame = shape === "frame" && item.parent?.kind === "sprite" ? shownFrame(item.parent.props) : null;
  return { ...plain, polygon: outline && { key: frame ? OUTLINE + frame : "points", outline } };
}

/** In the world. */
export function handleAt({ matrix, box }: Gizmo, [across, down]: Side): Point {
  const [x, y] = center(box);
  return mapPoint(matrix, [x + (across * (box.right - box.left)) / 2, y + (down * (box.bottom - box.top)) / 2]);
}

/** In the world, where `pixel` is the length of a CSS pixel. `up` has length 1. */
export function stemOf(gizmo: Gizmo, pixel: number): { foot: Point; knob: Point; up: Point } {
  const foot = handleAt(gizmo, [0, -1]);
  const up = mapVector(gizmo.matrix, [0, -1 / gizmo.scale]);
  return { foot, knob: plus(foot, up, STEM * pixel), up };
}

export function gripAt(gizmo: Gizmo, point: Point, pixel: number): Grip | null {
  if (distance(stemOf(gizmo, pixel).knob, point) <= KNOB_REACH * pixel) return { part: "knob" };
  if (gizmo.polygon) return gripOnOutline(mapOutline(gizmo.matrix, gizmo.polygon.outline), point, pixel);
  const { box } = gizmo;
  const [x, y] = mapPoint(gizmo.inward, point);
  const across = zone(x, box.left, box.right, pixel / gizmo.scale);
  const down = zone(y, box.top, box.bottom, pixel / gizmo.scale);
  const side = gizmo.sides.find((one) => one[0] === across && one[1] === down);
  return side ? { part: "side", side } : null;
}

/** Along one axis, the end or the middle whose handles a coordinate is level with. */
function zone(at: number, low: number, high: number, pixel: number): number | null {
  // Even of a speck, the middle third is left for dragging it.
  const inwards = Math.min(GRIP_INWARDS * pixel, (high - low) / 3);
  const outwards = GRIP_OUTWARDS * pixel;
  if (high - inwards <= at) return at <= high + outwards ? 1 : null;
  if (at <= low + inwards) return low - outwards <= at ? -1 : null;
  return Math.abs(at - (low + high) / 2) <= outwards ? 0 : null;
}

function gripOnOutline(outline: Outline, point: Point, pixel: number): Grip | null {
  const nearest = (spots: readonly Point[], reach: number) => {
    const gaps = spots.map((spot) => distance(spot, point));
    return gaps.indexOf(Math.min(reach * pixel, ...gaps));
  };
  const corner = nearest(outline.points, GRIP_OUTWARDS);
  if (corner >= 0) return { part: "corner", index: corner };
  // A polyline has no inside to be moved by, so there only the middles of its edges add a corner.
  const spots = edges(outline).map((edge) => (outline.closed ? nearestOnEdge(edge, point) : midpoint(...edge)));
  const edge = nearest(spots, outline.closed ? OUTLINE_REACH : GRIP_OUTWARDS);
  return edge < 0 ? null : { part: "outline", index: edge + 1, at: spots[edge] as Point };
}
