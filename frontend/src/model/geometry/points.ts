// Arithmetic on points and distances.

import type { Point } from "./matrix";

export const STILL: Point = [0, 0];

/** `point` and so many times `step`. */
export function plus(point: Point, step: Point, times = 1): Point {
  return [point[0] + step[0] * times, point[1] + step[1] * times];
}

export function minus(point: Point, other: Point): Point {
  return [point[0] - other[0], point[1] - other[1]];
}

export function dot(one: Point, other: Point): number {
  return one[0] * other[0] + one[1] * other[1];
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function midpoint(one: Point, other: Point): Point {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}
