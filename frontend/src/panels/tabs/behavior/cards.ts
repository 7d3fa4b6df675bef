// What a node shows: its rows, and from them its size.

import type { Port } from "../../../generated/graphNodes";
import { KINDS, type Property } from "../../../generated/kinds";
import type { Document } from "../../../model/document/document";
import type { Props } from "../../../model/document/props";
import { type DocumentRecord, type Id, recordName } from "../../../model/document/records";
import type { Box } from "../../../model/geometry/boxes";
import type { Point } from "../../../model/geometry/matrix";
import { typeOf } from "../../../model/scene/graphs";
import { find, objectName } from "../../../model/scene/objects";

export const GRID = 8;
export const CARD_WIDTH = 200;
export const ROW_HEIGHT = 24;
const PADDING = 8;

const NOT_IN_ROWS = ["name", "left", "top"];

/** By kind and key, what an empty reference means, where that is not "This object" or "None". */
const WHEN_EMPTY: Readonly<Record<string, string>> = {
  "spawn under": "Top level",
  "find inside": "Whole scene",
  "on_menu button": "Any",
};

export interface Row {
  readonly property: Property;
  /** A setting has none. */
  readonly port: Port | undefined;
  readonly value: unknown;
  /** Of a reference, the name of what it leads to. Null if that is gone. */
  readonly shown?: string | null;
  /** Of a reference, what it means when it is empty. */
  readonly empty?: string;
}

export function spotOf({ props }: { readonly props: Props }): Point {
  return [Number(props.left ?? 0), Number(props.top ?? 0)];
}

/** Its inputs and settings. */
export function rowsOf(document: Document, node: DocumentRecord): Row[] {
  const { name, inputs } = typeOf(node);
  const isUsed = ({ key }: Property) =>
    name !== "on_input" || key !== "code" || ["key", "gamepad button"].includes(String(node.props.action));
  return KINDS[name].properties
    .filter((property) => !NOT_IN_ROWS.includes(property.key) && isUsed(property))
    .map((property) => {
      const value = node.props[property.key] ?? property.default;
      const port = inputs.find(({ key }) => key === property.key);
      if (!property.target) return { property, port, value };
      const empty = emptyMeans(node, property);
      return { property, port, value, empty, shown: value ? nameOf(document, value as Id) : empty };
    });
}

function emptyMeans({ kind, props }: DocumentRecord, { key, target }: Property): string {
  if (props.scope === "game") return "Not used";
  return WHEN_EMPTY[`${kind} ${key}`] ?? (target === "object" ? "This object" : "None");
}

/** The flow's way in and its plain way on have no label, and stand in the title. */
export function labelled(ports: readonly Port[]): Port[] {
  return ports.filter(({ label }) => label);
}

export function boxOf(document: Document, node: DocumentRecord): Box {
  const [left, top] = spotOf(node);
  const rows = rowsOf(document, node).length + labelled(typeOf(node).outputs).length;
  return { left, top, right: left + CARD_WIDTH, bottom: top + ROW_HEIGHT * (1 + rows) + (rows && PADDING) };
}

function nameOf(document: Document, id: Id): string | null {
  const [item, record] = [find(document, id), document.get(id)];
  return item ? objectName(item) : record ? recordName(record) : null;
}
