// The pictures between two shots. The screen runs one shot behind, and moves each entity from the one to the other.

import type { Matrix, Point } from "../model/geometry/matrix";
import { COLUMNS, KEY, type PlainLayer, type Shot } from "./shots";

export const TICKS_PER_SECOND = 60;

/** After a longer gap, the game has been still, or shots were dropped. */
const LONGEST_GLIDE = 6;
const USUAL_GLIDE = 2;
/** What moves further than this between two shots, as a share of the screen's longer side, has jumped. */
const JUMP = 1 / 8;

export class Glide {
  readonly milliseconds: number;
  readonly #from: Shot | null;
  readonly #reach: number;
  /** For each quad that glides: where it begins in the table, and how far each part of its matrix has to go. */
  #moves: number[] | null = null;
  #quads: Float64Array | null = null;

  constructor(
    from: Shot | null,
    readonly to: Shot,
  ) {
    const ticks = to.tick - (from?.tick ?? 0);
    this.#from = from && !to.cut && from.scene === to.scene && ticks > 0 ? from : null;
    this.#reach = JUMP * Math.max(...to.size);
    this.milliseconds = this.#from ? ((ticks > LONGEST_GLIDE ? USUAL_GLIDE : ticks) * 1000) / TICKS_PER_SECOND : 0;
  }

  /** `share` goes from 0 to 1, where it is exactly the new shot. Each answer reuses the quads of the one before. */
  at(share: number): Shot {
    const [from, to] = [this.#from, this.to];
    if (!from || share >= 1 || this.#jumps(from.center, to.center)) return to;
    this.#moves ??= this.#match(from);
    this.#quads ??= to.quads.slice();
    const [moves, quads] = [this.#moves, this.#quads];
    for (let at = 0; at < moves.length; at += 7) {
      for (let part = 0, cell = moves[at] as number; part < 6; part += 1, cell += 1) {
        quads[cell] = (to.quads[cell] as number) - (moves[at + 1 + part] as number) * (1 - share);
      }
    }
    const layers = to.layers.map(([before, key, layer, matrix, color]): PlainLayer => {
      const was = from.layers.find((other) => other[1] === key && other[2] === layer)?.[3] ?? matrix;
      const [start, end]: [Point, Point] = [cornerOf(was), cornerOf(matrix)];
      const [x, y] = this.#jumps(start, end) ? end : mixed(start, end, share);
      return [before, key, layer, [matrix[0], matrix[1], matrix[2], matrix[3], x, y], color];
    });
    return { ...to, center: mixed(from.center, to.center, share), layers, quads };
  }

  #jumps([x, y]: Point, [toX, toY]: Point): boolean {
    return Math.hypot(toX - x, toY - y) > this.#reach;
  }

  #match(from: Shot): number[] {
    const earlier = new Map(keyed(from.quads));
    const moves: number[] = [];
    for (const [identity, at] of keyed(this.to.quads)) {
      const was = earlier.get(identity);
      if (was === undefined) continue;
      const [a, b, c, d, x, y] = matrixAt(this.to.quads, at);
      const [a0, b0, c0, d0, x0, y0] = matrixAt(from.quads, was);
      const middle: Point = [x + (a + c) / 2, y + (b + d) / 2];
      const middle0: Point = [x0 + (a0 + c0) / 2, y0 + (b0 + d0) / 2];
      if (this.#jumps(middle0, middle)) continue;
      // One that is mirrored at once would otherwise shrink to a line on the way.
      const gentle =
        Math.hypot(a - a0, b - b0) < Math.hypot(a, b) / 2 && Math.hypot(c - c0, d - d0) < Math.hypot(c, d) / 2;
      const move = gentle
        ? [a - a0, b - b0, c - c0, d - d0, x - x0, y - y0]
        : [0, 0, 0, 0, middle[0] - middle0[0], middle[1] - middle0[1]];
      if (move.some(Boolean)) moves.push(at, ...move);
    }
    return moves;
  }
}

/** Where each quad of an entity begins, under its key and its rank among the lines of a text. */
function* keyed(quads: Float64Array): Generator<[identity: number, at: number]> {
  for (let at = 0, rank = 0; at < quads.length; at += COLUMNS) {
    const key = quads[at + KEY] as number;
    rank = key === quads[at + KEY - COLUMNS] ? rank + 1 : 0;
    if (key) yield [rank * 2 ** 32 + key, at];
  }
}

function matrixAt(quads: Float64Array, at: number): Matrix {
  return quads.subarray(at, at + 6) as unknown as Matrix;
}

function cornerOf(matrix: Matrix): Point {
  return [matrix[4], matrix[5]];
}

function mixed([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}
