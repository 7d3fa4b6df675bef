"""The size of a map that is being written, and its cells as rectangles."""

import numpy as np

from editor.formats.tiled.syntax.schema import Chunk, ChunkSize, Layer, Map
from editor.formats.tiled.writing.sheets import Sheet

_ALWAYS_FINITE = 4_000_000
_EMPTY_PER_FILLED = 16


def lay_out(level: Map, layers: list[tuple[Layer, Sheet]], *, finite_if_possible: bool) -> None:
    """A finite map grows to hold its cells, or becomes infinite if some are negative or it would be mostly empty.

    Some loaders read no infinite maps. For them, the offset of an orthogonal layer stands in for negative cells.
    """
    if finite_if_possible and level.orientation == "orthogonal":
        corners = [(int(sheet.xs.min(initial=0)), int(sheet.ys.min(initial=0))) for _, sheet in layers]
        moved = [
            (layer, sheet._replace(xs=sheet.xs - left, ys=sheet.ys - top))
            for (layer, sheet), (left, top) in zip(layers, corners, strict=True)
        ]
        if _grown(level, moved):
            level.infinite, layers = False, moved
            for (layer, _), (left, top) in zip(layers, corners, strict=True):
                layer.offsetx += left * level.tilewidth
                layer.offsety += top * level.tileheight
    level.infinite = level.infinite or not _grown(level, layers)
    stated = level.editorsettings.chunksize if level.editorsettings else None
    for layer, sheet in layers:
        if level.infinite:
            layer.width, layer.height, layer.chunks = level.width, level.height, _chunks(sheet, stated or ChunkSize())
            continue
        fits = len(sheet.xs) == 0 or (sheet.xs.max() < layer.width and sheet.ys.max() < layer.height)
        if not (layer.width and layer.height and fits):
            layer.width, layer.height = max(layer.width, level.width), max(layer.height, level.height)
        layer.data = np.zeros((layer.height, layer.width), np.uint32)
        layer.data[sheet.ys, sheet.xs] = sheet.gids


def _grown(level: Map, layers: list[tuple[Layer, Sheet]]) -> bool:
    """Make the map hold all cells, if a finite one can."""
    filled = [(layer, sheet) for layer, sheet in layers if len(sheet.xs)]
    outside = [
        sheet
        for layer, sheet in filled
        if sheet.xs.max() >= max(level.width, layer.width) or sheet.ys.max() >= max(level.height, layer.height)
    ]
    width = max([level.width, *(int(sheet.xs.max()) + 1 for sheet in outside)])
    height = max([level.height, *(int(sheet.ys.max()) + 1 for sheet in outside)])
    areas = [max(width, layer.width) * max(height, layer.height) for layer, _ in layers]
    most = max(_ALWAYS_FINITE, _EMPTY_PER_FILLED * sum(len(sheet.xs) for _, sheet in filled))
    if max(areas, default=0) > most or any(min(sheet.xs.min(), sheet.ys.min()) < 0 for _, sheet in filled):
        return False
    level.width, level.height = width, height
    return True


def _chunks(sheet: Sheet, size: ChunkSize) -> list[Chunk]:
    width, height = (min(max(side, 4), 256) for side in (size.width, size.height))
    (columns, xs), (rows, ys) = np.divmod(sheet.xs, width), np.divmod(sheet.ys, height)
    keys, which = np.unique((rows << 32) + (columns + 2**31), return_inverse=True)
    gids = np.zeros((len(keys), height, width), np.uint32)
    gids[which, ys, xs] = sheet.gids
    return [
        Chunk(x=(key % 2**32 - 2**31) * width, y=(key >> 32) * height, width=width, height=height, data=data)
        for key, data in zip(keys.tolist(), gids, strict=True)
    ]
