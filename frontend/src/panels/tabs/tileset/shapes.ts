// The collision shapes of a tile, in its pixels: reading them, and what a drag makes of one.

import type { DefinitionProps } from "../../../generated/kinds";
import type { Document } from "../../../model/document/document";
import type { Id } from "../../../model/document/records";
import { compose, mapVector, type Point } from "../../../model/geometry/matrix";
import { edges } from "../../../model/geometry/outlines";
import { midpoint } from "../../../model/geometry/points";
import { definition } from "../../../model/scene/values";
import { clamp, HANDLES, resized, type Size } from "../sheet/rectangles";

export type Geometry = Pick<DefinitionProps["shape"], "shape" | "x" | "y" | "rotation" | "width" | "height" | "points">;

export interface Shape extends Geometry {
  readonly id: Id;
}

export const NO_GEOMETRY: Geometry = { shape: "box", x: 0, y: 0, rotation: 0, width: 0, height: 0, points: [] };

export function shapesOf(document: Document, tile: Id | undefined): Shape[] {
  const entries = tile ? document.entries(tile, "shape") : [];
  return entries.map(({ id }) => ({ ...NO_GEOMETRY, ...definition(document, id, "shape"), id }));
}

export function hasSize({ shape }: Geometry): boolean {
  return shape === "box" || shape === "ellipse";
}

/** The nearest corner of a pixel that is on the tile. */
export function onTile([x, y]: Point, tile: Size): Point {
  return [clamp(Math.round(x), 0, tile.width), clamp(Math.round(y), 0, tile.height)];
}

/** The middle of each edge of a polygon or polyline. The first lies between its first two corners. */
export function middles({ shape, points }: Geometry): Point[] {
  return edges({ points, closed: shape === "polygon", curved: false }).map((edge) => midpoint(...edge));
}

/** Null if that would leave too few. */
export function withoutCorner({ shape, points }: Geometry, corner: number): Point[] | null {
  return points.length > (shape === "polygon" ? 3 : 2) ? points.toSpliced(corner, 1) : null;
}

/** The values that change when a grip, which is a handle or a corner, is dragged. Without a grip, the shape moves. */
export function dragged(shape: Geometry, grip: number | null, by: Point, tile: Size): Partial<Geometry> {
  if (grip === null) return { x: shape.x + Math.round(by[0]), y: shape.y + Math.round(by[1]) };
  const local = mapVector(compose(0, 0, -shape.rotation), by);
  const corner = shape.points[grip];
  if (hasSize(shape)) return { ...resized(shape, HANDLES[grip] as Point, by, tile) };
  const movedFrom = ([x, y]: Point): Point => [Math.round(x + local[0]), Math.round(y + local[1])];
  if (corner) return { points: shape.points.with(grip, movedFrom(corner)) };
  // The grips after the corners are the middles, each of which becomes a new corner.
  const edge = grip - shape.points.length;
  const middle = middles(shape)[edge];
  return middle ? { points: shape.points.toSpliced(edge + 1, 0, movedFrom(middle)) } : {};
}
