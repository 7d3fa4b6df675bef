// The z at which something that is dropped on a level is seen.

import type { Document } from "../model/document/document";
import type { Id } from "../model/document/records";
import { ySortedZ } from "../model/scene/drawOrder";
import { layersOf, type SceneObject } from "../model/scene/objects";

/**
 * Where the level sorts by Y, or else on its frontmost layer. At z 0, a level's second layer would cover it.
 * Objects that people have raised, such as a score, are no layers, and stay in front.
 */
export function dropHeight(document: Document, owner: Id, objects: readonly SceneObject[]): number {
  const sorted = [...ySortedZ(document, owner, objects)];
  if (sorted.length > 0) return Math.max(...sorted);
  let highest = 0;
  for (const item of objects) {
    if (!item.enabled) continue;
    const isImportedLayer = item.kind === "empty" && item.record.props.source;
    for (const { z } of isImportedLayer ? [item] : layersOf(document, item)) highest = Math.max(highest, z);
  }
  return highest;
}
