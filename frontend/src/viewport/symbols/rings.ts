// Standing icons that would overlap on rings, until none does.

import { about } from "../../model/geometry/boxes";
import type { Point } from "../../model/geometry/matrix";
import { distance, plus } from "../../model/geometry/points";
import { BoxIndex } from "../boxIndex";

export interface Stand {
  readonly at: Point;
  /** Away from the middle of its ring, of length 1. Null if it stands alone, on the spot that it wanted. */
  readonly outwards: Point | null;
}

/** Neighbours on a ring are one icon apart, give or take the noise of floats. */
const TOUCHING = 1 - 1e-6;
const PILE = 16;

/** Where round icons of one size stand, given where each wants to. Of a ring, the first is on the left. */
export function standOnRings(wanted: readonly Point[], size: number): Stand[] {
  const stands = wanted.map((at): Stand => ({ at, outwards: null }));
  const rings = wanted.map((_, icon) => [icon]);
  const index = new BoxIndex(size * 2);

  /** The icons that have just moved may touch others. Gives the rings that grow by that. */
  const gather = (moved: readonly number[]): Set<number[]> => {
    const enlarged = new Set<number[]>();
    for (const icon of moved) index.set(icon, null);
    for (const icon of moved) {
      const { at } = stands[icon] as Stand;
      let overlapped = 0;
      for (const other of index.within(about(at, size))) {
        const gap = distance(at, (stands[other] as Stand).at);
        if (gap < size * TOUCHING) overlapped += 1;
        const both = [rings[icon], rings[other]] as [number[], number[]];
        if (gap >= size * TOUCHING || both[0] === both[1]) continue;
        const [small, large] = both.sort((one, another) => one.length - another.length);
        for (const member of small) {
          large.push(member);
          rings[member] = large;
        }
        enlarged.delete(small);
        enlarged.add(large);
      }
      // Those under it speak for the top of a pile, or all would be compared pair by pair. It is about to move anyway.
      if (overlapped < PILE) index.set(icon, about(at, 0));
    }
    return enlarged;
  };

  for (let moved = rings.flat(); moved.length > 0; ) {
    moved = [...gather(moved)].flatMap((ring) => {
      ring.sort((one, other) => one - other);
      const middle = ring.reduce((sum: Point, icon) => plus(sum, wanted[icon] as Point, 1 / ring.length), [0, 0]);
      const radius = size / 2 / Math.sin(Math.PI / ring.length);
      ring.forEach((icon, place) => {
        const angle = (2 * Math.PI * place) / ring.length;
        const outwards: Point = [-Math.cos(angle), -Math.sin(angle)];
        stands[icon] = { at: plus(middle, outwards, radius), outwards };
      });
      return ring;
    });
  }
  return stands;
}
