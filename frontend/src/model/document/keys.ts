// How the key path of a slot is spelled in a record's `props`.

import { CONTENT } from "../../generated/constants";
import type { Id } from "./records";

/** The key under which a placed container overrides a property of its content. */
export function contentKey(path: string, key: string): string {
  return `${CONTENT}${path}:${key}`;
}

/** The content's id path and the property's own key. The path is empty for a key of the record itself. */
export function splitContentKey(key: string): [path: string, key: string] {
  return key.startsWith(CONTENT) ? partition(key.slice(CONTENT.length), ":") : ["", key];
}

/** The record that stores an object's edits, and the path to the content inside it, if any. */
export function splitId(objectId: Id): [record: Id, path: string] {
  return partition(objectId, "/");
}

function partition(text: string, separator: string): [string, string] {
  const at = text.indexOf(separator);
  return at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at + separator.length)];
}
