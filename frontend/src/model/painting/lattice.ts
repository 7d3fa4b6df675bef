// Steps between cells, in coordinates in which one step means the same everywhere on any of the four grids.
//
// On an orthogonal or isometric grid these *axial* coordinates are the cell's own. On the others they run as on an
// isometric one: the first down to the right, and the second down to the left.

import type { GridValues } from "../geometry/grids";
import type { Point } from "../geometry/matrix";
import { minus, plus } from "../geometry/points";
import { refuseMany } from "./painted";

export type Change = "flipX" | "flipY" | "turn";

const SIDES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export class Lattice {
  readonly hexagonal: boolean;
  /** To the cells that share a side with one. */
  readonly steps: readonly Point[];
  readonly #upright: boolean;
  readonly #staggered: "x" | "y" | null;
  readonly #even: number;
  /** Hexagons also touch at the step (1, -lean). */
  readonly #lean: number;

  constructor({ grid, stagger_axis: axis, stagger_index: index }: GridValues) {
    this.hexagonal = grid === "hexagonal";
    this.#upright = grid === "orthogonal";
    this.#staggered = grid === "staggered" || this.hexagonal ? axis : null;
    this.#even = Number(index === "even");
    this.#lean = axis === "y" ? 1 : -1;
    this.steps = this.hexagonal ? [...SIDES, [1, -this.#lean], [-1, this.#lean]] : SIDES;
  }

  axial([x, y]: Point): Point {
    if (!this.#staggered) return [x, y];
    const [across, down] = this.#staggered === "y" ? [2 * x + this.#shift(y), y] : [x, 2 * y + this.#shift(x)];
    return [(across + down) / 2, (down - across) / 2];
  }

  cell([a, b]: Point): Point {
    // Adding 0 turns -0 into 0.
    if (!this.#staggered) return [a + 0, b + 0];
    const [across, down] = [a - b + 0, a + b + 0];
    return this.#staggered === "y"
      ? [(across - this.#shift(down)) / 2, down]
      : [across, (down - this.#shift(across)) / 2];
  }

  between(from: Point, to: Point): Point {
    return minus(this.axial(to), this.axial(from));
  }

  moved(cell: Point, step: Point, times = 1): Point {
    return this.cell(plus(this.axial(cell), step, times));
  }

  /** A step as it is after a mirroring on screen, or a clockwise turn by 90° or, among hexagons, by 60°. */
  changed([a, b]: Point, change: Change): Point {
    if (change === "flipX") return this.#upright ? [-a, b] : [b, a];
    if (change === "flipY") return this.#upright ? [a, -b] : [-b, -a];
    if (!this.hexagonal) return [-b, a];
    return this.#lean > 0 ? [-b, a + b] : [a - b, a];
  }

  /** Both ends and the cells between them, each touching the one before. */
  line(from: Point, to: Point): Point[] {
    const [a, b] = this.between(from, to);
    const length = Math.max(Math.abs(a), Math.abs(b), this.hexagonal ? Math.abs(a + this.#lean * b) : 0);
    refuseMany(length);
    return Array.from({ length: length + 1 }, (_, index) => {
      const share = index / Math.max(length, 1);
      return this.moved(from, this.#nearest(a * share, b * share));
    });
  }

  #nearest(a: number, b: number): Point {
    if (!this.hexagonal) return [Math.round(a), Math.round(b)];
    // Off the ties. Of the three axes of hexagons, the one that rounding moves most follows from the other two.
    const [q, r] = [a + 1e-7, this.#lean * b + 2e-7];
    const [wholeQ, wholeR, sum] = [Math.round(q), Math.round(r), Math.round(q + r)];
    const [offQ, offR, offSum] = [Math.abs(wholeQ - q), Math.abs(wholeR - r), Math.abs(sum - q - r)];
    if (offQ > offR && offQ > offSum) return [sum - wholeR, this.#lean * wholeR];
    return [wholeQ, this.#lean * (offR > offSum ? sum - wholeQ : wholeR)];
  }

  /** In half cells, how far a row or column is staggered against the one numbered 0. */
  #shift(index: number): number {
    return ((index + this.#even) & 1) - this.#even;
  }
}
