// The rows of the Scene objects panel, from a scene's objects in tree order.

import { type Id, recordName } from "../../model/document/records";
import { lineage, objectName, type SceneObject } from "../../model/scene/objects";
import { matcher } from "../../ui/matching";
import type { FlatScene } from "../../viewport/flatScene";

export interface Row {
  /** Of an object, of content, or of a group. */
  readonly id: Id;
  readonly depth: number;
  /** Undefined if there is nothing under it. */
  readonly open: boolean | undefined;
  /** Only a group has them. */
  readonly members?: readonly Id[];
  /** In a search, it is listed only as the way to a match. */
  readonly leads?: boolean;
}

export function treeRows(objects: readonly SceneObject[], depths: Int32Array, unfolded: ReadonlySet<Id>): Row[] {
  const rows: Row[] = [];
  let group = null as (Row & { members: Id[] }) | null;
  let hiddenBelow = Infinity;
  for (const [position, item] of objects.entries()) {
    const depth = depths[position] as number;
    if (depth > hiddenBelow) continue;
    if (depth === 0) {
      const id = item.record.place.group;
      if (!id) group = null;
      else if (group?.id === id) group.members.push(item.id);
      else {
        group = { id, depth, open: unfolded.has(id), members: [item.id] };
        rows.push(group);
      }
    }
    const open = (depths[position + 1] ?? 0) > depth ? unfolded.has(item.id) : undefined;
    const shown = !group || group.open;
    if (shown) rows.push({ id: item.id, depth: group ? depth + 1 : depth, open });
    hiddenBelow = shown && open ? Infinity : depth;
  }
  return rows;
}

/** The objects and groups whose names match, folded or not, and `kept`, each under the rows that lead to it. */
export function foundRows({ document, objects, depths }: FlatScene, search: string, kept: Id | null = null): Row[] {
  const matches = matcher(search);
  const all = treeRows(objects, depths, foldableIds(objects));
  const names = new Map(objects.map((item) => [item.id, objectName(item)]));
  const found: Row[] = [];
  let wantedAbove = 0;
  for (const row of all.reverse()) {
    const leads = row.id !== kept && !matches(names.get(row.id) ?? recordName(document.require(row.id)));
    const holdsMatch = row.depth < wantedAbove;
    if (leads && !holdsMatch) continue;
    found.push({ ...row, leads, open: holdsMatch || undefined });
    wantedAbove = row.depth;
  }
  return found.reverse();
}

/** The index of the last row that stands under the one at `at`, or else `at`. */
export function lastUnder(rows: readonly Row[], at: number): number {
  let last = at;
  while ((rows[last + 1]?.depth ?? 0) > (rows[at]?.depth ?? Infinity)) last += 1;
  return last;
}

export function idsOf(row: Row): readonly Id[] {
  return row.members ?? [row.id];
}

/** What Shift selects from one row to another. An open group brings only those of its members that lie between. */
export function idsBetween(rows: readonly Row[], from: number, to: number): Id[] {
  const range = rows.slice(Math.min(from, to), Math.max(from, to) + 1);
  return range.flatMap((row) => (row.members && row.open ? [] : idsOf(row)));
}

export function foldableIds(objects: readonly SceneObject[]): Set<Id> {
  return new Set(objects.flatMap((item) => item.parent?.id ?? item.record.place.group ?? []));
}

/** With the way to one object's own row unfolded too. */
export function unfoldedTo(item: SceneObject | undefined, unfolded: ReadonlySet<Id>): ReadonlySet<Id> {
  if (!item) return unfolded;
  return new Set([...unfolded, ...foldableIds(lineage(item))]);
}

/** The rows to unfold so that a selection is seen. A group that is wholly selected stands for its members. */
export function wayTo(selected: readonly SceneObject[], membersOf: (group: Id) => readonly { id: Id }[]): Set<Id> {
  const ids = new Set(selected.map(({ id }) => id));
  const way = new Set<Id>();
  const whole = new Set<Id>();
  for (const item of selected) {
    const line = lineage(item);
    for (const above of line.slice(1)) way.add(above.id);
    const group = line.at(-1)?.record.place.group;
    if (!group || way.has(group)) continue;
    if (!item.parent && (whole.has(group) || membersOf(group).every(({ id }) => ids.has(id)))) whole.add(group);
    else way.add(group);
  }
  return way;
}
