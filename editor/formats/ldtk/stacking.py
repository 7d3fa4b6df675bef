"""Putting a list of tiles, each at any pixel, into cells, so that they overlap in the order of the list."""

import math

from msgspec.structs import replace

from editor.formats.ldtk.origin import Origin
from editor.formats.ldtk.schema import LaidTile, LayerDef
from editor.formats.ldtk.tilesets import CutTile, Tileset
from editor.formats.report import broken
from editor.model.refusals import Refusal
from editor.model.tiles import FARTHEST_SHIFT, Tile

Spot = tuple[int, int]
"""A row and a column, which is the order in which cells are drawn."""


def stacks(origin: Origin, layer: LayerDef, tileset: Tileset, tiles: list[LaidTile]) -> dict[Spot, list[Tile]]:
    grid, side = layer.grid_size, tileset.side
    pivot_x, pivot_y = layer.tile_pivot_x, layer.tile_pivot_y
    levels = _Levels(max(grid, side))
    cuts: dict[tuple[tuple[int, int] | None, int | None], CutTile] = {}
    found: dict[Spot, list[Tile]] = {}
    for tile in tiles:
        if (tile.src, tile.t) not in cuts:
            cuts[tile.src, tile.t] = tileset.cut(_number(origin, tileset, tile))
        number, width, height = cuts[tile.src, tile.t]
        (x, y), flip_x, flip_y = tile.px, bool(tile.f & 1), bool(tile.f & 2)
        spot = row, column = (y + grid // 2) // grid, (x + grid // 2) // grid
        left = x + _inset(grid, side, width, pivot_x, flip_x)
        top = y + _inset(grid, side, height, pivot_y, flip_y)
        shift_x, shift_y = left - column * grid, top + height - (row + 1) * grid
        if max(abs(shift_x), abs(shift_y)) > FARTHEST_SHIFT:
            raise Refusal("too_large", f"a tile lies past the limit of {FARTHEST_SHIFT:,} pixels from its cell")
        level = levels.next(spot, left, top, width, height)
        laid = Tile(tileset.id, number, flip_x, flip_y, shift_x=shift_x, shift_y=shift_y, level=level)
        found.setdefault(spot, []).append(laid if tile.a == 1 else replace(laid, alpha=tile.a))
    return found


def _number(origin: Origin, tileset: Tileset, tile: LaidTile) -> int:
    """`src` stays right when the image has been resized since the ids were counted."""
    if tile.src is not None and min(tile.src) >= 0:
        number = tileset.number_at(*tile.src)
        if tileset.box(number)[:2] != tile.src:
            origin.note("A tile is cut from between the tiles of its sheet, and shows the nearest", tileset.name)
        return number
    if tile.t is None:
        raise broken(f"the tile at {tile.px[0]}, {tile.px[1]} has neither src nor t")
    return tile.t


def _inset(grid: int, side: int, shown: int, pivot: float, flipped: bool) -> int:
    """From the edge of its cell to that of a tile's picture. LDtk flips a tile about the middle of the cell."""
    inset = math.floor(pivot * (grid - side))
    return grid - inset - shown if flipped else inset


class _Levels:
    """Gives each tile the lowest level at which it is drawn after the earlier ones in the squares that it touches.

    No tile is larger than a square, so the work for a tile is the same however many lie under it.
    """

    def __init__(self, square: int) -> None:
        self._square = square
        self._latest: dict[Spot, tuple[int, Spot]] = {}

    def next(self, spot: Spot, left: int, top: int, width: int, height: int) -> int:
        square, latest = self._square, self._latest
        rows, columns = {top // square, (top + height - 1) // square}, {left // square, (left + width - 1) // square}
        touched = [(row, column) for row in rows for column in columns]
        under_level, under_spot = max(latest.get(key, (0, spot)) for key in touched)
        level = under_level + (under_spot > spot)
        for key in touched:
            latest[key] = (level, spot)
        return level
