// Looking a record up in the table of kinds.

import { KINDS, type Kind, type KindName, PLACEMENT, type Property } from "../../generated/kinds";
import type { Props } from "./props";
import type { DocumentRecord } from "./records";

interface Rows {
  readonly properties: ReadonlyMap<string, Property>;
  readonly defaults: Props;
}

const TABLE = new Map(
  Object.values(KINDS).map((kind) => [
    kind.name,
    { kind, definition: rows(kind.properties), object: rows([...kind.properties, ...PLACEMENT]) },
  ]),
);

export function kindOf(record: DocumentRecord): Kind {
  return lookUp(record).kind;
}

/** By key, the rows of what a record can hold. */
export function propertiesOf(record: DocumentRecord): ReadonlyMap<string, Property> {
  return rowsOf(record).properties;
}

export function defaultsOf(record: DocumentRecord): Props {
  return rowsOf(record).defaults;
}

function rowsOf(record: DocumentRecord): Rows {
  const found = lookUp(record);
  return record.type === "object" ? found.object : found.definition;
}

function lookUp(record: DocumentRecord) {
  const found = TABLE.get(record.kind as KindName);
  if (!found) throw new Error(`This page does not know the kind ${record.kind}; reload it`);
  return found;
}

function rows(properties: readonly Property[]): Rows {
  return {
    properties: new Map(properties.map((property) => [property.key, property])),
    defaults: Object.fromEntries(properties.map((property) => [property.key, property.default])),
  };
}
