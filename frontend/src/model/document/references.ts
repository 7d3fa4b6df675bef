// Which other records a record's values lead to.

import { COPY_OF, OUTLINE, TERRAIN, USER } from "../../generated/constants";
import { KINDS } from "../../generated/kinds";
import { splitContentKey } from "./keys";
import type { Id } from "./records";
import { nestedValues, type UserValue } from "./userValues";

const REFERENCE_KEYS = new Set([
  COPY_OF,
  ...Object.values(KINDS).flatMap((kind) => kind.properties.filter((row) => row.target).map((row) => row.key)),
]);

/** The ids that one stored key and its value mention, whether or not they still exist. */
export function mentioned(storedKey: string, value: unknown): Id[] {
  const [path, key] = splitContentKey(storedKey);
  const own = targets(key, value);
  return path ? path.split("/").concat(own) : own;
}

function targets(key: string, value: unknown): Id[] {
  if (key === COPY_OF) return [value as Id];
  if (REFERENCE_KEYS.has(key)) return value === null ? [] : [value as Id | Id[]].flat().flatMap((id) => id.split("/"));
  if (key.startsWith(OUTLINE)) return [key.slice(OUTLINE.length)];
  if (key.startsWith(TERRAIN))
    return [key.slice(TERRAIN.length), ...(value as (Id | null)[]).flatMap((id) => id ?? [])];
  return key.startsWith(USER) ? nestedValues(value as UserValue).flatMap(userTargets) : [];
}

function userTargets({ type, of, value }: UserValue): Id[] {
  if (of !== undefined) return [of];
  if (type === "object" && value) return (value as Id).split("/");
  return type === "tile" && value ? [(value as { tileset: Id }).tileset] : [];
}
