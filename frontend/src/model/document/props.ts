// Reading, copying and comparing JSON values whose keys may be anybody's text, such as `__proto__` or `constructor`.

import type * as wire from "../../generated/wire";

/** Values by key. Null is a value; undefined means that a key is unset. */
export type Props = wire.Record["props"];

type Entries<Value> = { readonly [key: string]: Value };

/** Unlike `entries[key]`, this finds nothing of `Object.prototype`. */
export function valueAt<Value>(entries: Entries<Value>, key: string): Value | undefined {
  return Object.hasOwn(entries, key) ? entries[key] : undefined;
}

/** A copy with one entry set, or removed if `value` is undefined. */
export function withEntry<Value>(entries: Entries<Value>, key: string, value: Value | undefined): Entries<Value> {
  // A computed key in a literal makes an entry, where an assignment to `__proto__` would change the prototype.
  if (value !== undefined) return { ...entries, [key]: value };
  return Object.hasOwn(entries, key) ? withKeys(entries, (other) => other !== key) : entries;
}

/** A copy with only the entries whose key is `wanted`. */
export function withKeys<Value>(entries: Entries<Value>, wanted: (key: string) => boolean): Entries<Value> {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => wanted(key)));
}

/** Equality of JSON values, whatever the order of their keys. */
export function sameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isNested(one) || !isNested(other) || Array.isArray(one) !== Array.isArray(other)) return false;
  const keys = Object.keys(one);
  return keys.length === Object.keys(other).length && keys.every((key) => sameValue(one[key], valueAt(other, key)));
}

function isNested(value: unknown): value is Props {
  return typeof value === "object" && value !== null;
}
