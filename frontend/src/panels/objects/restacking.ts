// Sending the selection to the front or the back, or one step that way. Whole groups in it move as groups.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import type { Id } from "../../model/document/records";
import { listed } from "../../model/scene/tree";
import { draggedBy, toTopLevel } from "./drops";

export function restackCommand(document: Document, ids: readonly Id[], to: wire.Restack["to"]): wire.Command {
  const plain = { type: "restack", ids, to } as const;
  const { groups = [] } = draggedBy(document, "", ids);
  const places = ids.map((id) => document.require(id).place);
  if (groups.length === 0 || places.some(({ parent, group }) => parent || (group && !groups.includes(group))))
    return plain;
  const chosen = new Set(ids);
  const top = listed(document, places[0]?.owner as Id);
  // A group that stays is passed as one.
  const heads = top.filter(
    ({ id, place }, at) => chosen.has(id) || !place.group || place.group !== top[at - 1]?.place.group,
  );
  const order = heads.map(({ id }) => id);
  const [first, last] = [order.findIndex((id) => chosen.has(id)), order.findLastIndex((id) => chosen.has(id))];
  const gap = { front: order.length, forward: last + 2, backward: Math.max(first - 1, 0), back: 0 }[to];
  const before = order.slice(gap).find((id) => !chosen.has(id)) ?? null;
  const moved = toTopLevel(document, { ids: order.filter((id) => chosen.has(id)), groups }, before);
  return moved ?? { ...plain, ids: [] };
}
