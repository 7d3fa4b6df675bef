// Finding the numbered boxes that reach into an area, at a cost that goes by what is found and not by what there is.

import type { Box } from "../model/geometry/boxes";

/** Cells this many apart share a key, which keeps keys small integers. The boxes themselves tell them apart. */
const WRAP = 1 << 15;
const GROWTH = 4;
/** Further out, cells could not be counted through. */
const FARTHEST = 1e13;

/** A box is filed once, under the cell of its top left corner, in the finest grid whose cells are as large as it is. */
export class BoxIndex {
  #bounds = new Float64Array(64).fill(Number.NaN);
  /** By the side of their cells. That is infinite for boxes without end. */
  readonly #grids = new Map<number, Map<number, number[]>>();

  constructor(readonly finest: number) {}

  /** File a box in place of any that had this number. Null takes it out. */
  set(number: number, box: Box | null): void {
    const at = number * 4;
    if (at >= this.#bounds.length) {
      const grown = new Float64Array(at * 2).fill(Number.NaN);
      grown.set(this.#bounds);
      this.#bounds = grown;
    }
    const bounds = this.#bounds;
    const before = this.#cellOf(at);
    bounds[at] = box?.left ?? Number.NaN;
    bounds[at + 1] = box?.top ?? Number.NaN;
    bounds[at + 2] = box?.right ?? Number.NaN;
    bounds[at + 3] = box?.bottom ?? Number.NaN;
    const after = this.#cellOf(at);
    if (before === after) return;
    before?.splice(before.indexOf(number), 1);
    after?.push(number);
  }

  /** Its sides are NaN if it has none. */
  get(number: number): Box {
    const [left = Number.NaN, top = Number.NaN, right = Number.NaN, bottom = Number.NaN] = this.#bounds.subarray(
      number * 4,
    );
    return { left, top, right, bottom };
  }

  /** In rising order. Touching counts. */
  within(area: Box): number[] {
    const found: number[] = [];
    this.some(area, (number) => {
      found.push(number);
      return false;
    });
    return sorted(found);
  }

  /** Whether any box that reaches into an area passes a test. */
  some({ left, top, right, bottom }: Box, test: (number: number) => boolean): boolean {
    const bounds = this.#bounds;
    const passes = (number: number) =>
      (bounds[number * 4] as number) <= right &&
      (bounds[number * 4 + 2] as number) >= left &&
      (bounds[number * 4 + 1] as number) <= bottom &&
      (bounds[number * 4 + 3] as number) >= top &&
      test(number);
    for (const [side, cells] of this.#grids) {
      const firstX = Math.floor(left / side) - 1;
      const firstY = Math.floor(top / side) - 1;
      const columns = Math.floor(right / side) - firstX + 1;
      const rows = Math.floor(bottom / side) - firstY + 1;
      if (!(columns * rows <= Math.min(cells.size, WRAP))) {
        for (const cell of cells.values()) if (cell.some(passes)) return true;
        continue;
      }
      for (let row = 0; row < rows; row += 1) {
        for (let column = 0; column < columns; column += 1) {
          if (cells.get(keyOf(firstX + column, firstY + row))?.some(passes)) return true;
        }
      }
    }
    return false;
  }

  #cellOf(at: number): number[] | undefined {
    const left = this.#bounds[at] as number;
    const top = this.#bounds[at + 1] as number;
    const size = Math.max((this.#bounds[at + 2] as number) - left, (this.#bounds[at + 3] as number) - top);
    if (Number.isNaN(size)) return undefined;
    let side = Math.abs(left) + Math.abs(top) + size < FARTHEST ? this.finest : Infinity;
    while (side < size) side *= GROWTH;
    let cells = this.#grids.get(side);
    if (!cells) {
      cells = new Map();
      this.#grids.set(side, cells);
    }
    const key = keyOf(Math.floor(left / side), Math.floor(top / side));
    let cell = cells.get(key);
    if (!cell) {
      cell = [];
      cells.set(key, cell);
    }
    return cell;
  }
}

/** A typed array sorts without calling back for each pair. */
export function sorted(numbers: number[]): number[] {
  if (numbers.length < 2) return numbers;
  const typed = new Uint32Array(numbers).sort();
  for (let at = 0; at < typed.length; at += 1) numbers[at] = typed[at] as number;
  return numbers;
}

function keyOf(column: number, row: number): number {
  return (column & (WRAP - 1)) * WRAP + (row & (WRAP - 1));
}
