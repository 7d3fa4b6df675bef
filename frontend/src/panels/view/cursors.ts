// The cursor over each part of a gizmo.

import { modulo, toDegrees } from "../../model/geometry/angles";
import { mapVector } from "../../model/geometry/matrix";
import type { Gizmo, Grip } from "../../viewport/gizmo/gizmo";

/** Clockwise from the right, in steps of 45°. */
const ARROWS = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

export function cursorFor(gizmo: Gizmo | null, grip: Grip | null): string | undefined {
  if (!gizmo || !grip) return undefined;
  if (grip.part !== "side") return { knob: "move", corner: "crosshair", outline: "copy" }[grip.part];
  const [x, y] = mapVector(gizmo.matrix, grip.side);
  return ARROWS[modulo(Math.round(toDegrees(Math.atan2(y, x)) / 45), ARROWS.length)];
}
