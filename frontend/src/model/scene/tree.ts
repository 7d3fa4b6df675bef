// Walking the records of one scene or template, without looking inside placed containers.

import type { Document } from "../document/document";
import type { DocumentRecord, Id } from "../document/records";
import { compareEntries, type Entry, entryOf, positionIn } from "../document/siblings";

/** From the parent upwards. For an asset or a folder, those are folders. */
export function ancestors(document: Document, record: DocumentRecord): DocumentRecord[] {
  const found: DocumentRecord[] = [];
  for (let above = document.get(record.place.parent); above; above = document.get(above.place.parent)) {
    found.push(above);
  }
  return found;
}

/** The objects in a parent, scene or template. A group stands where its first member does. */
export function listed(document: Document, parent: Id): DocumentRecord[] {
  const records: DocumentRecord[] = [];
  const seen = new Set<Id>();
  for (const record of document.children(parent)) {
    const group = record.place.group;
    if (!group) {
      records.push(record);
    } else if (!seen.has(group)) {
      seen.add(group);
      for (const member of document.members(group)) records.push(document.require(member.id));
    }
  }
  return records;
}

/** An object and its descendants, each parent before its children. */
export function subtree(document: Document, root: DocumentRecord): DocumentRecord[] {
  const found: DocumentRecord[] = [];
  const pending = [root];
  for (let record = pending.pop(); record; record = pending.pop()) {
    found.push(record);
    for (const child of document.children(record.id).reverse()) pending.push(child);
  }
  return found;
}

/** An object's position among its siblings, or among the members of its group. */
export function zIndex(document: Document, record: DocumentRecord): number {
  const { owner, parent, group } = record.place;
  if (group) return positionIn(document.members(group), entryOf(record));
  if (!parent && owner && groups(document, owner).length > 0) {
    return listed(document, owner).findIndex((sibling) => sibling.id === record.id);
  }
  return positionIn(document.entries(parent ?? owner ?? null), entryOf(record));
}

/** The groups that have members, in tree order. */
export function groups(document: Document, owner: Id): DocumentRecord[] {
  const firstMember = (group: DocumentRecord) => document.members(group.id)[0] as Entry;
  return document
    .children(owner, "group")
    .filter((group) => document.members(group.id).length > 0)
    .sort((one, other) => compareEntries(firstMember(one), firstMember(other)));
}
