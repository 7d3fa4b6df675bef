// The rows of the Assets panel: in each folder its folders, and then a heading for each kind with its assets.

import { KINDS, type KindName } from "../../generated/kinds";
import type { Document } from "../../model/document/document";
import { type DocumentRecord, type Id, recordName } from "../../model/document/records";
import { ancestors } from "../../model/scene/tree";
import { matcher } from "../../ui/matching";

interface AnyRow {
  /** A record's id, or the kind of a heading after the id of its folder. */
  readonly key: string;
  readonly depth: number;
  /** The folder that takes what is dropped on it. Null is the top level. */
  readonly folder: Id | null;
}

interface FoldRow extends AnyRow {
  readonly asset?: undefined;
  readonly label: string;
  readonly open: boolean;
  /** All the assets under it. */
  readonly assets: readonly DocumentRecord[];
}

export type AssetRow = FoldRow | (AnyRow & { readonly asset: DocumentRecord; readonly open?: undefined });

/** What somebody has opened or folded, by the key of the row. */
export type Folds = ReadonlyMap<string, boolean>;

const FIRST: readonly KindName[] = ["scene", "container", "sprite"];
const ORDER = [...new Set([...FIRST, ...(Object.keys(KINDS) as KindName[])])];
/** Uploads and imports make these by the dozen, and it is other things that people place. */
const FOLDED: readonly KindName[] = ["texture", "tilemap"];

/** It puts "Tile 2" before "Tile 10". */
export const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** A search looks into what is folded too, and finds `kept`. Scenes keep their order, since the first one opens. */
export function assetRows(document: Document, folds: Folds, search: string, kept: Id | null = null): AssetRow[] {
  const wanted = search.trim();
  const matches = matcher(wanted);
  const isFound = (asset: DocumentRecord) => asset.id === kept || matches(recordName(asset));
  const isOpen = (key: string, atFirst: boolean) => wanted !== "" || (folds.get(key) ?? atFirst);

  const inside = (folder: Id | null, depth: number): { rows: AssetRow[]; assets: DocumentRecord[] } => {
    const folders = byName(document.children(folder, "folder")).map((record) => {
      const { rows, assets } = inside(record.id, depth + 1);
      const open = isOpen(record.id, false);
      const row: FoldRow = { key: record.id, depth, label: recordName(record), folder: record.id, open, assets };
      return { rows: wanted && assets.length === 0 ? [] : [row, ...(open ? rows : [])], assets };
    });
    const types = folder ? (["asset"] as const) : (["asset", "enum", "class"] as const);
    const own = types.flatMap((type) => document.children(folder, type)).filter(isFound);
    const listed = ORDER.flatMap((kind): AssetRow[] => {
      const assets = own.filter((asset) => asset.kind === kind);
      if (assets.length === 0) return [];
      const rowsAt = (at: number) =>
        (kind === "scene" ? assets : byName(assets)).map((asset) => ({ key: asset.id, depth: at, folder, asset }));
      // A folder of one kind needs no heading.
      if (folder && assets.length === own.length) return rowsAt(depth);
      const key = headingKey(folder, kind);
      const open = isOpen(key, !FOLDED.includes(kind));
      return [{ key, depth, label: heading(kind), folder, open, assets }, ...(open ? rowsAt(depth + 1) : [])];
    });
    return {
      rows: folders.flatMap(({ rows }) => rows).concat(listed),
      assets: folders.flatMap(({ assets }) => assets).concat(own),
    };
  };
  return inside(null, 0).rows;
}

/** With all opened that stands in the way of an asset's row. */
export function revealing(document: Document, folds: Folds, asset: DocumentRecord): Folds {
  const keys = [headingKey(asset.place.parent, asset.kind), ...ancestors(document, asset).map(({ id }) => id)];
  return new Map([...folds, ...keys.map((key) => [key, true] as const)]);
}

/** Of some dragged rows, those that a drop would move. None, if a folder would go into itself. */
export function movedInto(document: Document, ids: readonly Id[], folder: Id | null): Id[] {
  const target = document.get(folder);
  const dragged = new Set(ids);
  const isCarried = (record: DocumentRecord) => ancestors(document, record).some(({ id }) => dragged.has(id));
  if (target && (dragged.has(target.id) || isCarried(target))) return [];
  return ids.filter((id) => {
    const record = document.get(id);
    if (record?.type !== "asset" && record?.type !== "folder") return false;
    return (record.place.parent ?? null) !== folder && !isCarried(record);
  });
}

/** The assets in a folder and in the folders under it. */
export function assetsUnder(document: Document, folder: Id): DocumentRecord[] {
  return document.assets().filter((asset) => ancestors(document, asset).some(({ id }) => id === folder));
}

/** A texture that has no image yet, such as one that was missing from an import. */
export function isPlaceholder(record: DocumentRecord): boolean {
  return record.kind === "texture" && !record.props.file;
}

function headingKey(folder: Id | null | undefined, kind: string): string {
  return `${folder ?? ""} ${kind}`;
}

function heading(kind: KindName): string {
  return KINDS[kind].label.replace(/y$/, "ie").replace(/ss$/, "sse").replace(/s?$/, "s");
}

function byName(records: readonly DocumentRecord[]): DocumentRecord[] {
  return records.toSorted((one, other) => ALPHABET.compare(recordName(one), recordName(other)));
}
