// How containers nest. Nothing here expands one.

import type { Document } from "../document/document";
import type { Id } from "../document/records";

/** A scene or container, and every container that it shows, directly or through others. */
export function shownOwners(document: Document, owner: Id): Set<Id> {
  const reached = new Set([owner]);
  for (const current of reached) {
    for (const inner of document.placedContainers(current).keys()) reached.add(inner);
  }
  return reached;
}

/** Whether placing `asset` in a scene or container would put a container inside itself. */
export function wouldContainItself(document: Document, asset: Id, owner: Id): boolean {
  return shownOwners(document, asset).has(owner);
}
