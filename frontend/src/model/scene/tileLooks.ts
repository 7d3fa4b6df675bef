// How the tiles of a cell are drawn, in whichever cell they lie.

import type * as wire from "../../generated/wire";
import type { Id } from "../document/records";
import type { Grid } from "../geometry/grids";
import { compose, type Matrix, multiply } from "../geometry/matrix";
import type { Picture, Tilesets } from "./pictures";

export interface Look {
  readonly tile: wire.Tile;
  readonly picture: Picture | null;
  /** From the unit square to the cell's box, whose top left is the origin. */
  readonly matrix: Matrix;
}

/** From the bottom up. A value shows as the tile of that number in the legend, stretched over the cell. */
export function looksOf(tilesets: Tilesets, grid: Grid, legend: Id | null, { tiles = [], value }: wire.Cell): Look[] {
  if (value && legend) {
    const matrix: Matrix = [grid.width, 0, 0, grid.height, 0, 0];
    return [{ tile: { tileset: legend, tile: value }, picture: tilesets.still(legend, value), matrix }];
  }
  return tiles.map((tile) => {
    const picture = tilesets.still(tile.tileset, tile.tile);
    return { tile, picture, matrix: tileMatrix(tilesets, grid, tile, picture) };
  });
}

/** A tile stands on the bottom left corner of its cell's box, and is flipped and turned about its centre. */
function tileMatrix(tilesets: Tilesets, grid: Grid, tile: wire.Tile, shown: Picture | null): Matrix {
  const props = tilesets.props(tile.tileset);
  const cell = [grid.width, grid.height] as const;
  const ownSize = tilesets.size(tile.tileset, tile.tile) ?? cell;
  let [width, height] = props?.drawn_size === "tile" ? ownSize : cell;
  const [imageWidth, imageHeight] = shown ? [shown.width, shown.height] : ownSize;
  let [across, down] = [width / imageWidth, height / imageHeight];
  if (props?.fill === "fit") across = down = Math.min(across, down);
  const [offsetX, offsetY] = props?.tile_offset ?? [0, 0];
  const [drawnWidth, drawnHeight] = [imageWidth * across, imageHeight * down];
  let quad: Matrix = [drawnWidth, 0, 0, drawnHeight, -drawnWidth / 2, -drawnHeight / 2];
  if (tile.flip_diagonal) {
    quad = multiply([0, 1, 1, 0, 0, 0], quad);
    [width, height] = [height, width];
  }
  const x = width / 2 + offsetX * across + (tile.shift_x ?? 0);
  const y = grid.height - height / 2 + offsetY * down + (tile.shift_y ?? 0);
  return multiply(compose(x, y, 60 * (tile.turn ?? 0), 1, tile.flip_x, tile.flip_y), quad);
}
