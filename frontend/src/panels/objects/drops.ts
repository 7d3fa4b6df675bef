// What dropping rows of the Scene objects panel on another row means.

import type * as wire from "../../generated/wire";
import type { Document } from "../../model/document/document";
import { sameValue } from "../../model/document/props";
import type { DocumentRecord, Id } from "../../model/document/records";
import { ancestors, listed } from "../../model/scene/tree";

export type Zone = "before" | "inside" | "after";

export interface Dragged {
  /** In tree order. */
  readonly ids: readonly Id[];
  /** Those that go along as groups, with all their members among `ids`. */
  readonly groups?: readonly Id[];
}

/** Taking hold of a member's own row takes it out of its group, also when the others are selected too. */
export function draggedBy(document: Document, row: Id, ids: readonly Id[]): Dragged {
  const chosen = new Set(ids);
  const touched = new Set(ids.flatMap((id) => document.get(id)?.place.group ?? []));
  touched.delete(document.get(row)?.place.group ?? "");
  return { ids, groups: [...touched].filter((group) => document.members(group).every(({ id }) => chosen.has(id))) };
}

/** By how far down its row the pointer is. */
export function zoneAt(share: number): Zone {
  return share < 0.25 ? "before" : share > 0.75 ? "after" : "inside";
}

/** `onto` is an object or a group, or null for the space below the rows. Null where nothing can be dropped. */
export function dropCommand(document: Document, dragged: Dragged, onto: Id | null, zone: Zone): wire.Command | null {
  const { ids, groups = [] } = dragged;
  if (onto === null) return toTopLevel(document, dragged, null);
  // A container's content has no record, and takes nothing.
  const target = document.get(onto);
  if (!target || ids.includes(onto) || groups.includes(onto)) return null;
  const { parent = null, group } = target.place;
  const before = zone === "inside" ? null : neighbour(document, target, zone, ids);

  if (groups.length > 0) return zone === "inside" || parent || group ? null : toTopLevel(document, dragged, before);
  if (zone === "inside") {
    return target.type === "group" ? join(document, ids, onto, null) : { type: "reparent", ids, parent: onto };
  }
  if (group) return join(document, ids, group, document.get(before)?.place.group === group ? before : null);
  return { type: "reparent", ids, parent, before };
}

/** Such a drop is marked in red, and still sent, since the server's refusal says why. */
export function makesCycle(document: Document, { ids }: Dragged, onto: Id | null): boolean {
  const target = document.get(onto);
  return target !== undefined && ancestors(document, target).some(({ id }) => ids.includes(id));
}

/** One after another goes before the same neighbour, so they keep their order. */
export function toTopLevel(document: Document, { ids, groups = [] }: Dragged, before: Id | null): wire.Command | null {
  const commands: (wire.MoveGroup | wire.Reparent)[] = [];
  let loose: Id[] = [];
  for (const id of ids) {
    const group = groups.find((one) => one === document.get(id)?.place.group);
    const last = commands.at(-1);
    if (group) {
      if (last?.type !== "move_group" || last.group !== group) commands.push({ type: "move_group", group, before });
    } else if (last?.type === "reparent") loose.push(id);
    else {
      loose = [id];
      commands.push({ type: "reparent", ids: loose, parent: null, before });
    }
  }
  const [only] = commands;
  if (!only || commands.length === 1) return only ?? null;
  // Each would step past the others, and so get a new key for the same place.
  const top = listed(document, document.require(ids[0] as Id).place.owner as Id);
  const gap = before ? top.findIndex(({ id }) => id === before) : top.length;
  const there = top
    .slice(0, gap)
    .slice(-ids.length)
    .filter(({ place }) => !place.group || groups.includes(place.group));
  const stay = sameValue(
    there.map(({ id }) => id),
    ids,
  );
  return stay ? null : { type: "batch", commands, label: `Reorder ${ids.length} objects` };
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
