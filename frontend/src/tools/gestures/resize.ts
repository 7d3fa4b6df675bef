// Dragging a handle, which sets a size or a radius.

import type { ObjectProps } from "../../generated/kinds";
import type { Props } from "../../model/document/props";
import { compose, mapVector, type Point } from "../../model/geometry/matrix";
import { dot } from "../../model/geometry/points";
import { roundToStep, tidy } from "../../model/geometry/rounding";
import type { SceneObject } from "../../model/scene/objects";
import { type Gizmo, handleAt, type Side } from "../../viewport/gizmo/gizmo";
import type { Editor } from "../editor";
import type { Pointer } from "../states/state";
import { type Gesture, pointFollower } from "./gesture";

export function resizeGesture(editor: Editor, gizmo: Gizmo, side: Side, start: Pointer): Gesture {
  const follow = pointFollower(editor, gizmo, handleAt(gizmo, side), start);
  return (pointer) => {
    const props = resized(gizmo.item, side, follow(pointer).moved, pointer.shift);
    return {
      props,
      verb: "Resize",
      text: "radius" in props ? `Radius ${props.radius}` : `${props.width} × ${props.height}`,
    };
  };
}

/** The values of a sprite or collider whose handle has moved so far in its own coordinates. The far side stays still. */
export function resized(item: SceneObject, side: Side, moved: Point, keepsProportions = false): Props {
  const was = item.props as ObjectProps["collider"];
  if (item.kind === "collider" && was.shape === "circle") return { radius: whole(was.radius + dot(side, moved)) };
  const pulled: Point = [was.width + side[0] * moved[0], was.height + side[1] * moved[1]];
  const isEven = keepsProportions && side[0] && side[1] && was.width > 0 && was.height > 0;
  const factor = Math.max(pulled[0] / was.width, pulled[1] / was.height);
  const width = side[0] ? whole(isEven ? was.width * factor : pulled[0]) : was.width;
  const height = side[1] ? whole(isEven ? was.height * factor : pulled[1]) : was.height;
  const shift = (axis: 0 | 1, growth: number) => growth * (was.pivot[axis] - Number(side[axis] < 0));
  const own = compose(0, 0, was.rotation, was.scale, was.mirror_x, was.mirror_y);
  const [dx, dy] = mapVector(own, [shift(0, width - was.width), shift(1, height - was.height)]);
  return { width, height, x: tidy(was.x + dx), y: tidy(was.y + dy) };
}

function whole(size: number): number {
  return Math.max(1, roundToStep(size, 1));
}
