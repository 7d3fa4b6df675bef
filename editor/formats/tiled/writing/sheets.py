"""Dealing a layer's tiles out to Tiled layers, which have one tile in a cell, and one shift and alpha for all."""

import math
from itertools import product
from typing import NamedTuple

import numpy as np

from editor.geometry.grids import Grid, Ints
from editor.model.tiles import Tile
from editor.scene.tile_layers import LaidTiles, quad_boxes

MOST_SHEETS = 64


class Finish(NamedTuple):
    shift_x: int = 0
    shift_y: int = 0
    alpha: float = 1


class Sheet(NamedTuple):
    """The cells of one Tiled layer."""

    finish: Finish
    xs: Ints
    ys: Ints
    gids: Ints


def finish_of(tile: Tile) -> Finish:
    return Finish(tile.shift_x, tile.shift_y, tile.alpha)


def dealt(laid: LaidTiles, grid: Grid, render_order: str) -> tuple[list[Finish], Ints] | None:
    """The sheets from the bottom up, and the sheet of each tile. None if that takes too many.

    A tile goes in the lowest sheet of its finish where it is drawn after every earlier tile that it may overlap.
    """
    finishes: list[Finish] = []
    boxes = quad_boxes(laid.matrix)
    patch = np.maximum((boxes[:, 2:] - boxes[:, :2]).max(axis=0) / 2, 1)
    low, high = np.floor(boxes[:, :2] / patch + 1e-9).tolist(), np.ceil(boxes[:, 2:] / patch - 1e-9).tolist()
    turns = zip(*(key.tolist() for key in grid.order(laid.xs, laid.ys, render_order)), strict=True)
    latest: dict[tuple[float, ...], tuple[int, tuple[int, ...]]] = {}
    sheets = []
    for look, turn, start, end in zip(laid.look.tolist(), turns, low, high, strict=True):
        # Its own cell counts as a patch, since a sheet has room for one tile there.
        patches = [*product(*(range(int(start[axis]), int(end[axis])) for axis in (0, 1))), (*turn, math.inf)]
        sheet, before = max(latest.get(key, (0, ())) for key in patches)
        sheet += before >= turn
        finish = finish_of(laid.looks[look].tile)
        while sheet < len(finishes) and finishes[sheet] != finish:
            sheet += 1
        if sheet == MOST_SHEETS:
            return None
        finishes += [finish] * (sheet == len(finishes))
        latest.update(dict.fromkeys(patches, (sheet, turn)))
        sheets.append(sheet)
    return finishes, np.array(sheets, np.int64)
