// Which properties the inspector shows for a selection, and in what order.

import type { Property } from "../../generated/kinds";
import { propertiesOf } from "../../model/document/kinds";
import type { Values } from "../../model/scene/values";

/** Sections that every kind has in the same place. Its other properties go between the second and the third. */
const POSITION = ["x", "y", "z", "sort_with_parent", "offset_x", "offset_y"];
const TURN = ["scale", "rotation", "mirror_x", "mirror_y"];
const GENERAL = ["enabled", "locked", "opacity", "tint", "parallax_x", "parallax_y", "class"];

/** The grids on which these properties of a layer mean anything. */
const GRIDS: Record<string, readonly unknown[]> = {
  hex_side: ["hexagonal"],
  stagger_axis: ["staggered", "hexagonal"],
  stagger_index: ["staggered", "hexagonal"],
  render_order: ["orthogonal"],
};

/** The properties that all of them have. The name is left to the header. */
export function sectionsOf(targets: readonly Values[]): Property[][] {
  const [first, ...others] = new Set(targets.map(({ record }) => propertiesOf(record)));
  const applies = (key: string) => GRIDS[key]?.includes(targets[0]?.props.grid) ?? true;
  const shared = [...(first?.values() ?? [])].filter(
    ({ key }) => applies(key) && others.every((other) => other.has(key)),
  );
  // A tile's `x` and `y` are no position, and belong with the rest of its rectangle.
  if (targets[0]?.record.kind === "tile") return [shared.filter(({ key }) => isOfTile(key, targets[0] as Values))];
  const pick = (keys: string[]) => keys.flatMap((key) => shared.filter((property) => property.key === key));
  const own = shared.filter(({ key }) => !["name", ...POSITION, ...TURN, ...GENERAL].includes(key));
  return [pick(POSITION), pick(TURN), own, pick(GENERAL)];
}

function isOfTile(key: string, { props }: Values): boolean {
  return ["x", "y", "width", "height"].includes(key) ? props.texture !== null : key !== "name" && key !== "number";
}
