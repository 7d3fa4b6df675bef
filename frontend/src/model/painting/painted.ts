// Cells with what they are to hold, and how many of them one stroke may have.

import type * as wire from "../../generated/wire";
import type { Cells } from "../document/cells";
import type { Span } from "../geometry/grids";
import type { Point } from "../geometry/matrix";

export interface Painted {
  readonly at: Point;
  readonly cell: wire.Cell;
}

export const EMPTY: wire.Cell = {};
/** More would stall the page, and not fit among the edits that it keeps until they are saved. */
export const MOST_CELLS = 250_000;

export class TooManyCells extends Error {
  constructor() {
    super(`That is more than ${MOST_CELLS.toLocaleString("en")} cells at once. Take a smaller region.`);
  }
}

export function refuseMany(count: number): void {
  if (!(count <= MOST_CELLS)) throw new TooManyCells();
}

export function keyOf([x, y]: Point): string {
  return `${x} ${y}`;
}

export function isEmpty({ tiles, value }: wire.Cell): boolean {
  return !tiles?.length && !value;
}

export function areaOf({ left, top, right, bottom }: Span): number {
  return Math.max(right - left + 1, 0) * Math.max(bottom - top + 1, 0);
}

export function spanHas({ left, top, right, bottom }: Span, [x, y]: Point): boolean {
  return left <= x && x <= right && top <= y && y <= bottom;
}

/** Row by row. */
export function cellsIn(span: Span): Point[] {
  refuseMany(areaOf(span));
  const all: Point[] = [];
  for (let y = span.top; y <= span.bottom; y += 1) for (let x = span.left; x <= span.right; x += 1) all.push([x, y]);
  return all;
}

/** For the `paint` command: only what would change, unless `all`. Of a cell that is listed twice, the later counts. */
export function daubsOf(cells: Cells, painted: Iterable<Painted>, all: boolean): wire.Daub[] {
  const latest = new Map<string, Painted>();
  for (const one of painted) latest.set(keyOf(one.at), one);
  const daubs = new Map<wire.Cell, Point[]>();
  for (const { at, cell } of latest.values()) {
    const content = cells.palette[cells.codeOf(cell)] as wire.Cell;
    if (!all && content === cells.at(...at)) continue;
    if (!daubs.get(content)?.push(at)) daubs.set(content, [at]);
  }
  return [...daubs].map(([cell, at]) => ({ ...cell, at }));
}
