"""The rectangle of an imported map that Tiled's own rasteriser draws."""

import math

import numpy as np

from editor.formats.tiled.kept import kept
from editor.formats.tiled.space import Space, map_space
from editor.formats.tiled.syntax.schema import Layer, Map
from editor.geometry.boxes import Box
from editor.geometry.grids import Span
from editor.model.document import Document
from editor.model.records import Id
from editor.scene.objects import SceneObject, flatten, layers_of

_CHUNK = 16


def map_frame(document: Document, scene: Id) -> Box | None:
    """Its cells' rectangle, widened by image layers and by the offsets of tile layers, be they hidden or not."""
    level = kept(document[scene], Map)
    if not (level.tilewidth and level.tileheight):
        return None
    objects, space = flatten(document, scene), map_space(level)
    layers = [layer for item in objects for layer in layers_of(document, item)]
    span = _used_span(document, layers) if level.infinite else Span(0, 0, level.width - 1, level.height - 1)
    sides = list(span_box(space, span))
    for item in objects:
        if item.kind == "sprite" and kept(item.record, Layer).type == "imagelayer":
            for axis, (endless, length) in enumerate((("endless_x", "width"), ("endless_y", "height"))):
                if not item.props[endless]:
                    start = item.chain[4 + axis]
                    sides[axis] = min(sides[axis], math.floor(start))
                    sides[axis + 2] = max(sides[axis + 2], math.ceil(start + item.props[length]))
    for axis in (0, 1):
        offsets = [0, *(round(layer.chain[4 + axis] - space.origin[axis], 9) for layer in layers)]
        sides[axis] += math.floor(min(offsets))
        sides[axis + 2] += math.ceil(max(offsets))
    return Box(*sides)


def span_box(space: Space, span: Span) -> Box:
    """In the world, on whole pixels."""
    grid, columns, rows = space.grid, span.right - span.left + 1, span.bottom - span.top + 1
    if space.isometric:
        left = math.trunc((span.left - span.bottom - 1) * grid.width / 2) + space.origin[0]
        top = math.trunc((span.left + span.top) * grid.height / 2)
        return Box(left, top, left + (columns + rows) * grid.width // 2, top + (columns + rows) * grid.height // 2)
    # Two rows and columns at each end hold both the shifted and the unshifted ones.
    xs, ys = (
        np.clip([low, low + 1, high - 1, high], low, max(low, high))
        for low, high in ((span.left, span.right), (span.top, span.bottom))
    )
    lefts, tops = grid.corners(np.repeat(xs, 4), np.tile(ys, 4))
    width, height = grid.size if columns and rows else (0, 0)
    return Box(int(lefts.min()), int(tops.min()), int(lefts.max()) + width, int(tops.max()) + height)


def _used_span(document: Document, layers: list[SceneObject]) -> Span:
    used = [document.cells[layer.record.id].within() for layer in layers]
    used = [cells for cells in used if len(cells.xs)]
    if not used:
        return Span(0, 0, 0, 0)
    xs, ys = np.concatenate([cells.xs for cells in used]), np.concatenate([cells.ys for cells in used])
    last = _CHUNK - 1
    return Span(int(xs.min()) & ~last, int(ys.min()) & ~last, int(xs.max()) | last, int(ys.max()) | last)
