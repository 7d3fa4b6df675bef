// The types that a user-defined value can have in a project, and working with values of them.

import { USER, USER_TYPES } from "../../../generated/constants";
import type { Document } from "../../../model/document/document";
import { sameValue, valueAt, withEntry, withKeys } from "../../../model/document/props";
import { recordName } from "../../../model/document/records";
import type { UserValue } from "../../../model/document/userValues";
import { classMembers, definition, type Values } from "../../../model/scene/values";
import { ALPHABET } from "../../assets/rows";

export type UserType = Omit<UserValue, "value">;
type Members = Readonly<Record<string, UserValue>>;

const PLAIN = {
  string: ["Text", ""],
  int: ["Whole number", 0],
  float: ["Number", 0],
  bool: ["On or off", false],
  color: ["Colour", "#ffffff"],
  file: ["File path", ""],
  point: ["Point", [0, 0]],
  tile: ["Tile", null],
  object: ["Object", null],
  list: ["List", []],
} as const;

/** The built-in ones, and then the project's enums and classes. */
export function userTypes(document: Document): UserType[] {
  const defined = (["enum", "class"] as const).flatMap((type) =>
    document.entries(null, type).map(({ id }) => ({ type, of: id })),
  );
  return [...USER_TYPES.filter((type) => type in PLAIN).map((type) => ({ type })), ...defined];
}

export function typeLabel(document: Document, { type, of }: UserType): string {
  if (type !== "enum" && type !== "class") return PLAIN[type][0];
  const record = document.get(of);
  return record ? recordName(record) : `Missing ${type}`;
}

function sameType(one: UserType, other: UserType): boolean {
  return one.type === other.type && one.of === other.of;
}

export function startingValue(document: Document, { type, of }: UserType): UserValue {
  if (type === "class") return { type, of, value: {} };
  if (type !== "enum") return { type, value: PLAIN[type][1] };
  const { multiple, values = [] } = definition(document, of, "enum") ?? {};
  return { type, of, value: multiple ? [] : (values[0] ?? null) };
}

/** The keys that all of them have with one type, by name. */
export function sharedUserKeys([first, ...others]: readonly Values[]): string[] {
  const keys = Object.keys(first?.props ?? {}).filter((key) => key.startsWith(USER));
  const isShared = (key: string) =>
    others.every(({ props }) => key in props && sameType(props[key] as UserValue, first?.props[key] as UserValue));
  return keys.filter(isShared).sort(ALPHABET.compare);
}

/** What a value of a class stores for a member, unless the class has since dropped that or changed its type. */
export function storedMember(instance: UserValue, name: string, usual: UserValue | undefined): UserValue | undefined {
  const stored = valueAt(instance.value as Members, name);
  return stored && usual && sameType(stored, usual) ? stored : undefined;
}

/** With one member changed. It stores only those that differ from the class's defaults. */
export function withMember(document: Document, instance: UserValue, name: string, member: UserValue): UserValue {
  const usual = classMembers(document, instance.of as string);
  const kept = withKeys(instance.value as Members, (key) => storedMember(instance, key, usual.get(key)) !== undefined);
  return { ...instance, value: withEntry(kept, name, sameValue(member, usual.get(name)) ? undefined : member) };
}
