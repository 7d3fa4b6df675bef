// Which properties the inspector shows for a selection, and in what order.

import type { Property } from "../../generated/kinds";
import { propertiesOf } from "../../model/document/kinds";
import type { Values } from "../../model/scene/values";

/** Sections that every kind has in the same place. Its other properties go between the second and the third. */
const POSITION = ["x", "y", "z", "sort_with_parent", "offset_x", "offset_y"];
const TURN = ["scale", "rotation", "mirror_x", "mirror_y"];
const GENERAL = ["enabled", "locked", "opacity", "tint", "parallax_x", "parallax_y", "class"];

const STAGGERED = ["staggered", "hexagonal"];

/** By kind, the properties that mean something only while another has one of some values. */
const CONDITIONS: Record<string, Record<string, readonly [key: string, values: readonly unknown[]]>> = {
  layer: {
    hex_side: ["grid", ["hexagonal"]],
    stagger_axis: ["grid", STAGGERED],
    stagger_index: ["grid", STAGGERED],
    render_order: ["grid", ["orthogonal"]],
  },
  collider: {
    width: ["shape", ["box", "ellipse"]],
    height: ["shape", ["box", "ellipse"]],
    radius: ["shape", ["circle"]],
    pivot: ["shape", ["box", "ellipse", "circle"]],
    points: ["shape", ["polygon", "polyline", "frame"]],
  },
};

/** The properties that all of them have. The name is left to the header. */
export function sectionsOf(targets: readonly Values[]): Record<string, Property[]> {
  const [first, ...others] = new Set(targets.map(({ record }) => propertiesOf(record)));
  const shared = [...(first?.values() ?? [])].filter(
    ({ key }) => targets.some((target) => applies(key, target)) && others.every((other) => other.has(key)),
  );
  // A tile's `x` and `y` are no position, and belong with the rest of its rectangle.
  if (targets[0]?.record.kind === "tile")
    return { own: shared.filter(({ key }) => isOfTile(key, targets[0] as Values)) };
  const pick = (keys: string[]) => keys.flatMap((key) => shared.filter((property) => property.key === key));
  const own = shared.filter(({ key }) => !["name", ...POSITION, ...TURN, ...GENERAL].includes(key));
  return { position: pick(POSITION), turn: pick(TURN), own, general: pick(GENERAL) };
}

/** An override stays in sight, so that it can be reset. */
function applies(key: string, { record, props, stored }: Values): boolean {
  if (record.type === "object" && key in stored) return true;
  // These are edited in the asset's tab, which knows the menu's own buttons and merges a teammate's code.
  if ((record.kind === "menu" && key === "focus") || (record.kind === "shader" && key === "code")) return false;
  if (record.kind === "sprite" && (key === "tile" || key === "tiles")) return props.tileset !== null;
  const condition = CONDITIONS[record.kind]?.[key];
  return !condition || condition[1].includes(props[condition[0]]);
}

function isOfTile(key: string, { props }: Values): boolean {
  return ["x", "y", "width", "height"].includes(key) ? props.texture !== null : key !== "name" && key !== "number";
}
