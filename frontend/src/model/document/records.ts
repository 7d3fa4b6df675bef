// Records: the flat, immutable pieces that a document is made of.

import { PLACE } from "../../generated/constants";
import { NODE_TYPES, type NodeKind } from "../../generated/graphNodes";
import type * as wire from "../../generated/wire";
import { type Props, valueAt, withEntry } from "./props";

export type Id = string;

/** As it comes over the wire, where a field that holds its default is left out. */
export type DocumentRecord = wire.Record;
export type RecordType = DocumentRecord["type"];

/** What to call it in a message. */
export function recordName(record: DocumentRecord): string {
  if (record.props.name) return String(record.props.name);
  return record.type === "graph_node" ? NODE_TYPES[record.kind as NodeKind].label : `Unnamed ${record.kind}`;
}

/** The `seq` of the event whose value a slot holds. */
export function stampOf(record: DocumentRecord, key: string): number {
  return valueAt(record.stamps ?? {}, key) ?? record.stamp;
}

/** A copy with one property set, or removed if `value` is undefined. */
export function withValue(record: DocumentRecord, key: string, value: unknown, stamp: number): DocumentRecord {
  const props: Props = withEntry(record.props, key, value);
  return stamped({ ...record, props }, key, stamp);
}

export function withPlace(record: DocumentRecord, place: wire.RecordPlace, stamp: number): DocumentRecord {
  return stamped({ ...record, place }, PLACE, stamp);
}

function stamped({ stamps: before = {}, ...record }: DocumentRecord, key: string, stamp: number): DocumentRecord {
  const stamps = withEntry(before, key, stamp === record.stamp ? undefined : stamp);
  // Empty stamps are left out, so that a replayed record equals a fetched one.
  return Object.keys(stamps).length > 0 ? { ...record, stamps } : record;
}
