// The rows of the Assets panel: a heading for each kind, and its assets under it.

import { KINDS, type KindName } from "../../generated/kinds";
import { type DocumentRecord, recordName } from "../../model/document/records";

export type AssetRow =
  | { readonly kind: KindName; readonly asset: DocumentRecord }
  | { readonly kind: KindName; readonly asset?: undefined; readonly count: number; readonly open: boolean };

const FIRST: readonly KindName[] = ["scene", "container", "sprite"];
const ORDER = [...new Set([...FIRST, ...(Object.keys(KINDS) as KindName[])])];

/** It puts "Tile 2" before "Tile 10". */
export const ALPHABET = new Intl.Collator(undefined, { numeric: true });

/** A search looks into folded headings too. Scenes keep their order, since the first is the one that opens. */
export function assetRows(assets: readonly DocumentRecord[], folded: ReadonlySet<string>, search: string): AssetRow[] {
  const wanted = search.trim().toLowerCase();
  const found = assets.filter((asset) => recordName(asset).toLowerCase().includes(wanted));
  return ORDER.flatMap((kind): AssetRow[] => {
    const ofKind = found.filter((asset) => asset.kind === kind);
    if (ofKind.length === 0) return [];
    const open = wanted !== "" || !folded.has(kind);
    if (open && kind !== "scene") ofKind.sort((one, other) => ALPHABET.compare(recordName(one), recordName(other)));
    return [{ kind, count: ofKind.length, open }, ...(open ? ofKind.map((asset) => ({ kind, asset })) : [])];
  });
}

export function heading(kind: KindName): string {
  return KINDS[kind].label.replace(/y$/, "ie").replace(/s?$/, "s");
}
