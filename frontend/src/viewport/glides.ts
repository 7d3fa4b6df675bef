// Smoothing teammates' drags, which arrive only fifteen times a second.

import { sameValue } from "../model/document/props";
import type { Point } from "../model/geometry/matrix";
import type { Held } from "./marks";

/** As long as the transition of their pointers, so that the two travel together. */
const MILLISECONDS = 80;

interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly since: number;
}

export class Glides {
  #glides = new Map<string, Glide>();

  /** The selections with their drags as far as they have got, and whether any is still on its way. */
  advance(held: readonly Held[], now: number): { held: Held[]; moving: boolean } {
    const earlier = this.#glides;
    this.#glides = new Map();
    const smoothed = held.map((one) => {
      if (!one.drag || one.color === null) return one;
      let glide = earlier.get(one.key);
      if (!glide || !sameValue(glide.to, one.drag)) {
        glide = { from: glide ? reached(glide, now) : [0, 0], to: one.drag, since: now };
      }
      this.#glides.set(one.key, glide);
      return { ...one, drag: reached(glide, now) };
    });
    return { held: smoothed, moving: [...this.#glides.values()].some(({ since }) => now - since < MILLISECONDS) };
  }
}

function reached({ from, to, since }: Glide, now: number): Point {
  const share = (now - since) / MILLISECONDS;
  return share >= 1 ? to : [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
