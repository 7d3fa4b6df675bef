"""A scene as arrays of quads in draw order, culled and ready to be turned into pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box, fitted
from editor.geometry.grids import Floats
from editor.geometry.matrix import Matrix, Point, multiply, shifted
from editor.model.document import Document
from editor.scene.draw_order import EACH_TILE, Drawn
from editor.scene.objects import WHITE, Color, SceneObject, parse_color, tinted
from editor.scene.pictures import MISSING, Tilesets, picture
from editor.scene.shapes import local_box
from editor.scene.text import layout_text, text_width
from editor.scene.tile_layers import in_world, laid_tiles, quad_boxes, seen_from

_CHECKERBOARD = (0, 0, 2, 2)


class TextLine(NamedTuple):
    """A source that is drawn afresh at each size."""

    text: str
    font_size: float

    @property
    def box(self) -> Box:
        """From the start of the baseline, with room for accents and for glyphs that overhang."""
        size = self.font_size
        return Box(-size, -1.5 * size, text_width(self.text, size) + size, 0.75 * size)


Source = str | TextLine
"""The source of a picture, `MISSING`, or a line of text."""


@dataclass(frozen=True)
class DrawList:
    sources: list[Source]
    source: NDArray[np.int32]
    """For each quad, an index into `sources`."""
    matrix: NDArray[np.float64]
    """From the unit square to the world."""
    texels: NDArray[np.int32]
    """The x, y, width and height of what it shows of its source."""
    repeats: NDArray[np.float64]
    """How often that fits across and down."""
    color: NDArray[np.float64]

    def __len__(self) -> int:
        return len(self.source)

    def culled(self, area: Box) -> "DrawList":
        """The quads that reach into an area. Equal pictures give equal lists, whatever lies outside."""
        left, top, right, bottom = quad_boxes(self.matrix).T
        kept = (left <= area.right) & (right >= area.left) & (top <= area.bottom) & (bottom >= area.top)
        used, first, source = np.unique(self.source[kept], return_index=True, return_inverse=True)
        by_first_use = np.argsort(first)
        return DrawList(
            [self.sources[index] for index in used[by_first_use]],
            np.argsort(by_first_use).astype(np.int32)[source],
            self.matrix[kept],
            self.texels[kept],
            self.repeats[kept],
            self.color[kept],
        )


class _Quad(NamedTuple):
    source: Source
    box: Box
    color: Color
    texels: tuple[int, int, int, int] = _CHECKERBOARD
    repeats: Point = (1, 1)


def draw_list(document: Document, drawn: Sequence[Drawn], area: Box, camera: Point | None = None) -> DrawList:
    """The quads that reach into an area, as the game shows them. Parallax applies if a camera's centre is given."""
    sources: dict[Source, int] = {}
    tilesets = Tilesets(document)
    tables: list[Floats] = []
    rows: list[Sequence[float]] = []
    for index, (item, _) in enumerate(drawn):
        world: Matrix = item.matrix
        if camera is not None:
            world = shifted(world, (1 - item.parallax[0]) * camera[0], (1 - item.parallax[1]) * camera[1])
        if item.kind == "layer":
            tables += [_table(rows), _tile_table(tilesets, item, world, area, sources, index)]
            rows = []
            continue
        for quad in _quads(document, item, world, area):
            box, number = quad.box, sources.setdefault(quad.source, len(sources))
            matrix = multiply(world, (box.width, 0, 0, box.height, box.left, box.top))
            rows.append((number, *matrix, *quad.texels, *quad.repeats, *quad.color, index, 0))
    table = np.concatenate([*tables, _table(rows)])
    # A long chain of scales can overflow. Such a quad is nowhere, and one without alpha is nothing.
    table = _sorted_by_feet(table[(np.abs(table) < 1e100).all(axis=1) & (table[:, 16] > 0)], drawn)
    source, texels = table[:, 0].astype(np.int32), table[:, 7:11].astype(np.int32)
    return DrawList(list(sources), source, table[:, 1:7], texels, table[:, 11:13], table[:, 13:17]).culled(area)


def _table(rows: Sequence[Sequence[float]]) -> Floats:
    """A row has the columns of a `DrawList`, then the index of what it is part of, then the feet of a tile."""
    return np.array(rows, np.float64).reshape(-1, 19)


def _tile_table(
    tilesets: Tilesets, layer: SceneObject, world: Matrix, area: Box, sources: dict[Source, int], index: int
) -> Floats:
    local_area = seen_from(world, area)
    if local_area is None:
        return _table([])
    laid = laid_tiles(tilesets, layer.props, tilesets.document.cells[layer.record.id], local_area)
    rows = []
    for tile, shown, matrix in laid.looks:
        source = sources.setdefault(shown.source if shown else MISSING, len(sources))
        color = tinted(layer.color, WHITE, tile.alpha)
        rows.append((source, *matrix, *(shown.texels if shown else _CHECKERBOARD), 1, 1, *color, index, 0))
    table = _table(rows)[laid.look]
    with np.errstate(over="ignore", invalid="ignore"):
        table[:, 1:7] = in_world(world, laid.matrix)
        table[:, 18] = quad_boxes(table[:, 1:7])[:, 3] - (world[5] - layer.matrix[5])
    return table


def _sorted_by_feet(table: Floats, drawn: Sequence[Drawn]) -> Floats:
    """Put each tile of a layer that is sorted by Y among the other things on its z."""
    if all(slot.feet != EACH_TILE for _, slot in drawn):
        return table
    z, feet, position = np.array([slot for _, slot in drawn])[table[:, 17].astype(np.int64)].T
    own_feet = np.floor(table[:, 18] * 1e6 + 0.5) / 1e6
    return table[np.lexsort((position, np.where(feet == EACH_TILE, own_feet, feet), z))]


def _quads(document: Document, item: SceneObject, world: Matrix, area: Box) -> Iterator[_Quad]:
    props = item.props
    if item.kind == "text":
        color = tinted(item.color, parse_color(props["color"]))
        for text, x, baseline in layout_text(props).lines:
            if text.strip():
                line = TextLine(text, props["font_size"])
                left, top, right, bottom = line.box
                yield _Quad(line, Box(left + x, top + baseline, right + x, bottom + baseline), color)
    elif box := local_box(item):
        shown = picture(document, props)
        if shown is None:
            yield _Quad(MISSING, box, item.color)
            return
        if props["fill"] == "fit":
            box = fitted(box, shown.width, shown.height)
        copy = (shown.width, shown.height) if props["fill"] == "repeat" else (box.width, box.height)
        if copy[0] > 0 and copy[1] > 0:
            if (props["endless_x"] or props["endless_y"]) and (seen := seen_from(world, area)):
                box = _continued(box, copy, seen, props["endless_x"], props["endless_y"])
            yield _Quad(shown.source, box, item.color, shown.texels, (box.width / copy[0], box.height / copy[1]))


def _continued(box: Box, copy: Point, seen: Box, across: bool, down: bool) -> Box:
    """The whole copies of an endless picture that cover what is seen."""
    sides = list(box)
    for axis, endless in enumerate((across, down)):
        if endless:
            start, step = box[axis], copy[axis]
            sides[axis] = start + float(np.floor((seen[axis] - start) / step)) * step
            sides[axis + 2] = start + float(np.ceil((seen[axis + 2] - start) / step)) * step
    return Box(*sides)
