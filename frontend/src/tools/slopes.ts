// Turning what is dragged to the slope of the surface that it lands on, as the server does for a command with `snap`.

import { KINDS } from "../generated/kinds";
import type { Props } from "../model/document/props";
import { halfTurn } from "../model/geometry/angles";
import { compose, decompose, IDENTITY, invert, mapPoint, mapVector } from "../model/geometry/matrix";
import { minus, plus } from "../model/geometry/points";
import { tidy } from "../model/geometry/rounding";
import { parentMatrix, type SceneObject } from "../model/scene/objects";
import { editorOrigin } from "../model/scene/shapes";
import type { Landing } from "../model/scene/snapping";
import type { Draft } from "../viewport/stage";

/** Their positions and rotations. Null if the landing turns nothing, and so is a plain move. */
export function turnedOnto(roots: readonly SceneObject[], { delta, point, rotation }: Landing): Draft | null {
  const [first] = roots;
  if (!first || !KINDS[first.kind].turns || rotation === null || !point) return null;
  const turn = tidy(halfTurn(rotation - decompose(first.chain).rotation));
  if (!turn) return null;
  const pose = (item: SceneObject): Props => {
    const [origin, frame] = [editorOrigin(item), parentMatrix(item)];
    // They turn about the point that landed, or it would leave the surface again.
    const to = mapPoint(compose(...point, turn), minus(plus(origin, delta), point));
    const [dx, dy] = mapVector(invert(frame) ?? IDENTITY, minus(to, origin));
    const position = { x: tidy(item.props.x + dx), y: tidy(item.props.y + dy) };
    if (!KINDS[item.kind].turns) return position;
    const turned = (item.props.rotation as number) + (decompose(frame).mirrorX ? -turn : turn);
    return { ...position, rotation: tidy(halfTurn(turned)) };
  };
  return new Map(roots.map((item) => [item.id, pose(item)]));
}
