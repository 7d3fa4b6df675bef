// Changing a number by steps, with the arrow keys or by dragging its label.

import type { Property } from "../../generated/kinds";
import { writeNumber } from "../../ui/numbers";

const FACTORS = /^(.*scale|parallax_.|pivot)$/;

/** For one press of an arrow. A share or a factor would go from end to end in one whole step. */
export function stepOf({ type, key, maximum }: Property): number {
  return type !== "integer" && (maximum === 1 || FACTORS.test(key)) ? 0.1 : 1;
}

/** Within the property's range. What must stay above zero, such as a scale, stops at one step and so stays in sight. */
export function steppedBy({ minimum, maximum }: Property, from: number, steps: number, step: number): number {
  const least = minimum !== null && minimum > 0 ? Math.max(minimum, Math.min(step, from)) : (minimum ?? -Infinity);
  return Number(writeNumber(Math.min(maximum ?? Infinity, Math.max(least, from + steps * step))));
}
