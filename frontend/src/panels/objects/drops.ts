// What dropping rows of the Scene objects panel on another row means.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import type { DocumentRecord, Id } from "../../model/document/records";
import { listed } from "../../model/scene/tree";

export type Zone = "before" | "inside" | "after";

export type Dragged = { readonly ids: readonly Id[]; readonly group?: Id };

/** By how far down its row the pointer is. */
export function zoneAt(share: number): Zone {
  return share < 0.25 ? "before" : share > 0.75 ? "after" : "inside";
}

/** `onto` is an object or a group, or null for the space below the rows. Null where nothing can be dropped. */
export function dropCommand(document: Document, dragged: Dragged, onto: Id | null, zone: Zone): wire.Command | null {
  const { ids, group: movedGroup } = dragged;
  if (onto === null) {
    return movedGroup ? { type: "move_group", group: movedGroup } : { type: "reparent", ids, parent: null };
  }
  // A container's content has no record, and takes nothing.
  const target = document.get(onto);
  if (!target || ids.includes(onto) || onto === movedGroup) return null;
  const { parent = null, group } = target.place;
  const before = zone === "inside" ? null : neighbour(document, target, zone, ids);

  if (movedGroup)
    return zone === "inside" || parent || group ? null : { type: "move_group", group: movedGroup, before };
  if (zone === "inside") {
    return target.type === "group" ? join(document, ids, onto, null) : { type: "reparent", ids, parent: onto };
  }
  if (group) return join(document, ids, group, document.get(before)?.place.group === group ? before : null);
  return { type: "reparent", ids, parent, before };
}

/** The first sibling that stays, from a gap onwards. */
function neighbour(document: Document, target: DocumentRecord, zone: Zone, moving: readonly Id[]): Id | null {
  const siblings = listed(document, target.place.parent ?? (target.place.owner as Id));
  const isTarget = ({ id, place }: DocumentRecord) => id === target.id || place.group === target.id;
  const gap = zone === "before" ? siblings.findIndex(isTarget) : siblings.findLastIndex(isTarget) + 1;
  return siblings.slice(gap).find(({ id }) => !moving.includes(id))?.id ?? null;
}

/** Groups hold top-level objects, so children come out of their parents on the way. */
function join(document: Document, ids: readonly Id[], group: Id, before: Id | null): wire.Command {
  if (ids.every((id) => !document.get(id)?.place.parent)) return { type: "join_group", ids, group, before };
  const commands = [
    { type: "reparent", ids, parent: null },
    { type: "join_group", ids, group, before },
  ] as const;
  return { type: "batch", commands, label: "Add to a group" };
}
