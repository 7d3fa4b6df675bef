// The one draw order of the scene view, the game, previews and picking.

import { KINDS } from "../../generated/kinds";
import type { Document } from "../document/document";
import type { Id } from "../document/records";
import { quantise } from "../geometry/rounding";
import { flatten, headsContent, layersOf, type SceneObject } from "./objects";
import { feet } from "./shapes";
import { definition } from "./values";

/** The feet of a layer on a z that is sorted by Y. Each of its tiles has its own. */
export const EACH_TILE = -Infinity;

/** What the rest of the scene sees of an object and all that sorts with it. */
export interface Slot {
  readonly z: number;
  feet: number;
  /** Whose feet those are, on a z that is sorted by Y. */
  readonly head?: Id | null;
  /** Rises in tree order, in which a tilemap's layers follow it. */
  readonly position: number;
}

export interface Drawn {
  /** An object, or a layer of a placed tilemap. */
  readonly item: SceneObject;
  readonly slot: Slot;
}

/** What an object hands down. */
interface Handed {
  readonly from: SceneObject;
  /** To children that have `sort_with_parent`, and to all of a container's content. */
  readonly offered: Slot | null;
  /** To all its children, because it is content of a container that joined this slot. */
  readonly imposed: Slot | null;
}

/** The z values on which things are sorted by their feet. */
export function ySortedZ(document: Document, owner: Id, objects: readonly SceneObject[]): Set<number> {
  const found = new Set(definition(document, owner, "scene")?.y_sorted_z.map(quantise));
  for (const item of objects) {
    if (!item.enabled || item.kind !== "tilemap") continue;
    for (const layer of layersOf(document, item)) if (layer.props.y_sorted) found.add(layer.z);
  }
  return found;
}

/**
 * What is drawn, back to front. A layer whose tiles are sorted by Y stands before all else on its z.
 *
 * Pass `objects` if the scene is already flattened.
 */
export function drawOrder(
  document: Document,
  owner: Id,
  objects: readonly SceneObject[] = flatten(document, owner),
): Drawn[] {
  const ySorted = ySortedZ(document, owner, objects);
  const drawn: Drawn[] = [];
  // Objects come in tree order, so only what the current one's ancestors hand down needs keeping.
  const line: Handed[] = [];
  for (const item of objects) {
    if (!item.enabled) continue;
    while (line.length > 0 && line.at(-1)?.from !== item.parent) line.pop();
    const above = line.at(-1);
    const imposed = (headsContent(item) ? above?.offered : above?.imposed) ?? null;
    let joined = item.props.sort_with_parent ? (imposed ?? above?.offered ?? null) : null;
    if (KINDS[item.kind].drawn) {
      const position = drawn.length;
      const head = ySorted.has(item.z) ? item.id : null;
      joined = imposed ?? joined ?? { z: item.z, feet: head ? quantise(feet(item)) : 0, head, position };
      drawn.push({ slot: joined, item });
    }
    for (const layer of layersOf(document, item)) {
      const own = { z: layer.z, feet: ySorted.has(layer.z) ? EACH_TILE : 0, head: null, position: drawn.length };
      if (layer.enabled) drawn.push({ slot: imposed ?? own, item: layer });
    }
    line.push({ from: item, offered: joined, imposed });
  }
  // The sort is stable, which leaves ties in tree order.
  return drawn.sort((one, other) => compareSlots(one.slot, other.slot) || one.item.z - other.item.z);
}

export function compareSlots(one: Slot, other: Slot): number {
  // Two feet of `EACH_TILE` subtract to NaN, which passes for a tie.
  return one.z - other.z || one.feet - other.feet || one.position - other.position;
}
