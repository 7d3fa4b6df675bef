// Drawing the grid that things snap to.

import { seenFrom } from "../model/geometry/boxes";
import { type Matrix, mapPoint, multiply, type Point } from "../model/geometry/matrix";
import { gridMatrix, gridStep, type SnapContext } from "../model/scene/snapContext";
import type { Pen } from "./pen";

/** In CSS pixels. Closer lines would veil the scene, so every other one is left out. */
const CLOSEST = 8;
const STRONG_EVERY = 8;

export function drawGrid(pen: Pen, context: SnapContext): void {
  const { view, palette } = pen;
  const step = gridStep(context);
  const cells: Matrix = multiply(gridMatrix(context), [step, 0, 0, step, 0, 0]);
  const seen = seenFrom(cells, view.area);
  if (!seen) return;
  const [a, b, c, d] = cells;
  const gap = Math.abs(a * d - b * c) / Math.max(Math.hypot(a, b), Math.hypot(c, d));
  const stride = 2 ** Math.max(0, Math.ceil(Math.log2(view.reach(CLOSEST) / gap)));
  const rule = (from: Point, to: Point) => pen.line(mapPoint(cells, from), mapPoint(cells, to));
  for (const every of [stride, stride * STRONG_EVERY]) {
    // The strong lines are drawn twice, which is what makes them so.
    pen.begin(palette.grid, 0);
    for (const x of multiples(seen.left, seen.right, every)) rule([x, seen.top], [x, seen.bottom]);
    for (const y of multiples(seen.top, seen.bottom, every)) rule([seen.left, y], [seen.right, y]);
    pen.context.stroke();
  }
}

function multiples(low: number, high: number, step: number): number[] {
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, count) => (first + count) * step);
}
