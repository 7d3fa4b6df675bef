// What the gestures on a gizmo have in common.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import { type Props, sameValue, withKeys } from "../../model/document/props";
import { mapVector, type Point } from "../../model/geometry/matrix";
import { minus } from "../../model/geometry/points";
import { find, objectName, type SceneObject } from "../../model/scene/objects";
import { pointSnapper } from "../../model/scene/snapping";
import type { Gizmo } from "../../viewport/gizmo/gizmo";
import type { Editor } from "../editor";
import type { Pointer } from "../states/state";

const LONGEST_NAME = 100;

/** What a gesture has come to. */
export interface Shape {
  readonly props: Props;
  /** Shown beside the pointer. */
  readonly text: string;
  /** Stands before the object's name in the history. */
  readonly verb: string;
}

export type Gesture = (pointer: Pointer) => Shape;

/** With a name of any length, it stays within what the server takes for a label. */
export function editLabel(verb: string, item: SceneObject): string {
  return `${verb} ${Array.from(objectName(item)).slice(0, LONGEST_NAME).join("")}`;
}

/** Follows one point of an object, given in the world. Gives how far that has come in the object's own coordinates. */
export function pointFollower(editor: Editor, { item, inward }: Gizmo, point: Point, start: Pointer) {
  const { document, stage, snapping } = editor;
  const land = snapping.begin(
    (context) => pointSnapper(document, context, stage.scene?.objects ?? [], [item], [point], start.world),
    false,
  );
  return ({ world, flips }: Pointer): { moved: Point; snapped: boolean } => {
    const { delta, element } = land(minus(world, start.world), flips);
    return { moved: mapVector(inward, delta), snapped: element !== null };
  };
}

/**
 * What writes the values that differ from an object's as the gesture found it, and so leaves a teammate's others alone.
 *
 * Null if none does, or if it has been deleted. They are wrong under another parent, so send `moveAsSeen` with them.
 */
export function setCommand(document: Document, was: SceneObject, values: Props): wire.Set | null {
  const props = withKeys(values, (key) => !sameValue(values[key], was.props[key]));
  if (!find(document, was.id) || Object.keys(props).length === 0) return null;
  return { type: "set", ids: [was.id], props };
}
