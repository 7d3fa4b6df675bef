// Which events the timeline lists.

import type * as wire from "../../../generated/wire";
import type { Id } from "../../../model/document/records";

export type EditKind = wire.HistoryEntry["kinds"][number];

/** Names are kept beside the ids, since what they name may be deleted. */
export interface Named {
  readonly ids: readonly Id[];
  readonly name: string;
  /** Tells it from others in a list. */
  readonly note?: string;
}

export interface Filter {
  readonly person: Named | null;
  readonly scene: Named | null;
  /** Objects, or an asset. */
  readonly subject: Named | null;
  readonly kind: EditKind | null;
  /** As a `datetime-local` field holds them, or empty. */
  readonly since: string;
  readonly until: string;
}

export const NO_FILTER: Filter = { person: null, scene: null, subject: null, kind: null, since: "", until: "" };

/** As many as the route takes. */
export const MOST_SUBJECTS = 100;

export const EDIT_KINDS: Record<EditKind, string> = {
  create: "Creating",
  delete: "Deleting",
  move: "Moving, turning, scaling",
  arrange: "Parents, groups, order",
  set: "Changing values",
  paint: "Painting tiles",
  undo: "Undo and redo",
  revert: "Reverts and restores",
  import: "Imports",
  view: "View settings",
};

export function queryOf({ person, scene, subject, kind, since, until }: Filter) {
  const instant = (local: string, later = 0) =>
    isUsable(local) ? new Date(Date.parse(local) + later).toISOString() : undefined;
  return {
    actor: person?.ids,
    scene: scene?.ids,
    object: subject?.ids,
    kind: kind ? [kind] : undefined,
    since: instant(since),
    // The field names a minute, and means all of it.
    until: instant(until, 60_000),
  };
}

/** While a year is being typed, the field holds the year 2, then 20, then 202. */
export function isUsable(local: string): boolean {
  const year = new Date(local).getFullYear();
  return year > 1900 && year < 9000;
}
