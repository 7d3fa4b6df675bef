// Giving corners and edges a terrain, and choosing tiles around them until all fit together again.
//
// Cells are in axial coordinates here. A *joint* is a corner or an edge, in halves of those, so neighbours share it.

import type * as wire from "../../generated/wire";
import type { Id } from "../document/records";
import type { Point } from "../geometry/matrix";
import { plus } from "../geometry/points";
import { chosen } from "./chance";
import { keyOf, type Painted } from "./painted";
import type { Labels, Pattern, TerrainSet } from "./terrainSet";

/** From a cell to each of its labels, and to the neighbour there. */
export const AROUND: readonly Point[] = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
];
/** A set that lacks transitions could otherwise send corrections across the whole map. */
const MOST_SETTLED = 256;

export function jointOf(cell: Point, place: number): Point {
  return plus(AROUND[place] as Point, cell, 2);
}

export class TerrainDab {
  /** Cells for which the set has no tile. They stay as they are. */
  lacking = 0;
  readonly painted: Painted[] = [];
  readonly #fixed = new Map<string, Id | null>();
  readonly #settled = new Set<string>();

  constructor(
    readonly set: TerrainSet,
    readonly terrain: Id,
    readonly read: (cell: Point) => wire.Cell,
    readonly seed: number,
    joints: readonly Point[],
  ) {
    for (const joint of joints) this.#fixed.set(keyOf(joint), terrain);
    const waiting = joints.flatMap(cellsAt);
    for (const cell of waiting) {
      if (this.#settled.has(keyOf(cell)) || this.#settled.size >= MOST_SETTLED) continue;
      this.#settled.add(keyOf(cell));
      const labels = this.#settle(cell);
      if (!labels) continue;
      for (const [key, label] of this.#jointsOf(cell, labels)) this.#fixed.set(key, label);
      waiting.push(...this.#upset(cell, (key) => this.#fixed.get(key)));
    }
  }

  #settle(cell: Point): Labels | undefined {
    const fixed = (key: string) => this.#fixed.get(key);
    const fits = this.#fitter(cell, fixed);
    const present = this.set.labelsOf(this.read(cell));
    if (present && fits(present)) return present;
    const wanted = present ?? this.#seenFromAround(cell);
    const ranked = this.set.patterns
      .filter(({ labels }) => fits(labels))
      .map((pattern) => ({ pattern, cost: this.#cost(wanted, pattern.labels) }))
      .sort((one, other) => one.cost - other.cost);
    const best = (ranked.find(({ pattern }) => this.#leavesAWay(cell, pattern)) ?? ranked[0])?.pattern;
    if (best) this.painted.push({ at: cell, cell: chosen(best.tiles, this.seed, cell).cell });
    else this.lacking += 1;
    return best?.labels;
  }

  /** Where nothing is known, no terrain is best, and then the one that is being painted. */
  #cost(wanted: Labels, labels: Labels): number {
    return this.set.places.reduce((sum, place) => {
      const [from, to] = [wanted[place] ?? null, labels[place] ?? null];
      if (from === null && to !== null) return sum + 1 + this.set.distance(this.terrain, to);
      return sum + this.set.distance(from, to);
    }, 0);
  }

  #seenFromAround(cell: Point): Labels {
    const labels = new Map<string, Id | null>();
    for (const other of AROUND.map((step) => plus(cell, step))) {
      for (const [key, label] of this.#jointsOf(other, this.set.labelsOf(this.read(other)) ?? [])) {
        if (label) labels.set(key, label);
      }
    }
    return AROUND.map((_, place) => labels.get(keyOf(jointOf(cell, place))) ?? null);
  }

  /** Whether every neighbour that would have to change has a tile to change to. */
  #leavesAWay(cell: Point, { labels }: Pattern): boolean {
    const tried = new Map(this.#jointsOf(cell, labels));
    const fixed = (key: string) => (tried.has(key) ? tried.get(key) : this.#fixed.get(key));
    return this.#upset(cell, fixed).every((other) => {
      const fits = this.#fitter(other, fixed);
      return this.set.patterns.some((pattern) => fits(pattern.labels));
    });
  }

  /** The neighbours that hold a tile of the set which no longer fits. */
  #upset(cell: Point, fixed: (key: string) => Id | null | undefined): Point[] {
    return AROUND.map((step) => plus(cell, step)).filter((other) => {
      const labels = !this.#settled.has(keyOf(other)) && this.set.labelsOf(this.read(other));
      return labels && !this.#fitter(other, fixed)(labels);
    });
  }

  #fitter(cell: Point, fixed: (key: string) => Id | null | undefined): (labels: Labels) => boolean {
    const demands = this.set.places.map((place) => ({ place, label: fixed(keyOf(jointOf(cell, place))) }));
    return (labels) => demands.every(({ place, label }) => label === undefined || label === labels[place]);
  }

  #jointsOf(cell: Point, labels: Labels): [string, Id | null][] {
    return this.set.places.map((place) => [keyOf(jointOf(cell, place)), labels[place] ?? null]);
  }
}

function cellsAt([across, down]: Point): Point[] {
  const sides = (half: number) => [...new Set([Math.floor(half / 2), Math.ceil(half / 2) + 0])];
  return sides(down).flatMap((b) => sides(across).map((a): Point => [a, b]));
}
