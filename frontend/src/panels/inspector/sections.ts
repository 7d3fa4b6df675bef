// Which properties the inspector shows for a selection, and in what order.

import type { Property } from "../../generated/kinds";
import { propertiesOf } from "../../model/document/kinds";
import type { Values } from "../../model/scene/values";

/** Sections that every kind has in the same place. Its other properties go between the second and the third. */
const POSITION = ["x", "y", "z", "sort_with_parent", "offset_x", "offset_y"];
const TURN = ["scale", "rotation", "mirror_x", "mirror_y"];
const GENERAL = ["enabled", "locked", "opacity", "tint", "parallax_x", "parallax_y", "class"];

/** The properties that all of them have. The name is left to the header. */
export function sectionsOf(targets: readonly Values[]): Property[][] {
  const [first, ...others] = new Set(targets.map(({ record }) => propertiesOf(record)));
  const shared = [...(first?.values() ?? [])].filter(({ key }) => others.every((other) => other.has(key)));
  const pick = (keys: string[]) => keys.flatMap((key) => shared.filter((property) => property.key === key));
  const own = shared.filter(({ key }) => !["name", ...POSITION, ...TURN, ...GENERAL].includes(key));
  return [pick(POSITION), pick(TURN), own, pick(GENERAL)];
}
