// The cells of one layer, in typed arrays. Their stamps are left to the server, which alone decides an undo.

import type * as wire from "../../generated/wire";
import type { Span } from "../geometry/grids";
import type { Id } from "./records";

const BITS = 5;
export const SIDE = 1 << BITS;

/** A square of cells. One that has been emptied stays, so that its revision tells of that. */
export interface Chunk {
  /** The cell at its top left. */
  readonly x: number;
  readonly y: number;
  /** Row by row, indexes into the palette. */
  readonly codes: Uint32Array;
  filled: number;
  /** The layer's revision at the last write to it. */
  revision: number;
  /** By spot, the codes of strokes that are still being drawn. Only drawing sees them. */
  wet?: Map<number, number>;
}

export class Cells {
  /** What each code stands for. It only grows, and may hold what no cell uses. */
  readonly palette: wire.Cell[] = [{}];
  /** Rises with each write. */
  revision = 0;
  readonly #codes = new Map([[spelling({}), 0]]);
  /** Spares spelling out the same cell for each place that it is painted in. */
  readonly #met = new WeakMap<wire.Cell, number>();
  readonly #chunks = new Map<string, Chunk>();

  get filled(): number {
    return this.chunks().reduce((sum, { filled }) => sum + filled, 0);
  }

  at(x: number, y: number): wire.Cell {
    return this.palette[this.#chunks.get(chunkKey(x, y))?.codes[spot(x, y)] ?? 0] as wire.Cell;
  }

  copy(): Cells {
    const copy = new Cells();
    for (const cell of this.palette) copy.codeOf(cell);
    for (const [key, { wet: _, ...chunk }] of this.#chunks)
      copy.#chunks.set(key, { ...chunk, codes: chunk.codes.slice() });
    copy.revision = this.revision;
    return copy;
  }

  /** Equal cells have one code. */
  codeOf(cell: wire.Cell): number {
    const met = this.#met.get(cell);
    if (met !== undefined) return met;
    const key = spelling(cell);
    let code = this.#codes.get(key);
    if (code === undefined) {
      code = this.palette.push(cell) - 1;
      this.#codes.set(key, code);
    }
    this.#met.set(cell, code);
    return code;
  }

  /** Have a cell drawn as another without changing it or, with null, as it is again. */
  cover(x: number, y: number, cell: wire.Cell | null): void {
    const code = cell ? this.codeOf(cell) : undefined;
    if (this.#chunks.get(chunkKey(x, y))?.wet?.get(spot(x, y)) === code) return;
    this.revision += 1;
    const chunk = this.#writable(x, y);
    chunk.wet ??= new Map();
    if (code === undefined) chunk.wet.delete(spot(x, y));
    else chunk.wet.set(spot(x, y), code);
  }

  write({ palette, at, cells }: wire.PackedCells): void {
    const codes = palette.map((cell) => this.codeOf(cell));
    this.revision += 1;
    let [next, remaining, code] = [0, 0, 0];
    for (let run = 0; run < at.length; run += 3) {
      const [first, y, length] = at.slice(run, run + 3) as [number, number, number];
      let chunk: Chunk | undefined;
      for (let x = first; x < first + length; x += 1, remaining -= 1) {
        if (remaining === 0) {
          remaining = cells[next] as number;
          code = codes[cells[next + 1] as number] as number;
          next += 2;
        }
        if (!chunk || x === chunk.x + SIDE) chunk = this.#writable(x, y);
        chunk.filled += Number(code !== 0) - Number(chunk.codes[spot(x, y)] !== 0);
        chunk.codes[spot(x, y)] = code;
      }
    }
  }

  /** The chunks that reach into a span, or all of them, in no stated order. */
  chunks(span?: Span): Chunk[] {
    if (!span) return [...this.#chunks.values()];
    const left = Math.floor(span.left / SIDE) * SIDE;
    const top = Math.floor(span.top / SIDE) * SIDE;
    if (((span.right - left) / SIDE + 1) * ((span.bottom - top) / SIDE + 1) > this.#chunks.size) {
      return this.chunks().filter(({ x, y }) => x >= left && x <= span.right && y >= top && y <= span.bottom);
    }
    const found: Chunk[] = [];
    for (let y = top; y <= span.bottom; y += SIDE) {
      for (let x = left; x <= span.right; x += SIDE) {
        const chunk = this.#chunks.get(chunkKey(x, y));
        if (chunk) found.push(chunk);
      }
    }
    return found;
  }

  /** Whether any cell holds a tile of a tileset. */
  uses(tileset: Id): boolean {
    const using = this.palette.map(({ tiles }) => tiles?.some((tile) => tile.tileset === tileset));
    return using.includes(true) && this.chunks().some(({ codes }) => codes.some((code) => using[code]));
  }

  #writable(x: number, y: number): Chunk {
    let chunk = this.#chunks.get(chunkKey(x, y));
    if (!chunk) {
      chunk = { x: x & -SIDE, y: y & -SIDE, codes: new Uint32Array(SIDE * SIDE), filled: 0, revision: 0 };
      this.#chunks.set(chunkKey(x, y), chunk);
    }
    chunk.revision = this.revision;
    return chunk;
  }
}

/** Go through the filled cells of a chunk, or those of them in a span, row by row. */
export function eachFilled(chunk: Chunk, span: Span | undefined, visit: (x: number, y: number, code: number) => void) {
  const left = Math.max(chunk.x, span?.left ?? -Infinity);
  const right = Math.min(chunk.x + SIDE - 1, span?.right ?? Infinity);
  const bottom = Math.min(chunk.y + SIDE - 1, span?.bottom ?? Infinity);
  for (let y = Math.max(chunk.y, span?.top ?? -Infinity); y <= bottom; y += 1) {
    for (let x = left; x <= right; x += 1) {
      const code = chunk.codes[spot(x, y)] as number;
      if (code !== 0) visit(x, y, code);
    }
  }
}

/** With the strokes that are still being drawn. */
export function asDrawn(chunk: Chunk): Chunk {
  if (!chunk.wet?.size) return chunk;
  const codes = chunk.codes.slice();
  for (const [at, code] of chunk.wet) codes[at] = code;
  return { ...chunk, codes };
}

function chunkKey(x: number, y: number): string {
  return `${Math.floor(x / SIDE)} ${Math.floor(y / SIDE)}`;
}

function spot(x: number, y: number): number {
  return ((y & (SIDE - 1)) << BITS) | (x & (SIDE - 1));
}

/** The same whether or not the fields that hold their defaults are left out. */
function spelling({ tiles = [], value = 0 }: wire.Cell): string {
  const laid = tiles.map(({ tileset, tile, turn = 0, shift_x = 0, shift_y = 0, alpha = 1, level = 0, ...flips }) => [
    ...[tileset, tile, turn, shift_x, shift_y, alpha, level],
    ...[flips.flip_x, flips.flip_y, flips.flip_diagonal].map(Boolean),
  ]);
  return `${value} ${laid.join(" ")}`;
}
