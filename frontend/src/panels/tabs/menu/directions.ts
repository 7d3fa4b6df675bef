// Which buttons lie in each direction from one, and the curve of an arrow to them.

import type { Point } from "../../../model/geometry/matrix";
import type { Rectangle } from "../sheet/rectangles";
import type { Way } from "./items";

const STEPS: Record<Way, Point> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** The middle of the side that faces a way, or a point some way out from there, and to the right of that. */
export function beside({ x, y, width, height }: Rectangle, way: Way, out = 0, right = 0): Point {
  const [dx, dy] = STEPS[way];
  return [x + width / 2 + dx * (width / 2 + out) - dy * right, y + height / 2 + dy * (height / 2 + out) + dx * right];
}

/**
 * All that are in line with it that way, the nearest first, so that the focus passes over hidden ones.
 * If none is, the nearest that lies more that way than to the side.
 */
export function lyingToward<Other extends Rectangle>(from: Rectangle, way: Way, others: readonly Other[]): Other[] {
  const [along, across] = STEPS[way][0] ? (["width", "height"] as const) : (["height", "width"] as const);
  const ahead = others
    .map((other) => {
      const [forward, aside] = offset(from, other, way);
      return { other, forward, aside, inLine: aside < (from[across] + other[across]) / 2 - 0.5 };
    })
    .filter(({ forward }) => forward > from[along] / 2)
    .sort((one, other) => one.forward + one.aside / 4 - (other.forward + other.aside / 4));
  const inLine = ahead.filter((one) => one.inLine);
  const found = inLine.length > 0 ? inLine : ahead.filter(({ forward, aside }) => forward >= aside).slice(0, 1);
  return found.map(({ other }) => other);
}

/** As an SVG path. It keeps to the right, so that the arrow back has a lane of its own. `pixel` is a CSS pixel. */
export function arrowPath(from: Rectangle, way: Way, to: Rectangle, pixel: number, rank = 0): string {
  const [dx, dy] = STEPS[way];
  const lane = (10 + 12 * rank) * pixel;
  const start = beside(from, way, 0, lane);
  const end = beside(to, way, -(dx ? to.width : to.height), lane);
  const gap = (end[0] - start[0]) * dx + (end[1] - start[1]) * dy;
  // One that wraps around swings wide of what lies between.
  const [reach, swing] = gap > 0 ? [gap / 2, 0] : [60 * pixel, dx ? from.height : from.width];
  const bend = ([x, y]: Point, by: number) => [x + dx * by - dy * swing, y + dy * by + dx * swing];
  return `M${start}C${bend(start, reach)} ${bend(end, -reach)} ${end}`;
}

/** Between their middles: how far that way, and how far to either side. */
function offset(from: Rectangle, to: Rectangle, way: Way): Point {
  const [dx, dy] = STEPS[way];
  const [x, y] = [to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2];
  return [x * dx + y * dy, Math.abs(x * dy + y * dx)];
}
