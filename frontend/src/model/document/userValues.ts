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
