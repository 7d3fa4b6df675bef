// Drawing what differs between two moments: objects, where moved ones were, and cells.

import type * as wire from "../generated/wire";
import { sameValue } from "../model/document/props";
import type { Id } from "../model/document/records";
import { around, center, corners, seenFrom } from "../model/geometry/boxes";
import { Grid, type GridValues } from "../model/geometry/grids";
import { compose, type Matrix, mapPoint, multiply, type Point } from "../model/geometry/matrix";
import type { Outline } from "../model/geometry/outlines";
import type { Pen } from "./pen";

const STATUSES = ["removed", "changed", "added"] as const;
const WASH = 0.35;
/** A tilemap or a backdrop would tint all that stands on it. As a share of the view. */
const MOST_WASHED = 0.25;
/** In device pixels. Smaller cells are drawn a run at a time, since there are many and their shape cannot be seen. */
const SMALLEST_CELL = 8;
const DASH = 4;

export function drawDiff(pen: Pen, { objects, layers }: wire.SceneDiff): void {
  const { context, palette, view } = pen;
  for (const layer of layers) drawCells(pen, layer);

  pen.begin(palette.changed, 1);
  for (const { before, after, closed } of objects) {
    if (!before || !after || sameValue(before, after)) continue;
    pen.trace(outlineOf(before, closed[0]));
    pen.line(center(around(before)), center(around(after)));
  }
  context.setLineDash([DASH * pen.ratio, DASH * pen.ratio]);
  pen.strokeWithHalo();
  context.setLineDash([]);

  const { width, height } = view.screen.value;
  const isWashed = ({ points, closed }: Outline) => {
    const { left, top, right, bottom } = around(points);
    return closed && (right - left) * (bottom - top) * view.zoom ** 2 < width * height * MOST_WASHED;
  };
  for (const status of STATUSES) {
    const outlines = objects.flatMap((mark) =>
      mark.status === status ? outlineOf(mark.after ?? mark.before ?? [], mark.closed[mark.after ? 1 : 0]) : [],
    );
    pen.begin(palette[status], 2);
    for (const outline of outlines.filter(isWashed)) pen.trace(outline);
    wash(pen);
    for (const outline of outlines.filter((one) => !isWashed(one))) pen.trace(outline);
    pen.strokeWithHalo();
  }
}

/** In the world, the corners of the marks whose ids pass a test. */
export function markedPoints({ objects, layers }: wire.SceneDiff, wanted: (id: Id) => boolean): Point[] {
  const ofObjects = objects.flatMap(({ id, before, after }) =>
    wanted(id) ? [...(before ?? []), ...(after ?? [])] : [],
  );
  const ofCells = layers.flatMap((layer) => {
    if (!wanted(layer.id)) return [];
    const grid = gridOf(layer);
    const ends = STATUSES.flatMap((status) => [...runsIn(layer[status])]).flatMap(([x, y, length]) => [
      [grid.left(x, y), grid.top(x, y)] as const,
      [grid.left(x + length - 1, y) + grid.width, grid.top(x + length - 1, y) + grid.height] as const,
    ]);
    return corners(around(ends)).map((corner) => mapPoint(layer.matrix, corner));
  });
  return [...ofObjects, ...ofCells];
}

/** In the world, which `matrix` leads to. */
export function cellOutline(grid: Grid, matrix: Matrix, [x, y]: Point): Outline {
  const [left, top] = [grid.left(x, y), grid.top(x, y)];
  return outlineOf(grid.outline.map(([across, down]) => mapPoint(matrix, [left + across, top + down])));
}

function drawCells(pen: Pen, layer: wire.CellMarks): void {
  const { context, view } = pen;
  const { matrix } = layer;
  const grid = gridOf(layer);
  const seen = seenFrom(matrix, view.area);
  if (!seen) return;
  const span = grid.span(seen);
  const pixel = 1 / (Math.hypot(matrix[0], matrix[1]) * view.zoom);
  const isCoarse = Math.min(grid.width, grid.height) < SMALLEST_CELL * pixel;
  const shape = grid.outline;
  context.save();
  context.setTransform(...multiply(compose(...pen.origin, 0, view.zoom), matrix));
  for (const status of STATUSES) {
    pen.begin(pen.palette[status], 1);
    for (const [start, y, length] of runsIn(layer[status])) {
      const [first, last] = [Math.max(start, span.left), Math.min(start + length - 1, span.right)];
      if (y < span.top || y > span.bottom || first > last) continue;
      if (isCoarse) {
        const [[fromX, fromY], [toX, toY]] = [grid.middle(first, y), grid.middle(last, y)];
        context.moveTo(fromX, fromY);
        context.lineTo(toX + pixel / 100, toY);
        continue;
      }
      for (let x = first; x <= last; x += 1) {
        const [left, top] = [grid.left(x, y), grid.top(x, y)];
        const [across, down] = shape.at(-1) as Point;
        context.moveTo(left + across, top + down);
        for (const corner of shape) context.lineTo(left + corner[0], top + corner[1]);
      }
    }
    context.lineCap = "square";
    // A single cell of a large map must not shrink out of sight.
    context.lineWidth = isCoarse ? Math.max(Math.min(grid.width, grid.height), 3 * pixel) : pen.ratio * pixel;
    if (isCoarse) context.globalAlpha = 2 * WASH;
    else wash(pen);
    context.stroke();
  }
  context.restore();
}

function wash({ context }: Pen): void {
  context.globalAlpha = WASH;
  context.fill();
  context.globalAlpha = 1;
}

function* runsIn(runs: readonly number[]): Generator<[x: number, y: number, length: number]> {
  for (let at = 0; at < runs.length; at += 3)
    yield [runs[at] as number, runs[at + 1] as number, runs[at + 2] as number];
}

function gridOf({ props }: wire.CellMarks): Grid {
  return new Grid(props as unknown as GridValues);
}

function outlineOf(points: readonly Point[], closed = true): Outline {
  return { points, closed, curved: false };
}
