// What a simple command will do, for showing it before the server has answered.

import { SETTINGS_IDS, USER } from "../generated/constants";
import type * as wire from "../generated/wire";
import { apply, type Change, rewind } from "../model/document/changes";
import type { Document } from "../model/document/document";
import { splitContentKey } from "../model/document/keys";
import { kindOf } from "../model/document/kinds";
import { type Props, sameValue } from "../model/document/props";
import { type Id, recordName, stampOf } from "../model/document/records";
import { stroke } from "../model/document/strokes";
import { type UserValue, withEnumValueRenamed } from "../model/document/userValues";
import { wouldContainItself } from "../model/scene/containers";
import { find, lineage, topmost } from "../model/scene/objects";
import { shift, write } from "../model/scene/overrides";
import { uses } from "../model/scene/uses";
import { definition, followed, valuesOf } from "../model/scene/values";

/**
 * Apply a command's expected changes, and give them.
 *
 * Null, with the document as it was, if only the server can tell, or if it is going to refuse.
 */
export function predict(document: Document, command: wire.Command, stamp: number): Change[] | null {
  const prediction = new Prediction(document, stamp);
  if (prediction.run(command)) return prediction.changes;
  rewind(document, prediction.changes);
  return null;
}

class Prediction {
  readonly changes: Change[] = [];

  constructor(
    readonly document: Document,
    readonly stamp: number,
  ) {}

  run(command: wire.Command): boolean {
    switch (command.type) {
      case "batch":
        return command.commands.every((inner) => this.run(inner));
      case "set":
        return command.ids.every((id) => this.#set(id, command.props));
      case "rename":
        return command.ids.every((id) => this.#set(id, { name: command.name }));
      case "rename_enum_value":
        return this.#renameEnumValue(command);
      case "reset":
        return command.ids.every((id) => this.#reset(id, command.keys));
      case "move":
        return this.#move(command);
      case "place":
        return this.#place(command);
      case "paint":
        return this.#paint(command);
      case "set_settings":
        return this.#setSettings("settings", command.props);
      case "set_view_settings":
        return this.#setSettings("view_settings", command.props);
      default:
        return false;
    }
  }

  #set(id: Id, props: Props): boolean {
    // A texture's size changes with its file, and only the server knows it.
    if (!valuesOf(this.document, id) || "file" in props) return false;
    this.#apply(write(this.document, id, props, this.stamp));
    return true;
  }

  /** Shown at once, or the next edit of the enum's list would send the old name again. */
  #renameEnumValue({ enum: id, name, to }: wire.RenameEnumValue): boolean {
    const names = definition(this.document, id, "enum")?.values;
    if (!names?.includes(name) || names.includes(to)) return false;
    for (const holder of uses(this.document, id).referrers) {
      for (const [key, before] of Object.entries(holder.props)) {
        if (!splitContentKey(key)[1].startsWith(USER)) continue;
        const after = withEnumValueRenamed(before as UserValue, id, name, to);
        const stamps = { stamp_before: stampOf(holder, key), stamp_after: this.stamp };
        if (!sameValue(before, after)) this.#apply([{ op: "set", id: holder.id, key, before, after, ...stamps }]);
      }
    }
    return this.#set(id, { values: names.with(names.indexOf(name), to) });
  }

  #setSettings(kind: keyof typeof SETTINGS_IDS, props: Props): boolean {
    const id = SETTINGS_IDS[kind];
    const record: wire.Record = { id, type: "settings", kind, place: { order: "V" }, props: {}, stamp: this.stamp };
    if (!this.document.get(id)) this.#apply([{ op: "add", record }]);
    return this.#set(id, props);
  }

  #reset(id: Id, keys: readonly string[]): boolean {
    const values = valuesOf(this.document, id);
    if (!values || (keys.includes("name") && !values.layers)) return false;
    return this.#set(id, Object.fromEntries(keys.map((key) => [key, followed(this.document, values, key)])));
  }

  #move({ ids, dx, dy, parents, within, snap }: wire.Move): boolean {
    const items = ids.flatMap((id) => find(this.document, id) ?? []);
    if (snap || items.length < ids.length) return false;
    const stale = items.some((item, index) => {
      const expected = Array.isArray(parents) ? parents[index] : (parents as Props | null | undefined)?.[item.id];
      const hasLeft = within && within !== lineage(item).at(-1)?.record.place.owner;
      return hasLeft || (expected !== undefined && expected !== (item.parent?.id ?? null));
    });
    if (stale) return false;
    for (const item of topmost(items)) this.#apply(shift(this.document, item, [dx, dy], this.stamp));
    return true;
  }

  #place({ new_id: id, into, asset: assetId, parent, props, snap }: wire.Place): boolean {
    const { document, stamp } = this;
    const owner = document.get(into);
    const asset = document.get(assetId);
    if (!id || document.get(id) || snap || owner?.type !== "asset" || !kindOf(owner).holds_objects) return false;
    if (assetId && (!asset || !kindOf(asset).placeable || wouldContainItself(document, assetId, into))) return false;
    if (parent && document.get(parent)?.place.owner !== into) return false;
    // "~" sorts after every real order key, and the count keeps several waiting places in their order.
    const order = `~${String(document.entries(parent ?? into).length).padStart(9, "0")}`;
    const record: wire.Record = {
      id,
      type: "object",
      kind: asset?.kind ?? "empty",
      ...(asset && { asset: asset.id }),
      place: { order, owner: into, ...(parent && { parent }) },
      props: { name: asset ? recordName(asset) : "Empty" },
      stamp,
    };
    this.#apply([{ op: "add", record }]);
    return this.#set(id, props ?? {});
  }

  #paint({ layer: id, cells: daubs }: wire.Paint): boolean {
    const layer = this.document.get(id);
    if (layer?.type !== "layer" || layer.props.locked) return false;
    const change = stroke(id, this.document.cells(id), daubs);
    if (change.after.at.length > 0) this.#apply([change]);
    return true;
  }

  #apply(changes: readonly Change[]): void {
    apply(this.document, changes);
    this.changes.push(...changes);
  }
}
