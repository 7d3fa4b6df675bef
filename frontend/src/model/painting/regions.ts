// A rectangle of cells that is selected, and the outline of any cells.

import type { Cells } from "../document/cells";
import type { Grid, Span } from "../geometry/grids";
import type { Point } from "../geometry/matrix";
import { type Edge, edges } from "../geometry/outlines";
import { plus, STILL } from "../geometry/points";
import type { Lattice } from "./lattice";
import { areaOf, cellsIn, isEmpty, keyOf, refuseMany, spanHas } from "./painted";
import type { Stamp } from "./stamps";

/** Moved on a staggered grid, a rectangle keeps its shape and is a rectangle no longer. So it keeps the step apart. */
export class Region {
  constructor(
    readonly lattice: Lattice,
    readonly span: Span,
    readonly step: Point = STILL,
  ) {
    refuseMany(areaOf(span));
  }

  get cells(): Point[] {
    return cellsIn(this.span).map((at) => this.lattice.moved(at, this.step));
  }

  readonly has = (at: Point): boolean => spanHas(this.span, this.lattice.moved(at, this.step, -1));

  moved(step: Point): Region {
    return new Region(this.lattice, this.span, plus(this.step, step));
  }

  content(cells: Cells): Stamp {
    return this.cells.map((at) => ({ at, cell: cells.at(...at) })).filter(({ cell }) => !isEmpty(cell));
  }

  outline(grid: Grid): Edge[] {
    return spanOutline(grid, this.lattice, this.span, this.step);
  }
}

/** It costs what its rim does. On a staggered grid, that is two cells thick. */
export function spanOutline(grid: Grid, lattice: Lattice, span: Span, step = STILL): Edge[] {
  const { left, top, right, bottom } = span;
  const rim: Point[] = [];
  for (let y = top; y <= bottom; y += 1) {
    const crosses = y > top + 1 && y < bottom - 1;
    for (let x = left; x <= right; x = crosses && x === left + 1 ? Math.max(x + 1, right - 1) : x + 1) {
      rim.push(lattice.moved([x, y], step));
    }
  }
  return outerSides(grid, lattice, rim, (at) => spanHas(span, lattice.moved(at, step, -1)));
}

export function outlineOf(grid: Grid, lattice: Lattice, cells: readonly Point[]): Edge[] {
  const keys = new Set(cells.map(keyOf));
  return outerSides(grid, lattice, cells, (at) => keys.has(keyOf(at)));
}

/** In the layer's coordinates. */
function outerSides(grid: Grid, lattice: Lattice, cells: readonly Point[], has: (at: Point) => boolean): Edge[] {
  const corner = (at: Point): Point => [grid.left(...at), grid.top(...at)];
  const sides = edges({ points: grid.outline, closed: true, curved: false }).map(([from, to]) => {
    // The middle of the cell beyond a side is this one's, mirrored in the middle of that side.
    const beyond = plus(plus(corner(STILL), plus(from, to)), [grid.width, grid.height], -0.5);
    return { from, to, step: lattice.between(STILL, grid.cellAt(beyond)) };
  });
  return cells.flatMap((at) =>
    sides
      .filter(({ step }) => !has(lattice.moved(at, step)))
      .map(({ from, to }): Edge => [plus(corner(at), from), plus(corner(at), to)]),
  );
}
