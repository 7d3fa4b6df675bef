// Choosing at random by where a cell is, so that a preview shows what a click will paint.

import type { Point } from "../geometry/matrix";

export interface Weighted {
  readonly weight: number;
}

/** One of at least one. What weighs nothing is taken only if all do. */
export function chosen<Choice extends Weighted>(choices: readonly Choice[], seed: number, at: Point): Choice {
  const total = choices.reduce((sum, { weight }) => sum + weight, 0);
  const share = noise(seed, at);
  let rest = share * total;
  for (const choice of choices) {
    rest -= choice.weight;
    if (rest < 0) return choice;
  }
  return choices[Math.floor(share * choices.length)] as Choice;
}

/** From 0 up to 1. */
function noise(seed: number, [x, y]: Point): number {
  return (mixed(mixed(mixed(seed) + x) + y) >>> 0) / 2 ** 32;
}

function mixed(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
