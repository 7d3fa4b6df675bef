// Marking the point that a drag has snapped to, in a shape that tells what it is.

import type { Point } from "../model/geometry/matrix";
import { plus } from "../model/geometry/points";
import type { SnapElement } from "../model/scene/snapContext";
import type { Landing } from "../model/scene/snapping";
import type { Pen } from "./pen";

/** In CSS pixels. */
const RADIUS = 5;

/** The signs of drafting programs: a square, a triangle and an hourglass. Each is x and y by turns. */
const SIGNS: Partial<Record<SnapElement, readonly number[]>> = {
  vertex: [-1, -1, 1, -1, 1, 1, -1, 1],
  edge_center: [0, -1.2, 1.2, 0.8, -1.2, 0.8],
  edge: [-1, -1, 1, -1, -1, 1, 1, 1],
  surface: [0, 0, 1, -1.6, -1, -1.6, 0, 0, 2, 0, -2, 0],
  absolute_grid: [0, -1, 1, 0, 0, 1, -1, 0],
};

export function drawSnapMark(pen: Pen, { element, point }: Landing): void {
  const sign = element && SIGNS[element];
  if (!sign || !point) return;
  const corners = sign.flatMap((x, at): Point[] => (at % 2 ? [] : [[x, sign[at + 1] as number]]));
  const points = corners.map((corner) => plus(point, corner, pen.view.reach(RADIUS)));
  pen.begin(pen.palette.snap, 2);
  pen.context.lineJoin = "round";
  pen.trace({ points, closed: true, curved: false });
  pen.strokeWithHalo();
  pen.context.lineJoin = "miter";
}
