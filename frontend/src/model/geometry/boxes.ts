// Upright rectangles.

import { invert, type Matrix, mapPoint, type Point } from "./matrix";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Holds nothing, and adds nothing to a box that it is joined with. */
export const NO_BOX: Box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };

/** A box whose `pivot`, given in fractions of its size, stands on the origin. */
export function aboutPivot(width: number, height: number, pivot: Point): Box {
  const left = -width * pivot[0];
  const top = -height * pivot[1];
  return { left, top, right: left + width, bottom: top + height };
}

/** The smallest box that holds at least one point. */
export function around(points: Iterable<Point>): Box {
  const box = { ...NO_BOX };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

/** The smallest box that holds both. */
export function joined(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

/** The largest box of those proportions in the middle of another. */
export function fitted(box: Box, width: number, height: number): Box {
  const scale = Math.min((box.right - box.left) / width, (box.bottom - box.top) / height);
  const [x, y] = center(box);
  const [across, down] = [(width * scale) / 2, (height * scale) / 2];
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

/** The box around what a matrix makes of the unit square. */
export function quadBox([a, b, c, d, x, y]: Matrix): Box {
  return {
    left: x + Math.min(a, 0) + Math.min(c, 0),
    top: y + Math.min(b, 0) + Math.min(d, 0),
    right: x + Math.max(a, 0) + Math.max(c, 0),
    bottom: y + Math.max(b, 0) + Math.max(d, 0),
  };
}

/** The box around an area, in the coordinates that `matrix` leads from. */
export function seenFrom(matrix: Matrix, area: Box): Box | null {
  const inward = invert(matrix);
  const box = inward && around(corners(area).map((corner) => mapPoint(inward, corner)));
  return box && Object.values(box).every(Number.isFinite) ? box : null;
}

export function center(box: Box): Point {
  return [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
}

/** Clockwise from the top left. */
export function corners({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The right and bottom edges belong to the neighbour, as they do for pixels. */
export function boxContains(box: Box, [x, y]: Point): boolean {
  return box.left <= x && x < box.right && box.top <= y && y < box.bottom;
}

/** The box that reaches so far to each side of a point. */
export function about([x, y]: Point, across: number, down = across): Box {
  return { left: x - across, top: y - down, right: x + across, bottom: y + down };
}

export function grown({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Boxes that only touch do not. */
export function boxesOverlap(one: Box, other: Box): boolean {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}
