// The one draw order of the scene view, the game, previews and picking.

import { KINDS } from "../../generated/kinds";
import type { Document } from "../document/document";
import type { Id } from "../document/records";
import { quantise } from "../geometry/rounding";
import { flatten, headsContent, type SceneObject } from "./objects";
import { feet } from "./shapes";
import { definition } from "./values";

/** What the rest of the scene sees of an object and all that sorts with it. */
interface Slot {
  readonly z: number;
  readonly feet: number;
  readonly position: number;
}

/** What an object hands down. */
interface Handed {
  readonly from: SceneObject;
  /** To children that have `sort_with_parent`, and to all of a container's content. */
  readonly offered: Slot | null;
  /** To all its children, because it is content of a container that joined this slot. */
  readonly imposed: Slot | null;
}

/** What is drawn, back to front. Pass `objects` if the scene is already flattened. */
export function drawOrder(
  document: Document,
  owner: Id,
  objects: readonly SceneObject[] = flatten(document, owner),
): SceneObject[] {
  const ySorted = new Set(definition(document, owner, "scene")?.y_sorted_z.map(quantise));
  const drawn: { slot: Slot; item: SceneObject }[] = [];
  // Objects come in tree order, so only what the current one's ancestors hand down needs keeping.
  const line: Handed[] = [];
  objects.forEach((item, position) => {
    if (!item.enabled) return;
    while (line.length > 0 && line.at(-1)?.from !== item.parent) line.pop();
    const above = line.at(-1);
    const imposed = (headsContent(item) ? above?.offered : above?.imposed) ?? null;
    let joined = item.props.sort_with_parent ? (imposed ?? above?.offered ?? null) : null;
    if (KINDS[item.kind].drawn) {
      joined = imposed ?? joined ?? { z: item.z, feet: ySorted.has(item.z) ? quantise(feet(item)) : 0, position };
      drawn.push({ slot: joined, item });
    }
    line.push({ from: item, offered: joined, imposed });
  });
  // The sort is stable, which leaves ties in tree order.
  drawn.sort((one, other) => compareSlots(one.slot, other.slot) || one.item.z - other.item.z);
  return drawn.map((row) => row.item);
}

function compareSlots(one: Slot, other: Slot): number {
  return one.z - other.z || one.feet - other.feet || one.position - other.position;
}
