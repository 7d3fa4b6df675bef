// Where records are used, which the editor shows before they are deleted.

import { COPY_OF } from "../../generated/constants";
import type { Document } from "../document/document";
import type { DocumentRecord, Id } from "../document/records";
import { mentioned } from "../document/references";

export interface Uses {
  /** The objects that would be deleted with it, each with its subtree. */
  readonly placements: DocumentRecord[];
  /** The records that would stay, and show it as missing. */
  readonly referrers: DocumentRecord[];
}

/** This reads every record. It is asked seldom, and an index would slow every load and edit. */
export function uses(document: Document, ...ids: Id[]): Uses {
  const parts = ids.flatMap((id) => [...document.entries(id, "frame"), ...document.entries(id, "button")]);
  const targets = new Set([...ids, ...parts.map(({ id }) => id)]);
  const refers = ({ props }: DocumentRecord) =>
    Object.keys(props).some((key) => key !== COPY_OF && mentioned(key, props[key]).some((found) => targets.has(found)));
  const paints = (record: DocumentRecord) =>
    record.type === "layer" && ids.some((id) => document.cells(record.id).uses(id));
  const referrers = [...document.records.values()].flatMap((one) => (refers(one) || paints(one) ? one.id : []));
  const byId = (some: Iterable<Id>) => [...some].sort().map((found) => document.require(found));
  return { placements: byId(ids.flatMap((id) => [...document.placements(id)])), referrers: byId(referrers) };
}
