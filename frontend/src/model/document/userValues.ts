// User-defined values. Each carries its type: `{ type: "int", value: 3 }`, with `of` naming an enum or a class.

import type { USER_TYPES } from "../../generated/constants";
import type { Id } from "./records";

export interface UserValue {
  readonly type: (typeof USER_TYPES)[number];
  readonly of?: Id;
  readonly value: unknown;
}

/** The value, and every value inside its lists and classes. */
export function nestedValues(value: UserValue): UserValue[] {
  const found = [value];
  for (const current of found) {
    if (current.type !== "list" && current.type !== "class") continue;
    for (const inner of Object.values(current.value as Record<string, UserValue>)) found.push(inner);
  }
  return found;
}

/** A copy in which one value of an enum goes by another name, however deep in lists and classes it lies. */
export function withEnumValueRenamed(typed: UserValue, of: Id, name: string, to: string): UserValue {
  const inside = (inner: UserValue) => withEnumValueRenamed(inner, of, name, to);
  const { type, value } = typed;
  if (type === "list") return { ...typed, value: (value as UserValue[]).map(inside) };
  if (type === "class") {
    const members = Object.entries(value as Record<string, UserValue>);
    return { ...typed, value: Object.fromEntries(members.map(([key, member]) => [key, inside(member)])) };
  }
  if (typed.of !== of) return typed;
  const renamed = (one: unknown) => (one === name ? to : one);
  return { ...typed, value: Array.isArray(value) ? [...new Set(value.map(renamed))] : renamed(value) };
}
