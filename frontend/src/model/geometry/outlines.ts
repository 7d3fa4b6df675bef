// Open and closed runs of points.

import { type Box, center, corners } from "./boxes";
import { type Matrix, mapPoint, type Point } from "./matrix";

export type Edge = readonly [Point, Point];

export interface Outline {
  readonly points: readonly Point[];
  readonly closed: boolean;
  /** The points only approximate a curve, so they are no corners. */
  readonly curved: boolean;
}

const ELLIPSE_SIDES = 32;

export function boxOutline(box: Box): Outline {
  return { points: corners(box), closed: true, curved: false };
}

export function mapOutline(matrix: Matrix, { points, closed, curved }: Outline): Outline {
  return { points: points.map((point) => mapPoint(matrix, point)), closed, curved };
}

export function edges({ points, closed }: Outline): Edge[] {
  const found: Edge[] = [];
  let previous: Point | undefined;
  for (const point of closed && points.length > 2 ? points.concat(points.slice(0, 1)) : points) {
    if (previous) found.push([previous, point]);
    previous = point;
  }
  return found;
}

/** By the even-odd rule. An open outline contains nothing, and nor does one of fewer than three points. */
export function outlineContains(outline: Outline, [x, y]: Point): boolean {
  if (!outline.closed || outline.points.length < 3) return false;
  const crossed = edges(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

export function ellipse(box: Box): Outline {
  const [x, y] = center(box);
  const points = Array.from({ length: ELLIPSE_SIDES }, (_, side): Point => {
    const angle = (2 * Math.PI * side) / ELLIPSE_SIDES;
    return [x + ((box.right - box.left) / 2) * Math.cos(angle), y + ((box.bottom - box.top) / 2) * Math.sin(angle)];
  });
  return { points, closed: true, curved: true };
}

export function nearestOnEdge([[ax, ay], [bx, by]]: Edge, point: Point): Point {
  const dx = bx - ax;
  const dy = by - ay;
  const length = dx * dx + dy * dy;
  const along = length ? Math.min(1, Math.max(0, ((point[0] - ax) * dx + (point[1] - ay) * dy) / length)) : 0;
  return [ax + dx * along, ay + dy * along];
}
