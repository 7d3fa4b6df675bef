// Copying: a snapshot of objects, which a later paste carries. It is taken here, so that it holds unsaved edits too.

import { COPY_OF, USER } from "../../generated/constants";
import type * as wire from "../../generated/wire";
import type { Document } from "../document/document";
import { contentKey, splitContentKey } from "../document/keys";
import { type Props, sameValue, valueAt } from "../document/props";
import type { Id } from "../document/records";
import type { UserValue } from "../document/userValues";
import { shifted } from "../geometry/matrix";
import { find, lineage, parentMatrix, referenced, type SceneObject, shownUnder, topmost } from "./objects";
import { ancestors, listed } from "./tree";
import { contentLayers, Resolver } from "./values";

const LEFT_BEHIND: readonly string[] = ["offset_x", "offset_y", COPY_OF];

/** Take objects with their subtrees. Content that is copied without its placement becomes plain objects. */
export function copyObjects(document: Document, ids: readonly Id[]): wire.Clipboard {
  const roots = inTreeOrder(document, topmost(ids.flatMap((id) => find(document, id) ?? [])));
  const objects: wire.Copied[] = [];
  for (const root of roots) {
    const pending = [root];
    for (let item = pending.pop(); item; item = pending.pop()) {
      const { id, record, parent, shift } = item;
      objects.push({
        id,
        asset: record.asset ?? null,
        parent: parent?.id ?? null,
        props: copiedProps(document, item),
        ...(item === root && { frame: { matrix: shifted(parentMatrix(item), ...shift), z: parent?.z ?? 0 } }),
        ...(!parent && record.place.group && { group: record.place.group }),
      });
      for (const child of shownUnder(document, item).reverse()) if (child.record.place.parent) pending.push(child);
    }
  }
  return { owner: lineage(roots[0] ?? null).at(-1)?.record.place.owner ?? null, objects };
}

function inTreeOrder(document: Document, items: readonly SceneObject[]): SceneObject[] {
  const positions = new Map<Id, number>();
  const positionOf = ({ id, place }: wire.Record) => {
    if (!positions.has(id)) {
      for (const [index, sibling] of listed(document, place.parent ?? (place.owner as Id)).entries())
        positions.set(sibling.id, index);
    }
    return positions.get(id) as number;
  };
  // A placement's content comes before its own children, so each step into a template is marked by -1.
  const pathOf = ({ id }: SceneObject) =>
    id.split("/").flatMap((step) => {
      const record = document.require(step);
      return [-1, ...[...ancestors(document, record).reverse(), record].map(positionOf)];
    });
  const compare = (one: number[], other: number[]) => {
    const differing = one.findIndex((position, index) => position !== other[index]);
    return (one[differing] ?? 0) - (other[differing] ?? 0);
  };
  const paths = items.map((item) => ({ item, path: pathOf(item) }));
  return paths.sort((one, other) => compare(one.path, other.path)).map(({ item }) => item);
}

function copiedProps(document: Document, item: SceneObject): Props {
  const props = new Map(Object.entries(item.record.props));
  if (item.layers?.length) {
    const plain = new Resolver(document).values(item.record);
    for (const [key, value] of Object.entries({ ...item.inherited, ...item.stored })) {
      if (sameValue(value, valueAt(plain.props, key))) continue;
      if (sameValue(value, valueAt(plain.inherited, key))) props.delete(key);
      else props.set(key, value);
    }
    for (const { byPath, prefix } of contentLayers(item)) {
      for (const [path, overrides] of byPath) {
        if (!path.startsWith(prefix)) continue;
        for (const [key, value] of Object.entries(overrides))
          props.set(contentKey(path.slice(prefix.length), key), value);
      }
    }
  }
  // The copy is no longer inside the placement, so its references must name the placement.
  const fromOutside = (reference: Id) => referenced(document, item, reference)?.id ?? reference;
  const kept = [...props].flatMap(([storedKey, value]) => {
    const [, key] = splitContentKey(storedKey);
    if (LEFT_BEHIND.includes(key)) return [];
    return [[storedKey, key.startsWith(USER) && item.layers ? redirected(value as UserValue, fromOutside) : value]];
  });
  return Object.fromEntries(kept);
}

function redirected(user: UserValue, redirect: (reference: Id) => Id): UserValue {
  const { type, value } = user;
  if (type === "object" && value) return { ...user, value: redirect(value as Id) };
  if (type === "list") return { ...user, value: (value as UserValue[]).map((entry) => redirected(entry, redirect)) };
  if (type !== "class") return user;
  const members = Object.entries(value as Record<string, UserValue>);
  return { ...user, value: Object.fromEntries(members.map(([name, member]) => [name, redirected(member, redirect)])) };
}
