// What is under a point of the Scene tab.

import type { Document } from "../document/document";
import { around, type Box, boxContains, quadBox } from "../geometry/boxes";
import { invert, type Matrix, mapPoint, multiply, type Point } from "../geometry/matrix";
import { quantise } from "../geometry/rounding";
import { compareSlots, type Drawn, EACH_TILE } from "./drawOrder";
import { editorMatrix, type Layer, type SceneObject } from "./objects";
import { localBox } from "./shapes";
import { laidMatrix, tilesOf } from "./tileLayers";

const UNIT: Box = { left: 0, top: 0, right: 1, bottom: 1 };

/**
 * Of a draw order, the unlocked objects whose box holds a world point, from the front to the back.
 *
 * A tilemap is hit where it has a tile, on a layer that is not locked.
 */
export function hits(document: Document, drawn: readonly Drawn[], point: Point): SceneObject[] {
  const found = drawn.flatMap(({ item, slot }): Drawn[] => {
    if (item.locked) return [];
    if (item.kind !== "layer") return holds(editorMatrix(item), localBox(item), point) ? [{ item, slot }] : [];
    return feetOfTilesAt(document, item, point).map((feet) => ({
      item: item.parent as SceneObject,
      slot: slot.feet === EACH_TILE ? { ...slot, feet } : slot,
    }));
  });
  found.sort((one, other) => compareSlots(one.slot, other.slot));
  return [...new Set(found.reverse().map(({ item }) => item))];
}

function holds(matrix: Matrix, box: Box | null, point: Point): boolean {
  const inward = invert(matrix);
  return box !== null && inward !== null && boxContains(box, mapPoint(inward, point));
}

function feetOfTilesAt(document: Document, layer: Layer, point: Point): number[] {
  const inward = invert(editorMatrix(layer));
  if (!inward) return [];
  const [x, y] = mapPoint(inward, point);
  if (!(Math.abs(x) + Math.abs(y) < 1e100)) return [];
  // Just past the point, so that an edge goes to the right or lower tile, however they are flipped.
  const probe: Point = [x + 1e-6, y + 1e-6];
  return tilesOf(document, layer)
    .laidIn(around([probe]))
    .map(laidMatrix)
    .filter((quad) => holds(quad, UNIT, probe))
    .map((quad) => quantise(quadBox(multiply(layer.chain, quad)).bottom));
}
