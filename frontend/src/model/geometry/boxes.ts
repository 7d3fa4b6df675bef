// Upright rectangles.

import type { Point } from "./matrix";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A box whose `pivot`, given in fractions of its size, stands on the origin. */
export function aboutPivot(width: number, height: number, pivot: Point): Box {
  const left = -width * pivot[0];
  const top = -height * pivot[1];
  return { left, top, right: left + width, bottom: top + height };
}

/** The smallest box that holds at least one point. */
export function around(points: Iterable<Point>): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const [x, y] of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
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
