// Sending a whole group to the front or the back of the top level, or one step that way.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import type { Id } from "../../model/document/records";
import { listed } from "../../model/scene/tree";

export function restackGroup(document: Document, group: Id, to: wire.Restack["to"]): wire.MoveGroup {
  const top = listed(document, document.require(group).place.owner as Id);
  const blocks = [...new Set(top.map(({ id, place }) => place.group ?? id))];
  const at = blocks.indexOf(group);
  const gap = { front: blocks.length, forward: at + 2, backward: Math.max(at - 1, 0), back: 0 }[to];
  return { type: "move_group", group, before: blocks[gap] ?? null };
}
