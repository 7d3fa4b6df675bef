// Applying and inverting changes. A change knows no rule, so old events replay whatever the rules become.

import type * as wire from "../../generated/wire";
import type { Document } from "./document";
import { type Id, withPlace, withValue } from "./records";

export type Change = wire.Change;

export function apply(document: Document, changes: Iterable<Change>): void {
  for (const change of changes) {
    switch (change.op) {
      case "set":
        document.put(withValue(document.require(change.id), change.key, change.after, change.stamp_after));
        break;
      case "place":
        document.put(withPlace(document.require(change.id), change.after, change.stamp_after));
        break;
      case "cells":
        document.cells(change.id).write(change.after);
        break;
      case "add":
        document.put(change.record);
        if (change.cells) document.cells(change.record.id).write(change.cells);
        break;
      case "remove":
        document.discard(change.record.id);
        break;
      default:
        // Skipping it would leave this page showing a document that nobody else has.
        throw new Error(`This page does not know the change ${(change satisfies never as Change).op}; reload it`);
    }
  }
}

/** The change that puts back the earlier value, with its earlier stamp. */
export function inverse(change: Change): Change {
  if (change.op === "add") return { op: "remove", record: change.record, cells: change.cells };
  if (change.op === "remove") return { op: "add", record: change.record, cells: change.cells };
  if (change.op === "cells") return { op: "cells", id: change.id, before: change.after, after: change.before };
  const slot = { id: change.id, stamp_before: change.stamp_after, stamp_after: change.stamp_before };
  if (change.op === "place") return { op: "place", ...slot, before: change.after, after: change.before };
  return { op: "set", ...slot, key: change.key, before: change.after, after: change.before };
}

/** Take back changes that were the last to be applied. */
export function rewind(document: Document, changes: readonly Change[]): void {
  apply(document, changes.map(inverse).reverse());
}

/** The record that a change touches. */
export function changedId(change: Change): Id {
  return change.op === "add" || change.op === "remove" ? change.record.id : change.id;
}
