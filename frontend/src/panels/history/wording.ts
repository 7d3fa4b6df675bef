// Values, cells and their changes as people read them.

import { OUTLINE, PLACE, TERRAIN, USER } from "../../generated/constants";
import { KINDS, type KindName, PLACEMENT, type Property } from "../../generated/kinds";
import type * as wire from "../../generated/wire";
import { splitContentKey } from "../../model/document/keys";
import type { Id } from "../../model/document/records";
import type { UserValue } from "../../model/document/userValues";
import { counted, writeNumber } from "../../ui/numbers";

export type NameOf = (id: Id) => string | undefined;

export interface Worded {
  readonly label: string;
  /** Null where there is nothing to compare with. */
  readonly before: string | null;
  readonly after: string;
}

const LONGEST = 200;
const MOST_ITEMS = 8;

/** One line, or for a place, one for each part of it that differs. */
export function wordField(kind: string, field: wire.FieldDifference, nameOf: NameOf): Worded[] {
  if (field.key === PLACE) return wordPlace(field.before as wire.RecordPlace, field.after as wire.RecordPlace, nameOf);
  const [path, key] = splitContentKey(field.key);
  const property = propertyOf(path ? null : kind, key);
  const side = (value: unknown) => {
    if (value !== undefined) return wordValue(value, key, property, nameOf);
    return field.inherited === undefined ? "Not set" : wordValue(field.inherited, key, property, nameOf);
  };
  const own = property?.label ?? labelOf(key, nameOf);
  const label = path ? `${nameOf(path.split("/").at(-1) as Id) ?? "Content"} · ${own}` : own;
  const [before, after] = [side(field.before), side(field.after)];
  if (before !== after) return [{ label, before, after }];
  // An override may equal what it overrides, and two long values may begin alike.
  if (field.before === undefined) return [{ label, before: `${before} (inherited)`, after }];
  return [{ label, before, after: `${after} (${field.after === undefined ? "inherited" : "edited"})` }];
}

export function wordCell({ tiles = [], value = 0 }: wire.Cell, nameOf: NameOf): string {
  const laid = tiles.map(({ tileset, tile, flip_x, flip_y, flip_diagonal, turn }) => {
    const marks = [
      flip_x && "flipped across",
      flip_y && "flipped down",
      flip_diagonal && "flipped diagonally",
      turn && "turned",
    ];
    const how = marks.filter(Boolean).join(", ");
    return `${nameOf(tileset) ?? "Tile"} ${tile}${how && ` (${how})`}`;
  });
  return [...laid, ...(value ? [`Value ${value}`] : [])].join(" + ") || "Empty";
}

/** Such as "2 added, 1 changed". Empty if all are 0. */
export function wordCounts(counts: wire.DifferenceCounts): string {
  const statuses = ["added", "removed", "changed"] as const;
  return statuses
    .flatMap((status) => (counts[status] ? `${counts[status].toLocaleString("en")} ${status}` : []))
    .join(", ");
}

function wordPlace(before: wire.RecordPlace | undefined, after: wire.RecordPlace, nameOf: NameOf): Worded[] {
  const name = (id: Id | null | undefined) => (id ? (nameOf(id) ?? "Something deleted") : "None");
  const parts = [
    ["owner", "In"],
    ["parent", "Parent"],
    ["group", "Group"],
  ] as const;
  const lines = parts
    .filter(([part]) => (before?.[part] ?? null) !== (after[part] ?? null))
    .map(([part, label]) => ({ label, before: before ? name(before[part]) : null, after: name(after[part]) }));
  if (lines.length > 0 || !before) return lines;
  return [
    { label: "Order", before: null, after: after.order < before.order ? "Earlier in its list" : "Later in its list" },
  ];
}

/** The kind of a container's content is not known here, so any that has the key will do. */
function propertyOf(kind: string | null, key: string): Property | undefined {
  const kinds = kind ? [KINDS[kind as KindName]] : Object.values(KINDS);
  return [...kinds.flatMap((one): readonly Property[] => one?.properties ?? []), ...PLACEMENT].find(
    (one) => one.key === key,
  );
}

function labelOf(key: string, nameOf: NameOf): string {
  if (key.startsWith(USER)) return key.slice(USER.length);
  if (key.startsWith(TERRAIN)) return nameOf(key.slice(TERRAIN.length)) ?? "Terrain";
  return key.startsWith(OUTLINE) ? `Outline ${key.slice(OUTLINE.length).replaceAll("_", " ")}` : key;
}

function wordValue(value: unknown, key: string, property: Property | undefined, nameOf: NameOf): string {
  const text = spelled(value, key, property, nameOf);
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

function spelled(value: unknown, key: string, property: Property | undefined, nameOf: NameOf): string {
  if (value === null) return "None";
  if (key.startsWith(USER)) return spelledUser(value as UserValue, nameOf);
  const name = (id: unknown) => (id ? (nameOf(String(id).split("/").at(-1) as Id) ?? "Something deleted") : "None");
  if (property?.type === "reference") return name(value);
  if (property?.type === "references" || key.startsWith(TERRAIN)) return listed(value as unknown[], name);
  if (property?.type === "file") return `Image ${String(value).slice(0, 8)}`;
  if (property?.type === "points") return counted((value as unknown[]).length, "point");
  if (property?.type === "animation") return counted((value as unknown[]).length, "frame");
  if (property?.type === "choice") return String(value).replaceAll("_", " ");
  return plain(value);
}

function spelledUser({ type, value }: UserValue, nameOf: NameOf): string {
  if (value === null) return "None";
  if (type === "object") return nameOf(String(value).split("/").at(-1) as Id) ?? "Something deleted";
  if (type === "list") return listed(value as UserValue[], (item) => spelledUser(item, nameOf));
  if (type !== "class") return plain(value);
  const members = Object.entries(value as Record<string, UserValue>);
  return members.length === 0 ? "Defaults" : listed(members, ([name, one]) => `${name}: ${spelledUser(one, nameOf)}`);
}

function plain(value: unknown): string {
  if (typeof value === "number") return writeNumber(value);
  if (typeof value === "boolean") return value ? "On" : "Off";
  if (typeof value === "string") return value || "Empty";
  if (Array.isArray(value)) return listed(value, plain);
  return value ? listed(Object.entries(value), ([name, inner]) => `${name}: ${plain(inner)}`) : "None";
}

function listed<Item>(items: readonly Item[], word: (item: Item) => string): string {
  const more = items.length > MOST_ITEMS ? ` and ${items.length - MOST_ITEMS} more` : "";
  return items.length === 0 ? "None" : items.slice(0, MOST_ITEMS).map(word).join(", ") + more;
}
