// What is under a point of the Scene tab.

import { boxContains } from "../geometry/boxes";
import { invert, mapPoint, type Point } from "../geometry/matrix";
import { editorMatrix, type SceneObject } from "./objects";
import { localBox } from "./shapes";

/** Of a draw order, the unlocked objects whose box holds a world point, from the front to the back. */
export function hits(drawn: readonly SceneObject[], point: Point): SceneObject[] {
  return drawn.filter((item) => isHit(item, point)).reverse();
}

/** The first of `hits`. */
export function pick(drawn: readonly SceneObject[], point: Point): SceneObject | undefined {
  return drawn.findLast((item) => isHit(item, point));
}

function isHit(item: SceneObject, point: Point): boolean {
  if (item.locked) return false;
  const box = localBox(item);
  const inward = invert(editorMatrix(item));
  return box !== null && inward !== null && boxContains(box, mapPoint(inward, point));
}
