// Where the cells of an orthogonal, isometric, staggered or hexagonal grid lie. They lie as they do in Tiled.

import { type Box, corners } from "./boxes";
import type { Matrix, Point } from "./matrix";
import { outlineContains } from "./outlines";

/** A rectangle of cells, with both ends included. */
export type Span = Box;

export interface GridValues {
  readonly grid: "orthogonal" | "isometric" | "staggered" | "hexagonal";
  readonly cell_width: number;
  readonly cell_height: number;
  readonly hex_side: number;
  readonly stagger_axis: "x" | "y";
  readonly stagger_index: "odd" | "even";
  readonly render_order: string;
}

const FAR = 2 ** 31;

/** Cell (0, 0) has the top left of its box on the origin or, on an isometric grid, its top corner. */
export class Grid {
  readonly kind: GridValues["grid"];
  /** Of a cell's box. Where the grid staggers, it is cut so that half steps are whole pixels. */
  readonly width: number;
  readonly height: number;
  /** From a column to the next and from a row to the next, unless the grid is isometric. */
  readonly #across: number;
  readonly #down: number;
  /** How far the slanted sides reach, across and down. */
  readonly #slants: Point;
  readonly #staggered: "x" | "y" | null;
  readonly #even: number;
  readonly #rightwards: number;
  readonly #downwards: number;

  constructor({ grid, cell_width: width, cell_height: height, stagger_axis: axis, ...rest }: GridValues) {
    const side = grid === "hexagonal" ? rest.hex_side : 0;
    const [sideX, sideY] = axis === "x" ? [Math.min(side, width), 0] : [0, Math.min(side, height)];
    const slantX = Math.max((width - sideX) >> 1, Number(!sideX));
    const slantY = Math.max((height - sideY) >> 1, Number(!sideY));
    this.kind = grid;
    this.#staggered = grid === "staggered" || grid === "hexagonal" ? axis : null;
    this.width = this.#staggered ? sideX + 2 * slantX : width;
    this.height = this.#staggered ? sideY + 2 * slantY : height;
    this.#across = this.#staggered === "x" ? this.width - slantX : this.width;
    this.#down = this.#staggered === "y" ? this.height - slantY : this.height;
    this.#slants = grid === "isometric" ? [width / 2, height / 2] : [slantX, slantY];
    this.#even = Number(rest.stagger_index === "even");
    this.#rightwards = grid === "orthogonal" && rest.render_order.startsWith("left") ? -1 : 1;
    this.#downwards = grid === "orthogonal" && rest.render_order.endsWith("up") ? -1 : 1;
  }

  /** The corners of a cell, clockwise, from the top left of its box. */
  get outline(): Point[] {
    const { width, height } = this;
    if (this.kind === "orthogonal") return corners({ left: 0, top: 0, right: width, bottom: height });
    const [x, y] = this.#slants;
    const upper: Point[] = [
      [0, y],
      [x, 0],
      [width - x, 0],
      [width, y],
    ];
    const all = [...upper, ...upper.map(([across, down]): Point => [width - across, height - down])];
    return [...new Map(all.map((point) => [String(point), point])).values()];
  }

  /** From whole numbers to the corners of cells or, of hexagons, to their centres. */
  get lattice(): Matrix {
    const { width, height } = this;
    if (this.kind === "orthogonal") return [width, 0, 0, height, 0, 0];
    if (this.kind === "isometric") return [width / 2, height / 2, -width / 2, height / 2, 0, 0];
    const [across, down] = this.#staggered === "x" ? [this.#across, this.#down / 2] : [this.#across / 2, this.#down];
    const top = this.top(0, 0) + (this.kind === "hexagonal" ? height / 2 : 0);
    return [across, down, -across, down, this.left(0, 0) + width / 2, top];
  }

  /** Of a cell's box. */
  left(x: number, y: number): number {
    if (this.kind === "isometric") return (x - y - 1) * (this.width / 2);
    return x * this.#across + (this.#staggered === "y" ? this.#shifted(y) * (this.#across >> 1) : 0);
  }

  top(x: number, y: number): number {
    if (this.kind === "isometric") return (x + y) * (this.height / 2);
    return y * this.#down + (this.#staggered === "x" ? this.#shifted(x) * (this.#down >> 1) : 0);
  }

  middle(x: number, y: number): Point {
    return [this.left(x, y) + this.width / 2, this.top(x, y) + this.height / 2];
  }

  /** The cell whose outline holds a point or, in a seam that whole pixels leave between two, the nearest. */
  cellAt([across, down]: Point): Point {
    const { left, top, right, bottom } = this.span({ left: across, top: down, right: across, bottom: down });
    const outline = { points: this.outline, closed: true, curved: false };
    let nearest = { cell: [left, top] as Point, distance: Infinity };
    for (let y = top; y <= bottom; y += 1) {
      for (let x = left; x <= right; x += 1) {
        const inBox: Point = [across - this.left(x, y), down - this.top(x, y)];
        if (outlineContains(outline, inBox)) return [x, y];
        const distance = Math.hypot(inBox[0] / this.width - 0.5, inBox[1] / this.height - 0.5);
        if (distance < nearest.distance) nearest = { cell: [x, y], distance };
      }
    }
    return nearest.cell;
  }

  /** Holds every cell whose box reaches into an area, and some more. */
  span(area: Box): Span {
    const [left, right] = [area.left / this.#across, area.right / this.#across];
    const [top, bottom] = [area.top / this.#down, area.bottom / this.#down];
    const slanted = this.kind === "isometric";
    return {
      left: whole(slanted ? top + left - 1 : left - 1) - 1,
      top: whole(slanted ? top - right - 1 : top - 1) - 1,
      right: whole(slanted ? bottom + right : right) + 1,
      bottom: whole(slanted ? bottom - left : bottom) + 1,
    };
  }

  /** Cells are drawn line by line, and within a line by `along`. */
  line(x: number, y: number): number {
    if (this.kind === "isometric") return x + y;
    return this.#staggered === "x" ? 2 * y + this.#shifted(x) : y * this.#downwards;
  }

  along(x: number): number {
    return x * this.#rightwards;
  }

  /** 1 for a row or column that is staggered, and 0 for the others. */
  #shifted(index: number): number {
    return (index + this.#even) & 1;
  }
}

function whole(side: number): number {
  return Math.floor(Math.min(Math.max(side, -FAR), FAR));
}
