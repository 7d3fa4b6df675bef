// The changes that writing effective values amounts to, for showing an edit before the server has confirmed it.

import type { Property } from "../../generated/kinds";
import type * as wire from "../../generated/wire";
import type { Document } from "../document/document";
import { contentKey, splitId } from "../document/keys";
import { propertiesOf } from "../document/kinds";
import { type Props, sameValue, valueAt } from "../document/props";
import { type Id, stampOf } from "../document/records";
import type { Point } from "../geometry/matrix";
import { tidy } from "../geometry/rounding";
import type { SceneObject } from "./objects";
import { followed, valuesOf } from "./values";

/**
 * The changes that give a record or content these values. One that it would follow anyway removes its override.
 *
 * Nothing is applied, and nothing is checked: the server does that. A user-defined value must carry its type.
 * A target that is gone gives no changes.
 */
export function write(document: Document, target: Id, props: Props, stamp: number): wire.SetValue[] {
  const values = valuesOf(document, target);
  if (!values) return [];
  const known = propertiesOf(values.record);
  const [id, path] = splitId(target);
  const record = document.require(id);
  return Object.entries(props).flatMap(([ownKey, given]) => {
    const value = storedSpelling(known.get(ownKey), given);
    const key = path ? contentKey(path, ownKey) : ownKey;
    const before = valueAt(record.props, key);
    const after = sameValue(value, followed(document, values, ownKey)) ? undefined : value;
    if (sameValue(before, after)) return [];
    return { op: "set", id, key, stamp_before: stampOf(record, key), stamp_after: stamp, before, after };
  });
}

/** The changes that move an object by an exact distance in its parent's frame. */
export function shift(document: Document, item: SceneObject, [dx, dy]: Point, stamp: number): wire.SetValue[] {
  const moved: { x?: number; y?: number } = {};
  if (tidy(dx)) moved.x = tidy(item.props.x + dx);
  if (tidy(dy)) moved.y = tidy(item.props.y + dy);
  return write(document, item.id, moved, stamp);
}

/** The server keeps one spelling of each value, so that equal values compare as equal. */
function storedSpelling(property: Property | undefined, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (property?.type === "text") return value.replace(/\r\n?/g, "\n");
  if (property?.type !== "color") return value;
  const given = value.slice(1).toLowerCase();
  const digits = given.length === 3 ? given.replace(/./g, "$&$&") : given;
  return `#${digits.slice(6) === "ff" ? digits.slice(0, 6) : digits}`;
}
