// Affine matrices as `[a, b, c, d, tx, ty]`, laid out as in the HTML canvas.

import { modulo, toDegrees, toRadians } from "./angles";

export type Matrix = readonly [a: number, b: number, c: number, d: number, tx: number, ty: number];
export type Point = readonly [x: number, y: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

const QUARTER_TURNS = new Map<number, Point>([
  [0, [1, 0]],
  [90, [0, 1]],
  [180, [-1, 0]],
  [270, [0, -1]],
]);

/** Translate · rotate · scale-and-mirror. Degrees turn clockwise on screen. */
export function compose(x: number, y: number, rotation = 0, scale = 1, mirrorX = false, mirrorY = false): Matrix {
  const turn = modulo(rotation, 360);
  // Quarter turns are exact, or turned pixel art would land beside the pixel grid.
  const [cos, sin] = QUARTER_TURNS.get(turn) ?? [Math.cos(toRadians(turn)), Math.sin(toRadians(turn))];
  const across = mirrorX ? -scale : scale;
  const down = mirrorY ? -scale : scale;
  return [cos * across, sin * across, -sin * down, cos * down, x, y];
}

export function multiply(outer: Matrix, inner: Matrix): Matrix {
  const [a, b, c, d, tx, ty] = outer;
  const [e, f, g, h, ux, uy] = inner;
  return [a * e + c * f, b * e + d * f, a * g + c * h, b * g + d * h, a * ux + c * uy + tx, b * ux + d * uy + ty];
}

/** Null where a chain of scales has collapsed to nothing or overflowed. */
export function invert(matrix: Matrix): Matrix | null {
  const [a, b, c, d, tx, ty] = matrix;
  const area = a * d - b * c;
  if (area === 0 || !Number.isFinite(area)) return null;
  return [d / area, -b / area, -c / area, a / area, (c * ty - d * tx) / area, (b * tx - a * ty) / area];
}

export function mapPoint(matrix: Matrix, point: Point): Point {
  const [a, b, c, d, tx, ty] = matrix;
  return [a * point[0] + c * point[1] + tx, b * point[0] + d * point[1] + ty];
}

/** Like `mapPoint` for a distance, which translation leaves alone. */
export function mapVector(matrix: Matrix, vector: Point): Point {
  const [a, b, c, d] = matrix;
  return [a * vector[0] + c * vector[1], b * vector[0] + d * vector[1]];
}

/** The matrix, moved in the outer frame. */
export function shifted(matrix: Matrix, dx: number, dy: number): Matrix {
  if (dx === 0 && dy === 0) return matrix;
  const [a, b, c, d, tx, ty] = matrix;
  return [a, b, c, d, tx + dx, ty + dy];
}

/** The position alone. */
export function upright(matrix: Matrix): Matrix {
  return [1, 0, 0, 1, matrix[4], matrix[5]];
}

/** What `compose` would turn into this evenly scaled matrix. */
export function decompose(matrix: Matrix): { rotation: number; scale: number; mirrorX: boolean } {
  const [a, b, c, d] = matrix;
  return { rotation: toDegrees(Math.atan2(-c, d)), scale: Math.hypot(c, d), mirrorX: a * d - b * c < 0 };
}
