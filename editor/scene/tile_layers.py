"""Where the tiles of a layer lie, in the layer's own coordinates and in the order in which they are drawn."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from editor.geometry.boxes import Box, around
from editor.geometry.grids import Floats, Grid, Ints
from editor.geometry.matrix import Matrix, compose, invert, map_point, multiply
from editor.model.cells import SIDE, Cells
from editor.model.packed_cells import Columns
from editor.model.records import Props
from editor.model.refusals import Refusal
from editor.model.tiles import Cell, Tile
from editor.scene.pictures import Picture, Tilesets

MOST_TILES_AT_ONCE = 10_000_000
"""Each takes about 100 bytes on its way into a picture."""


class Look(NamedTuple):
    """How a tile is drawn in whichever cell it lies."""

    tile: Tile
    picture: Picture | None
    matrix: Matrix
    """From the unit square to the cell's box, whose top left is the origin."""


class LaidTiles(NamedTuple):
    """From back to front."""

    looks: list[Look]
    look: Ints
    """For each tile, an index into `looks`."""
    xs: Ints
    ys: Ints
    grid: Grid

    @property
    def matrix(self) -> Floats:
        """For each tile, from the unit square to the layer."""
        matrix = _matrices(self.looks)[self.look]
        matrix[:, 4:] += np.column_stack(self.grid.corners(self.xs, self.ys))
        return matrix


def grid_of(layer: Props) -> Grid:
    keys = ("grid", "cell_width", "cell_height", "hex_side", "stagger_axis", "stagger_index")
    return Grid(*(layer[key] for key in keys))


def looks_of(tilesets: Tilesets, layer: Props, cell: Cell) -> Iterator[Look]:
    """A value shows as the tile of that number in the layer's legend, stretched over the cell."""
    size = grid_of(layer).size
    if cell.value and layer["legend"]:
        tile = Tile(layer["legend"], cell.value)
        yield Look(tile, tilesets.still(tile.tileset, tile.tile), (size[0], 0, 0, size[1], 0, 0))
    for tile in cell.tiles:
        shown = tilesets.still(tile.tileset, tile.tile)
        yield Look(tile, shown, _matrix(tilesets, tile, shown, size))


class LayerTiles:
    """Works out each look of a layer once, for several areas. Make a new one after the document has changed."""

    def __init__(self, tilesets: Tilesets, layer: Props, cells: Cells) -> None:
        self._grid, self._render_order, self._cells = grid_of(layer), layer["render_order"], cells
        by_code = [list(looks_of(tilesets, layer, cell)) for cell in cells.palette]
        self._looks = [look for stack in by_code for look in stack]
        self._heights = np.array([len(stack) for stack in by_code], np.int64)
        self._levels = np.array([look.tile.level for look in self._looks], np.int64)
        self._reach = _enclosing(_matrices(self._looks)) if self._looks else Box(0, 0, 0, 0)

    @property
    def rough_box(self) -> Box | None:
        """Holds `layer_box`, and takes no look at any cell."""
        if not self._cells.chunks or not self._looks:
            return None
        chunks = np.array(list(self._cells.chunks), np.int64)
        # A cell more on each side makes up for staggering.
        (top, left), (bottom, right) = chunks.min(axis=0) * SIDE - 1, (chunks.max(axis=0) + 1) * SIDE
        xs, ys = self._grid.corners(np.array([left, right] * 2), np.array([top, top, bottom, bottom]))
        return Box(*np.add([xs.min(), ys.min(), xs.max(), ys.max()], self._reach).tolist())

    def laid(self, area: Box | None = None) -> LaidTiles:
        """Every tile that reaches into an area of the layer, and some beside it. Without an area, all."""
        grid, (left, top, right, bottom) = self._grid, self._reach
        span = area and grid.span(Box(area.left - right, area.top - bottom, area.right - left, area.bottom - top))
        look, xs, ys = _unstacked(self._cells.within(span), self._heights)
        # The sort is stable, which keeps each stack in its order.
        order = np.lexsort((*reversed(grid.order(xs, ys, self._render_order)), self._levels[look]))
        return LaidTiles(self._looks, look[order], xs[order], ys[order], grid)


def laid_tiles(tilesets: Tilesets, layer: Props, cells: Cells, area: Box | None = None) -> LaidTiles:
    return LayerTiles(tilesets, layer, cells).laid(area)


def refuse_too_many_tiles(count: int) -> None:
    if count > MOST_TILES_AT_ONCE:
        raise Refusal("too_large", f"That takes {count:,} tiles at once; the limit is {MOST_TILES_AT_ONCE:,}")


def layer_box(tilesets: Tilesets, layer: Props, cells: Cells) -> Box | None:
    """The box around all that a layer draws, if it draws anything."""
    found = cells.within()
    reaches = np.full((len(cells.palette), 4), np.nan)
    for code in np.unique(found.codes).tolist():
        if looks := list(looks_of(tilesets, layer, cells.palette[code])):
            reaches[code] = _enclosing(_matrices(looks))
    found = found.where(~np.isnan(reaches[found.codes, 0]))
    if not len(found.xs):
        return None
    corners = grid_of(layer).corners(found.xs, found.ys)
    left, top, right, bottom = (corners[side % 2] + reaches[found.codes, side] for side in range(4))
    return Box(float(left.min()), float(top.min()), float(right.max()), float(bottom.max()))


def seen_from(matrix: Matrix, area: Box) -> Box | None:
    """The box around an area of the world, in the coordinates that `matrix` leads from."""
    inward = invert(matrix)
    if inward is None:
        return None
    box = around(map_point(inward, corner) for corner in area.corners)
    return box if np.isfinite(box).all() else None


def quad_boxes(matrices: Floats) -> Floats:
    """The left, top, right and bottom of what each matrix makes of the unit square."""
    across, down, origin = matrices[:, 0:2], matrices[:, 2:4], matrices[:, 4:6]
    low = origin + np.minimum(across, 0) + np.minimum(down, 0)
    high = origin + np.maximum(across, 0) + np.maximum(down, 0)
    return np.hstack([low, high])


def _matrix(tilesets: Tilesets, tile: Tile, shown: Picture | None, cell: tuple[int, int]) -> Matrix:
    """A tile stands on the bottom left corner of its cell's box, and is flipped and turned about its centre."""
    props = tilesets.props(tile.tileset)
    own_size = tilesets.size(tile.tileset, tile.tile) or cell
    width, height = cell if props is None or props["drawn_size"] == "cell" else own_size
    image_width, image_height = own_size if shown is None else (shown.width, shown.height)
    across, down = width / image_width, height / image_height
    if props is not None and props["fill"] == "fit":
        across = down = min(across, down)
    offset_x, offset_y = (0, 0) if props is None else props["tile_offset"]
    drawn_width, drawn_height = image_width * across, image_height * down
    quad: Matrix = (drawn_width, 0, 0, drawn_height, -drawn_width / 2, -drawn_height / 2)
    if tile.flip_diagonal:
        quad = multiply((0, 1, 1, 0, 0, 0), quad)
        width, height = height, width
    x = width / 2 + offset_x * across + tile.shift_x
    y = cell[1] - height / 2 + offset_y * down + tile.shift_y
    return multiply(compose(x, y, 60 * tile.turn, 1, tile.flip_x, tile.flip_y), quad)


def _unstacked(found: Columns, heights: Ints) -> tuple[Ints, Ints, Ints]:
    """For each tile of each cell, its index among the looks of all codes, and its cell."""
    counts = heights[found.codes]
    refuse_too_many_tiles(total := int(counts.sum()))
    first_look = (np.cumsum(heights) - heights)[found.codes]
    look = np.repeat(first_look - (np.cumsum(counts) - counts), counts) + np.arange(total)
    return look, np.repeat(found.xs, counts), np.repeat(found.ys, counts)


def _matrices(looks: list[Look]) -> Floats:
    return np.array([look.matrix for look in looks], np.float64).reshape(-1, 6)


def _enclosing(matrices: Floats) -> Box:
    boxes = quad_boxes(matrices)
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())
