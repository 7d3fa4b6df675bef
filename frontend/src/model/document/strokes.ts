// The change that painting amounts to, for showing a stroke before the server has confirmed it.

import type * as wire from "../../generated/wire";
import type { Cells } from "./cells";
import type { Id } from "./records";

type Painted = readonly [x: number, y: number, code: number];

/** It holds only the cells that differ, and no stamps. Nothing is applied. */
export function stroke(layer: Id, cells: Cells, daubs: readonly wire.Daub[]): wire.SetCells {
  const latest = new Map<string, Painted>();
  for (const { at, ...cell } of daubs) {
    const code = cells.codeOf(cell);
    for (const [x, y] of at) latest.set(`${x} ${y}`, [x, y, code]);
  }
  const after = [...latest.values()].filter(([x, y, code]) => cells.at(x, y) !== cells.palette[code]);
  const before = after.map(([x, y]): Painted => [x, y, cells.codeOf(cells.at(x, y))]);
  return { op: "cells", id: layer, before: packed(cells, before), after: packed(cells, after) };
}

/** Each cell is a run of its own, since this never leaves the page. */
function packed(cells: Cells, painted: readonly Painted[]): wire.PackedCells {
  const indexes = new Map([...new Set(painted.map(([, , code]) => code))].map((code, index) => [code, index]));
  return {
    palette: [...indexes.keys()].map((code) => cells.palette[code] as wire.Cell),
    at: painted.flatMap(([x, y]) => [x, y, 1]),
    cells: painted.flatMap(([, , code]) => [1, indexes.get(code) as number]),
    stamps: [],
  };
}
