// Which tileset the palette shows, and the stamp that some of its tiles make.

import type { Id } from "../../model/document/records";
import type { Point } from "../../model/geometry/matrix";
import type { Stamp } from "../../model/painting/stamps";
import type { Painting } from "../../tools/painting/painting";
import type { LaidOut, TileLayout } from "../tabs/tileset/tileLayout";

/** The one that was chosen, or else one that the tilemap has been painted with, or else the project's first. */
export function shownTileset({ kit, editor: { document }, layer, layers }: Painting): Id | null {
  const exists = (id: Id | null | undefined) => document.get(id)?.kind === "tileset";
  if (exists(kit.tileset.value)) return kit.tileset.value;
  for (const { record } of layer ? [layer, ...layers] : []) {
    const used = document.cells(record.id).palette.find(({ tiles }) => exists(tiles?.[0]?.tileset));
    if (used) return used.tiles?.[0]?.tileset ?? null;
  }
  return document.assets("tileset")[0]?.id ?? null;
}

/** Each tile keeps its column and row of the palette. */
export function stampOf(tileset: Id, { tiles }: TileLayout, chosen: readonly LaidOut[]): Stamp {
  const spots = new Map<LaidOut, Point>();
  let [column, row] = [0, -1];
  tiles.forEach((tile, index) => {
    [column, row] = tile.y === tiles[index - 1]?.y ? [column + 1, row] : [0, row + 1];
    spots.set(tile, [column, row]);
  });
  return chosen.map((tile) => ({ at: spots.get(tile) as Point, cell: { tiles: [{ tileset, tile: tile.number }] } }));
}
