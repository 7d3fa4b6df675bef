// What a brush holds: cells that keep their shape wherever they are put, and however they are flipped and turned.

import type * as wire from "../../generated/wire";
import type { Document } from "../document/document";
import { modulo } from "../geometry/angles";
import { around, center } from "../geometry/boxes";
import type { Point } from "../geometry/matrix";
import { definition } from "../scene/values";
import { chosen } from "./chance";
import type { Change, Lattice } from "./lattice";
import { keyOf, type Painted } from "./painted";

/** Its cells stand where they were taken from, which on a staggered grid decides their shape. None is empty. */
export type Stamp = readonly Painted[];

/** What to paint for a cell that a tool passes over. */
export type Ink = (at: Point) => Painted[];

/** The whole stamp, with its middle on the cell. */
export function stamping(lattice: Lattice, stamp: Stamp): Ink {
  const middle = middleOf(stamp);
  const parts = stamp.map(({ at, cell }) => ({ step: lattice.between(middle, at), cell }));
  return (at) => parts.map(({ step, cell }) => ({ at: lattice.moved(at, step), cell }));
}

/** The stamp repeated without end, with a top left corner on `origin`. */
export function tiling(stamp: Stamp, origin: Point): Ink {
  const { left, top, right, bottom } = around(stamp.map(({ at }) => at));
  const cells = new Map(stamp.map(({ at, cell }) => [keyOf(at), cell]));
  return (at) => {
    const x = left + modulo(at[0] - origin[0], right - left + 1);
    const cell = cells.get(keyOf([x, top + modulo(at[1] - origin[1], bottom - top + 1)]));
    return cell ? [{ at, cell }] : [];
  };
}

/** Any one cell of the stamp, by how often it is in there and by its tile's probability. */
export function scattering(document: Document, stamp: Stamp, seed: number): Ink {
  const counts = new Map<wire.Cell, number>();
  for (const { cell } of stamp) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const choices = [...counts].map(([cell, count]) => {
    const [first] = cell.tiles ?? [];
    const tile = first && definition(document, document.tile(first.tileset, first.tile)?.id, "tile");
    return { cell, weight: count * (tile?.probability ?? 1) };
  });
  return (at) => [{ at, cell: chosen(choices, seed, at).cell }];
}

/** Mirrored or turned as a whole, with each of its tiles. */
export function changedStamp(lattice: Lattice, stamp: Stamp, change: Change): Stamp {
  const middle = middleOf(stamp);
  const changedCell = (cell: wire.Cell): wire.Cell =>
    cell.tiles?.length ? { tiles: cell.tiles.map((tile) => changedTile(tile, change, lattice.hexagonal)) } : cell;
  const cells = new Map([...new Set(stamp.map(({ cell }) => cell))].map((cell) => [cell, changedCell(cell)]));
  return stamp.map(({ at, cell }) => ({
    at: lattice.moved(middle, lattice.changed(lattice.between(middle, at), change)),
    cell: cells.get(cell) as wire.Cell,
  }));
}

function changedTile(tile: wire.Tile, change: Change, hexagonal: boolean): wire.Tile {
  const { flip_x, flip_y, flip_diagonal, turn = 0, shift_x = 0, shift_y = 0 } = tile;
  if (change === "flipX") return { ...tile, flip_x: !flip_x, turn: (6 - turn) % 6, shift_x: 0 - shift_x };
  if (change === "flipY") return { ...tile, flip_y: !flip_y, turn: (6 - turn) % 6, shift_y: 0 - shift_y };
  if (hexagonal) return { ...tile, turn: (turn + 1) % 6 };
  const flips = { flip_x: !flip_y, flip_y: Boolean(flip_x), flip_diagonal: !flip_diagonal };
  return { ...tile, ...flips, shift_x: 0 - shift_y, shift_y: shift_x };
}

function middleOf(stamp: Stamp): Point {
  const [x, y] = center(around(stamp.map(({ at }) => at)));
  return [Math.ceil(x), Math.ceil(y)];
}
