"""A layer of cells as Tiled's layers, which have one grid, one tile in a cell and no tile off the grid."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from editor.formats.tiled.anchors import turn_of
from editor.formats.tiled.as_objects import as_sprite
from editor.formats.tiled.pose import Pose
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Object
from editor.formats.tiled.writing.gid_book import GidBook
from editor.formats.tiled.writing.ids import Ids
from editor.formats.tiled.writing.sheets import Finish, Sheet, dealt, finish_of
from editor.geometry.grids import Grid, Ints
from editor.geometry.matrix import map_point
from editor.model.cells import Cells
from editor.model.records import Props
from editor.model.refusals import Refusal
from editor.model.tiles import Cell, Tile
from editor.scene.objects import SceneObject
from editor.scene.tile_layers import grid_of, laid_tiles

MOST_TILES_AS_OBJECTS = 500_000


def tiles_of(cell: Cell, layer: Props) -> tuple[Tile, ...]:
    """A value is written as its tile in the legend."""
    return (Tile(layer["legend"], cell.value),) if cell.value and layer["legend"] else cell.tiles


def sheets_of(layer: SceneObject, cells: Cells, pose: Pose, grid: Grid, book: GidBook) -> list[Sheet] | None:
    """None for a layer that does not fit the map's grid, or that would take too many."""
    own, found = grid_of(layer.props), cells.within()
    across, down = own.width // grid.width, own.height // grid.height
    whole_cells = own.size == (across * grid.width, down * grid.height)
    if not pose.upright or not (
        _essence(own) == _essence(grid) or (own.kind == grid.kind == "orthogonal" and whole_cells)
    ):
        return None
    stacks = {code: tiles_of(cells.palette[code], layer.props) for code in np.unique(found.codes).tolist()}
    tiles = [tile for stack in stacks.values() for tile in stack]
    sized_by_cell = ((book.tilesets.props(tile.tileset) or {}).get("drawn_size") == "cell" for tile in tiles)
    if (across, down) != (1, 1) and any(sized_by_cell):
        return None

    def sheet(finish: Finish, xs: Ints, ys: Ints, which: Ints, tile_of: Callable[[int], Tile | None]) -> Sheet:
        distinct, index = np.unique(which, return_inverse=True)
        gids = np.array(
            [book.gid(tile, layer.name) if tile else 0 for tile in map(tile_of, distinct.tolist())], np.int64
        )
        written = gids[index] != 0
        # A tile stands on the bottom left corner of its cell, on either grid.
        return Sheet(finish, xs[written] * across, ys[written] * down + down - 1, gids[index][written])

    if len({(finish_of(tile), tile.level) for tile in tiles}) <= 1 and all(
        len(stack) <= 1 for stack in stacks.values()
    ):
        finish = finish_of(tiles[0]) if tiles else Finish()
        return [sheet(finish, found.xs, found.ys, found.codes, lambda code: next(iter(stacks[code]), None))]
    laid = laid_tiles(book.tilesets, layer.props, cells)
    deal = dealt(laid, own, layer.props["render_order"])
    if deal is None:
        return None
    chosen = ((finish, deal[1] == index) for index, finish in enumerate(deal[0]))
    return [
        sheet(finish, laid.xs[own_ones], laid.ys[own_ones], laid.look[own_ones], lambda look: laid.looks[look].tile)
        for finish, own_ones in chosen
    ]


def as_objects(layer: SceneObject, cells: Cells, pose: Pose, space: Space, book: GidBook, ids: Ids) -> Iterator[Object]:
    laid = laid_tiles(book.tilesets, layer.props, cells)
    if len(laid.xs) > MOST_TILES_AS_OBJECTS:
        raise Refusal(
            "too_large",
            f"The layer {layer.name} does not fit the map's grid, and its {len(laid.xs):,} tiles are past the limit of "
            f"{MOST_TILES_AS_OBJECTS:,} that can be written as objects",
        )
    for look, x, y, matrix in zip(
        laid.look.tolist(), laid.xs.tolist(), laid.ys.tolist(), laid.matrix.tolist(), strict=True
    ):
        tile, thing = laid.looks[look].tile, Object()
        turn, mirror_x, mirror_y = turn_of(tile)
        own = Pose(*map_point(tuple(matrix), (0.5, 0.5)), turn, 1, mirror_x, mirror_y)
        size = {"width": math.hypot(*matrix[:2]), "height": math.hypot(*matrix[2:4])}
        props = size | {"pivot": (0.5, 0.5), "fill": "stretch"}
        written = as_sprite(thing, props, (tile.tileset, tile.tile), pose.then(own), space, book.tilesets)
        thing.gid, thing.opacity = book.gid(written, layer.name), None if tile.alpha == 1 else tile.alpha
        if thing.gid:
            key = f"{layer.id} {x} {y}"
            while key in ids.by_key:
                key += "+"
            thing.id = ids.claim(key)
            yield thing


def _essence(grid: Grid) -> Grid:
    """Without the values that mean nothing on its kind of grid."""
    return grid._replace(side=grid.side * (grid.kind == "hexagonal")) if grid.staggers else Grid(*grid[:3])
