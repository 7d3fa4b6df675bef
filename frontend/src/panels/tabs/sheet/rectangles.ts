// Drawing, moving and resizing rectangles of whole pixels inside an image.

import type { Point } from "../../../model/geometry/matrix";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rectangle extends Size {
  readonly x: number;
  readonly y: number;
}

/** Where on a rectangle a handle is, in fractions of its size. */
export const HANDLES: readonly Point[] = [0, 0.5, 1].flatMap((y) =>
  [0, 0.5, 1].flatMap((x): Point[] => (x === 0.5 && y === 0.5 ? [] : [[x, y]])),
);

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** Every pixel from the one under `from` to the one under `to`, as far as they are in the image. */
export function spanned(from: Point, to: Point, image: Size): Rectangle {
  const along = (axis: 0 | 1, length: number): Point => {
    const ends = [from, to].map((point) => clamp(Math.floor(point[axis]), 0, length - 1));
    return [Math.min(...ends), Math.max(...ends) - Math.min(...ends) + 1];
  };
  const [[x, width], [y, height]] = [along(0, image.width), along(1, image.height)];
  return { x, y, width, height };
}

/** All go by the same whole distance, which ends where the first of them meets the image's edge. */
export function moved<Moved extends Rectangle>(all: readonly Moved[], [dx, dy]: Point, image: Size): Moved[] {
  let [across, down] = [Math.round(dx), Math.round(dy)];
  for (const { x, y, width, height } of all) {
    across = clamp(across, -x, Math.max(0, image.width - x - width));
    down = clamp(down, -y, Math.max(0, image.height - y - height));
  }
  return all.map((one) => ({ ...one, x: one.x + across, y: one.y + down }));
}

/** The far side stays still, and a side is at least 1. */
export function resized(from: Rectangle, handle: Point, by: Point, image: Size): Rectangle {
  const along = (axis: 0 | 1, start: number, length: number, limit: number): Point => {
    const [end, change] = [start + length, Math.round(by[axis])];
    if (handle[axis] === 1) return [start, clamp(end + change, start + 1, limit) - start];
    const next = handle[axis] === 0 ? clamp(start + change, 0, end - 1) : start;
    return [next, end - next];
  };
  const [x, width] = along(0, from.x, from.width, image.width);
  const [y, height] = along(1, from.y, from.height, image.height);
  return { x, y, width, height };
}

export function overlap(one: Rectangle, other: Rectangle): boolean {
  const across = one.x < other.x + other.width && other.x < one.x + one.width;
  return across && one.y < other.y + other.height && other.y < one.y + one.height;
}

export function holds({ x, y, width, height }: Rectangle, point: Point): boolean {
  return x <= point[0] && point[0] < x + width && y <= point[1] && point[1] < y + height;
}

/** Only its four numbers, as props of a record or of an SVG element. */
export function rectangleOf({ x, y, width, height }: Rectangle): Record<keyof Rectangle, number> {
  return { x, y, width, height };
}

/** One SVG path for many, which costs far less than an element for each. */
export function pathOf(all: readonly Rectangle[]): string {
  return all.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join("");
}
