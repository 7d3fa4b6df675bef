// What each tool paints as the pointer goes from where it was pressed. A preview is a trace that has only begun.

import { around, type Box, grown } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { STILL } from "../../model/geometry/points";
import { flood } from "../../model/painting/flood";
import {
  areaOf,
  cellsIn,
  EMPTY,
  isEmpty,
  keyOf,
  type Painted,
  refuseMany,
  spanHas,
} from "../../model/painting/painted";
import { Region } from "../../model/painting/regions";
import type { Ink } from "../../model/painting/stamps";
import type { Easel } from "./easel";

/** Of a larger shape, only the outline shows until it is painted. */
export const MOST_PREVIEWED = 16_384;

export interface Step {
  readonly painted: readonly Painted[];
  /** It is outlined in place of `painted`. */
  readonly frame?: Region;
}

export interface Trace {
  /** Each step adds to those before it. Otherwise it replaces them. */
  readonly grows: boolean;
  /** With `whole`, it leaves nothing out to be quick. Throws `TooManyCells`. */
  to(world: Point, whole: boolean): Step;
  /** It has been painted. */
  done?(): void;
}

export const erasing: Ink = (at) => [{ at, cell: EMPTY }];

/** Every cell on the way is inked, however far the pointer has jumped. */
export function freehand(easel: Easel, ink: Ink, start: Point): Trace {
  let last: Point | null = null;
  return {
    grows: true,
    to(world) {
      const cell = easel.cellAt(world);
      const way = easel.lattice.line(last ?? start, cell).slice(last ? 1 : 0);
      last = cell;
      return { painted: inked(way, ink) };
    },
  };
}

export function straight(easel: Easel, ink: Ink, start: Point): Trace {
  return { grows: false, to: (world) => ({ painted: inked(easel.lattice.line(start, easel.cellAt(world)), ink) }) };
}

export function rectangle(easel: Easel, inkFrom: (corner: Point) => Ink, start: Point): Trace {
  return {
    grows: false,
    to(world, whole) {
      const span = around([start, easel.cellAt(world)]);
      const cells = whole || areaOf(span) <= MOST_PREVIEWED ? cellsIn(span) : [];
      return { painted: cells.flatMap(inkFrom([span.left, span.top])), frame: new Region(easel.lattice, span) };
    },
  };
}

/**
 * A map has no edge, so empty cells are filled only within the region, or else within the rectangle around the map's
 * tiles, or outside that, as far as the view shows. A preview looks no further than the view.
 */
export function filling(easel: Easel, ink: Ink, region: Region | null, seen: Box): Trace {
  const bounds = (start: Point): ((at: Point) => boolean) => {
    if (region) return region.has;
    if (!isEmpty(easel.cells.at(...start))) return () => true;
    if (spanHas(easel.mapSpan, start)) return (at) => spanHas(easel.mapSpan, at);
    const reached = grown(seen, cellReach(easel));
    return (at) => easel.hasMiddleIn(reached, at);
  };
  return {
    grows: false,
    to(world, whole) {
      const start = easel.cellAt(world);
      const inView = easel.spanIn(seen);
      const shown = areaOf(inView) <= MOST_PREVIEWED ? inView : around([start]);
      const within = bounds(start);
      const limit = whole ? within : (at: Point) => spanHas(shown, at) && within(at);
      return { painted: flood(easel.cells, easel.lattice, start, limit).flatMap(ink) };
    },
  };
}

/** The region's content follows the pointer. Its empty cells leave what they land on. */
export function carrying(
  easel: Easel,
  region: Region,
  start: Point,
  copies: boolean,
  put: (to: Region) => void,
): Trace {
  const { lattice } = easel;
  const content = region.content(easel.cells);
  const left = copies ? [] : content.flatMap(({ at }) => erasing(at));
  let step = STILL;
  return {
    grows: false,
    to(world, whole) {
      step = lattice.between(start, easel.cellAt(world));
      const frame = region.moved(step);
      if (!whole && content.length > MOST_PREVIEWED) return { painted: [], frame };
      return { painted: [...left, ...content.map(({ at, cell }) => ({ at: lattice.moved(at, step), cell }))], frame };
    },
    done: () => put(region.moved(step)),
  };
}

function inked(way: readonly Point[], ink: Ink): Painted[] {
  const latest = new Map<string, Painted>();
  for (const cell of way) {
    for (const one of ink(cell)) latest.set(keyOf(one.at), one);
    refuseMany(latest.size);
  }
  return [...latest.values()];
}

/** In the world, from a cell's middle to just inside its farthest side. */
function cellReach({ grid, matrix }: Easel): number {
  return 0.499 * Math.max(grid.width, grid.height) * Math.hypot(matrix[0], matrix[1]);
}
