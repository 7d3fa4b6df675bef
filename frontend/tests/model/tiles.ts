// Grids, tiles and terrain sets for the tests of painting. The tileset's id is "tiles".

import type * as wire from "../../src/generated/wire";
import type { GridValues } from "../../src/model/geometry/grids";
import type { Labels } from "../../src/model/painting/terrainSet";
import { asset } from "./records";

const SQUARE: GridValues = {
  ...{ grid: "orthogonal", cell_width: 32, cell_height: 32, hex_side: 0 },
  ...{ stagger_axis: "y", stagger_index: "odd", render_order: "right-down" },
};

/** Their cells are as good as regular, so that a turn takes cells onto cells. */
export const GRIDS: GridValues[] = [
  SQUARE,
  { ...SQUARE, grid: "isometric" },
  ...(["odd", "even"] as const).flatMap((stagger_index): GridValues[] => [
    { ...SQUARE, grid: "staggered", stagger_index },
    { ...SQUARE, grid: "staggered", stagger_index, stagger_axis: "x" },
    { ...SQUARE, grid: "hexagonal", stagger_index, cell_width: 52, cell_height: 60, hex_side: 30 },
    { ...SQUARE, grid: "hexagonal", stagger_index, cell_width: 60, cell_height: 52, hex_side: 30, stagger_axis: "x" },
  ]),
];

export function laid(tile: number, more: Partial<wire.Tile> = {}): wire.Cell {
  return { tiles: [{ tileset: "tiles", tile, ...more }] };
}

export function tileRecord(number: number, props = {}): wire.Record {
  const place = { owner: "tiles", order: `${String(number).padStart(9, "0")}V` };
  return { ...asset(`tile ${number}`, "tile", { number, ...props }), type: "tile", place };
}

/** The set "set" with grass, sand and water, and a tile for each of `tiles`. */
export function terrainRecords(matches: string, tiles: readonly Labels[]): wire.Record[] {
  const part = (id: string, type: "terrain" | "terrain_set", owner: string, props = {}) => ({
    ...asset(id, type, props),
    ...{ type, place: { owner, order: "V" } },
  });
  return [
    part("set", "terrain_set", "tiles", { matches }),
    ...["grass", "sand", "water"].map((id) => part(id, "terrain", "set")),
    ...tiles.map((labels, number) => tileRecord(number, { "terrain.set": labels })),
  ];
}
