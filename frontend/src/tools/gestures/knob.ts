// Dragging the knob: along its stem it scales, and across it, it turns. Both are about the object's position.

import { halfTurn, toDegrees, toRadians } from "../../model/geometry/angles";
import { decompose, type Point } from "../../model/geometry/matrix";
import { dot, minus } from "../../model/geometry/points";
import { roundToStep, tidy } from "../../model/geometry/rounding";
import { parentMatrix } from "../../model/scene/objects";
import { editorOrigin } from "../../model/scene/shapes";
import { flipped, type SnapContext, snapRotation, snapScale } from "../../model/scene/snapContext";
import { type Gizmo, stemOf } from "../../viewport/gizmo/gizmo";
import type { Pointer } from "../states/state";
import type { Gesture } from "./gesture";

const SHIFT_DEGREES = 15;
/** Where nothing snaps. */
const FINEST_DEGREES = 1;
const FINEST_SCALE = 0.01;
const MOST_SCALE = 1e6;
/** In CSS pixels. With less, the scale of something tiny would run away from the hand. */
const SHORTEST_LEVER = 16;

/** The first pointer that it is given decides which it does. `pixel` is the length of a CSS pixel in the world. */
export function knobGesture(gizmo: Gizmo, start: Pointer, context: SnapContext, pixel: number): Gesture {
  const { up } = stemOf(gizmo, pixel);
  const contextOf = ({ flips }: Pointer) => (flips ? flipped(context) : context);

  const { box, item } = gizmo;
  // The knob keeps up with the pointer, unless the top edge is too near the position for that.
  const lever = Math.max(Math.max(-box.top, (box.bottom - box.top) / 2) * gizmo.scale, SHORTEST_LEVER * pixel);
  const scaling: Gesture = (pointer) => {
    const factor = 1 + dot(minus(pointer.world, start.world), up) / lever;
    const pulled = Math.min(Math.max((item.props.scale as number) * factor, FINEST_SCALE), MOST_SCALE);
    const snaps = contextOf(pointer);
    const scale = snaps.snap_scale ? snapScale(snaps, pulled) : roundToStep(pulled, FINEST_SCALE);
    return { props: { scale }, verb: "Scale", text: `× ${scale}` };
  };

  const bearing = (point: Point) => {
    const [x, y] = minus(point, editorOrigin(item));
    return toDegrees(Math.atan2(y, x));
  };
  let swept = 0;
  const turning: Gesture = (pointer) => {
    swept += halfTurn(bearing(pointer.world) - bearing(start.world) - swept);
    const snaps = contextOf(pointer);
    const turn =
      snaps.snap_rotation && !pointer.shift
        ? toDegrees(snapRotation(snaps, toRadians(swept)))
        : roundToStep(swept, pointer.shift ? SHIFT_DEGREES : FINEST_DEGREES);
    const rotation = tidy((item.props.rotation as number) + (decompose(parentMatrix(item)).mirrorX ? -turn : turn));
    return { props: { rotation }, verb: "Turn", text: `${Number(rotation.toFixed(2))}°` };
  };

  let chosen: Gesture | null = null;
  return (pointer) => {
    const moved = minus(pointer.world, start.world);
    chosen ??= Math.abs(dot(moved, up)) > Math.abs(dot(moved, [-up[1], up[0]])) ? scaling : turning;
    return chosen(pointer);
  };
}
