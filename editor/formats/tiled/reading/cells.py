"""The data of a tile layer as cells."""

import numpy as np

from editor.formats.report import at
from editor.formats.tiled.gids import NUMBER
from editor.formats.tiled.reading.gid_table import GidTable
from editor.formats.tiled.reading.objects import has_images
from editor.formats.tiled.reading.values import Values
from editor.formats.tiled.syntax.layer_data import decoded
from editor.formats.tiled.syntax.schema import Chunk, Layer
from editor.geometry.grids import Ints
from editor.model.records import Id
from editor.model.refusals import Refusal, quoted
from editor.model.tiles import Cell, Tile
from editor.scene.pictures import Tilesets

MOST_DIFFERENT_TILES = 250_000
"""In one layer. Each is an object in memory."""


def chunks_of(layer: Layer) -> list[Chunk]:
    """An infinite layer with nothing in it has neither chunks nor data."""
    empty = layer.data is None or (isinstance(layer.data, str | list) and not str(layer.data[:99]).strip(" \t\r\n[]"))
    return layer.chunks or ([] if empty else [Chunk(width=layer.width, height=layer.height, data=layer.data)])


def fill_layer(values: Values, table: GidTable, layer: Layer, record: Id) -> None:
    parts = [_filled(layer, chunk) for chunk in chunks_of(layer)]
    if not parts:
        return
    xs, ys, gids = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
    distinct, codes = np.unique(gids, return_inverse=True)
    if len(distinct) > MOST_DIFFERENT_TILES:
        raise Refusal("too_large", f"it has {len(distinct):,} different tiles; the limit is {MOST_DIFFERENT_TILES:,}")
    tiles = [tile for gid in distinct.tolist() if (tile := table.tile(gid))]
    values.draft.fill(record, xs, ys, codes, [Cell((tile,)) for tile in tiles])
    if _some_are_missing(Tilesets(values.draft.document), tiles):
        values.note("Tiles that their tilesets do not have are shown as missing", f"layer {quoted(layer.name)}")


def _filled(layer: Layer, chunk: Chunk) -> tuple[Ints, Ints, Ints]:
    with at(f"chunk {chunk.x}, {chunk.y}" if layer.chunks else "data"):
        gids = decoded(layer, chunk.data, chunk.width * chunk.height)
    spots = np.flatnonzero(gids & NUMBER)
    ys, xs = np.divmod(spots, max(chunk.width, 1))
    return xs + chunk.x + int(layer.x), ys + chunk.y + int(layer.y), gids[spots].astype(np.int64)


def _some_are_missing(tilesets: Tilesets, tiles: list[Tile]) -> bool:
    """A sheet has all tiles up to its last, so one look is enough for each."""
    highest: dict[Id, Tile] = {}
    doubtful = []
    for tile in tiles:
        if not (tilesets.props(tile.tileset) or {}).get("texture"):
            doubtful.append(tile)
        elif tile.tile >= highest.setdefault(tile.tileset, tile).tile:
            highest[tile.tileset] = tile
    return any(
        not tilesets.picture(tile.tileset, tile.tile) and has_images(tilesets, tile)
        for tile in (*doubtful, *highest.values())
    )
