// How the tiles of a sheet are numbered, so that a number keeps its tile when the sheet changes size.
//
// Within the tileset's `columns` they count from 0, row by row. A sheet that has grown wider than that numbers its
// further columns from 2^28, in rows of 2^14, where no row that is added later can reach them.

import type { DefinitionProps } from "../../generated/kinds";
import type { Point } from "../geometry/matrix";

const BEYOND = 2 ** 28;
const BEYOND_ROW = 2 ** 14;

/** The column and the row of a tile in an image of this size. Null if the sheet has no such tile. */
export function tileSpot(
  tileset: DefinitionProps["tileset"],
  width: number,
  height: number,
  tile: number,
): Point | null {
  const { margin, spacing } = tileset;
  const columns = Math.floor((width - margin + spacing) / (tileset.tile_width + spacing));
  const rows = Math.floor((height - margin + spacing) / (tileset.tile_height + spacing));
  const numbered = tileset.columns || columns;
  const beyond = tile >= BEYOND;
  const [index, perRow] = beyond ? [tile - BEYOND, BEYOND_ROW] : [tile, Math.max(numbered, 1)];
  const [column, row] = [index % perRow, Math.floor(index / perRow)];
  return column < columns && row < rows && beyond === column >= numbered ? [column, row] : null;
}
