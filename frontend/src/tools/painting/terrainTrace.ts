// The terrain brush: which corners and edges the pointer passes, and the tiles that follow from that.

import type * as wire from "../../generated/wire";
import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import { distance, minus, plus } from "../../model/geometry/points";
import { keyOf, type Painted, refuseMany } from "../../model/painting/painted";
import { AROUND, jointOf, TerrainDab } from "../../model/painting/terrainDab";
import type { TerrainSet } from "../../model/painting/terrainSet";
import type { Easel } from "./easel";
import type { Step, Trace } from "./traces";

/** Along a drag, for each cell that it is long. */
const SAMPLES = 4;

export interface TerrainInk {
  readonly set: TerrainSet;
  readonly terrain: Id;
  readonly seed: number;
  /** It paints whole tiles, and not single corners or edges. */
  readonly wide: boolean;
  /** The set had no tile for some cell. */
  lacked(): void;
}

export class TerrainTrace implements Trace {
  readonly grows = true;
  /** By axial coordinates, what this stroke has painted. */
  readonly #laid = new Map<string, wire.Cell>();
  #at: Point;
  #joints = "";
  #lacking = false;

  constructor(
    readonly easel: Easel,
    readonly ink: TerrainInk,
    start: Point,
  ) {
    this.#at = easel.axialAt(start);
  }

  to(world: Point): Step {
    const [from, to] = [this.#at, this.easel.axialAt(world)];
    const count = Math.ceil(distance(from, to) * SAMPLES);
    refuseMany(count * SAMPLES);
    const painted: Painted[] = [];
    for (let sample = 0; sample <= count; sample += 1) {
      const at = plus(from, minus(to, from), sample / Math.max(count, 1));
      painted.push(...this.#dab(this.#jointsTo(at)));
      this.#at = at;
    }
    return { painted };
  }

  done(): void {
    if (this.#lacking) this.ink.lacked();
  }

  #jointsTo(at: Point): Point[] {
    const { set, wide } = this.ink;
    const cell = whole(at);
    if (wide) return set.places.map((place) => jointOf(cell, place));
    const joint = nearestJoint(set, at);
    if (set.matches === "mixed" || !this.#joints) return [joint];
    if (set.matches === "corner") {
      // Many sets have no tile with only two opposite corners, so a diagonal step would undo the corner before it.
      const last = nearestJoint(set, this.#at);
      return last[0] === joint[0] || last[1] === joint[1] ? [joint] : [[joint[0], last[1]], joint];
    }
    // A road takes the edges that are crossed. The nearest ones would give it a spur in every cell.
    const before = whole(this.#at);
    const bend: Point = [cell[0], before[1]];
    return [plus(before, bend), plus(bend, cell)].filter(([across, down]) => (across + down) & 1);
  }

  #dab(joints: readonly Point[]): Painted[] {
    if (joints.length === 0 || joints.join() === this.#joints) return [];
    this.#joints = joints.join();
    const { lattice, cells } = this.easel;
    const read = (axial: Point) => this.#laid.get(keyOf(axial)) ?? cells.at(...lattice.cell(axial));
    const dab = new TerrainDab(this.ink.set, this.ink.terrain, read, this.ink.seed, joints);
    this.#lacking ||= dab.lacking > 0;
    for (const { at, cell } of dab.painted) this.#laid.set(keyOf(at), cell);
    return dab.painted.map(({ at, cell }) => ({ at: lattice.cell(at), cell }));
  }
}

/** Which label of its cell a point in axial coordinates means. */
export function nearestPlace({ places }: TerrainSet, at: Point): number {
  const halves = plus([0, 0], minus(at, whole(at)), 2);
  const far = (place: number) => distance(halves, AROUND[place] as Point);
  return places.reduce((best, place) => (far(place) < far(best) ? place : best));
}

function nearestJoint(set: TerrainSet, at: Point): Point {
  return jointOf(whole(at), nearestPlace(set, at));
}

function whole([a, b]: Point): Point {
  return [Math.round(a) + 0, Math.round(b) + 0];
}
