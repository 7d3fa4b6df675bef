// The cells that a fill reaches, and the rectangle around a map that keeps it from running on for ever.

import { type Cells, eachFilled, SIDE } from "../document/cells";
import { around, grown, joined, NO_BOX } from "../geometry/boxes";
import type { Span } from "../geometry/grids";
import type { Point } from "../geometry/matrix";
import type { Lattice } from "./lattice";
import { keyOf, refuseMany } from "./painted";

/** All cells that hold what `start` holds, and are joined to it by their sides without leaving `within`. */
export function flood(cells: Cells, lattice: Lattice, start: Point, within: (at: Point) => boolean): Point[] {
  const content = cells.at(...start);
  const reached = within(start) ? [start] : [];
  const seen = new Set([keyOf(start)]);
  for (const from of reached) {
    for (const step of lattice.steps) {
      const at = lattice.moved(from, step);
      if (seen.has(keyOf(at)) || !within(at) || cells.at(...at) !== content) continue;
      seen.add(keyOf(at));
      refuseMany(reached.push(at));
    }
  }
  return reached;
}

/** Around the filled cells. Only the chunks on its rim are looked into. */
export function filledSpan(cells: Cells): Span {
  const chunks = cells.chunks().filter(({ filled }) => filled > 0);
  const inner = grown(around(chunks.map(({ x, y }): Point => [x, y])), -SIDE);
  let span = NO_BOX;
  for (const chunk of chunks) {
    if (chunk.x >= inner.left && chunk.x <= inner.right && chunk.y >= inner.top && chunk.y <= inner.bottom) continue;
    eachFilled(chunk, undefined, (x, y) => {
      span = joined(span, { left: x, top: y, right: x, bottom: y });
    });
  }
  return span;
}
