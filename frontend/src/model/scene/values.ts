// Effective values: placed containers' overrides, then the object's, the asset's, the class's and the default.

import { BOOKKEEPING, CONTENT, USER } from "../../generated/constants";
import { type DefinitionProps, type KindName, OWN_KEYS } from "../../generated/kinds";
import type { Document } from "../document/document";
import { splitContentKey } from "../document/keys";
import { defaultsOf } from "../document/kinds";
import { type Props, valueAt, withKeys } from "../document/props";
import type { DocumentRecord, Id } from "../document/records";
import type { UserValue } from "../document/userValues";

/** The overrides that one placed container keeps for its content. */
interface Layer {
  readonly byPath: ReadonlyMap<string, Props>;
  /** The path from that placement to the template that is being read. */
  readonly prefix: string;
  readonly outermost: boolean;
}

/** Innermost first. */
export type Layers = readonly Layer[];

export interface Values {
  readonly record: DocumentRecord;
  /** Every effective value. */
  readonly props: Props;
  /** What an edit of this id writes to: the record's own values or, for content, the outermost placement's. */
  readonly stored: Props;
  /** The values without `stored`. */
  readonly inherited: Props;
  /** Null unless it is shown through a placed container. */
  readonly layers: Layers | null;
}

const NOTHING: Props = {};

/** Resolves values, remembering each asset's and class's. Make a new one after the document has changed. */
export class Resolver {
  readonly #assets = new Map<Id, Props>();
  readonly #classes = new Map<Id, Props>();

  constructor(readonly document: Document) {}

  values(record: DocumentRecord, layers: Layers | null = null): Values {
    let inherited = this.#inherited(record);
    let stored = ownValues(record);
    if (layers) {
      inherited = { ...inherited, ...stored };
      stored = NOTHING;
      for (const layer of layers) {
        const found = layer.byPath.get(layer.prefix + record.id);
        if (found && layer.outermost) stored = found;
        else if (found) inherited = { ...inherited, ...found };
      }
    }
    let props = stored === NOTHING ? inherited : { ...inherited, ...stored };
    if (props.class) props = { ...this.#classDefaults(props.class as Id), ...props };
    return { record, props, stored, inherited, layers };
  }

  /** The values of any record, or of content by its id path. Undefined if there is no such thing. */
  byId(id: Id): Values | undefined {
    const [first, ...path] = id.split("/");
    const record = this.document.get(first);
    if (!record) return undefined;
    let values = this.values(record);
    for (const step of path) {
      const content = contentRecord(this.document, values.record, step);
      if (!content) return undefined;
      values = this.values(content, contentLayers(values));
    }
    return values;
  }

  #inherited(record: DocumentRecord): Props {
    if (record.type !== "object" || !record.asset) return defaultsOf(record);
    let props = this.#assets.get(record.asset);
    if (!props) {
      props = { ...defaultsOf(record), ...ownValues(this.document.require(record.asset)), name: "" };
      this.#assets.set(record.asset, props);
    }
    return props;
  }

  #classDefaults(id: Id): Props {
    let props = this.#classes.get(id);
    if (!props) {
      props = classDefaults(this.document, id);
      this.#classes.set(id, props);
    }
    return props;
  }
}

export function valuesOf(document: Document, id: Id): Values | undefined {
  return new Resolver(document).byId(id);
}

/** The effective values of an asset, a frame or another record that is no object, if it is there and of that kind. */
export function definition<Name extends KindName>(
  document: Document,
  id: Id | null | undefined,
  kind: Name,
): DefinitionProps[Name] | undefined {
  const record = document.get(id);
  if (!record || record.type === "object" || record.kind !== kind) return undefined;
  return new Resolver(document).values(record).props as DefinitionProps[Name];
}

/** What deviates. An object's name, position and editor offset count only on the content of a placed container. */
export function overrides(values: Values): Props {
  return values.layers ? values.stored : withKeys(values.stored, (key) => !OWN_KEYS.has(key));
}

/** Whether it has any of `overrides`. */
export function deviates(values: Values): boolean {
  return Object.keys(values.stored).some((key) => values.layers !== null || !OWN_KEYS.has(key));
}

/** What `key` would be without its override. Undefined for a user-defined key that nothing else defines. */
export function followed(document: Document, values: Values, key: string): unknown {
  if (Object.hasOwn(values.inherited, key)) return values.inherited[key];
  return valueAt(classDefaults(document, values.props.class as Id | null | undefined), key);
}

/** The members of a class by name, with their defaults. A value of the class stores only those that differ. */
export function classMembers(document: Document, id: Id): Map<string, UserValue> {
  const members = Object.entries(classDefaults(document, id));
  return new Map(members.map(([key, member]) => [key.slice(USER.length), member as UserValue]));
}

export function contentRecord(document: Document, placement: DocumentRecord, id: Id): DocumentRecord | undefined {
  const record = document.get(id);
  return record?.type === "object" && placement.asset && record.place.owner === placement.asset ? record : undefined;
}

/** The overrides that apply to a placed container's content. */
export function contentLayers({ record, layers }: Values): Layers {
  const entries = new Map<string, [string, unknown][]>();
  for (const [storedKey, value] of Object.entries(record.props)) {
    const [path, key] = splitContentKey(storedKey);
    if (!path) continue;
    if (!entries.has(path)) entries.set(path, []);
    entries.get(path)?.push([key, value]);
  }
  const outer = (layers ?? []).map((layer) => ({ ...layer, prefix: `${layer.prefix}${record.id}/` }));
  if (entries.size === 0) return outer;
  const byPath = new Map(Array.from(entries, ([path, pairs]) => [path, Object.fromEntries(pairs)]));
  return [{ byPath, prefix: "", outermost: layers === null }, ...outer];
}

/** What a record stores about itself. */
function ownValues({ kind, props }: DocumentRecord): Props {
  if (kind !== "container" && !BOOKKEEPING.some((key) => key in props)) return props;
  return withKeys(props, (key) => !BOOKKEEPING.includes(key) && !key.startsWith(CONTENT));
}

function classDefaults(document: Document, id: Id | null | undefined): Props {
  return withKeys(document.get(id)?.props ?? NOTHING, (key) => key.startsWith(USER));
}
