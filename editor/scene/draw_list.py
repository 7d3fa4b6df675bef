"""A scene as arrays of quads in draw order, culled and ready to be turned into pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box, fitted
from editor.geometry.grids import Floats, Ints
from editor.geometry.matrix import Matrix, Point, multiply, shifted
from editor.model.document import Document
from editor.scene.draw_order import EACH_TILE, Drawn
from editor.scene.objects import WHITE, Color, SceneObject, parse_color, tinted
from editor.scene.pictures import MISSING, Tilesets, picture
from editor.scene.shapes import local_box
from editor.scene.text import layout_text, text_width
from editor.scene.tile_layers import laid_tiles, refuse_too_many_tiles, seen_from

_CHECKERBOARD = (0, 0, 2, 2)
_AXES, _TEXELS, _REPEATS, _COLOR, _ALPHA, _PART = slice(1, 5), slice(5, 9), slice(9, 11), slice(11, 15), 14, 15
"""The columns of a table of looks, whose first is the source."""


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
    """A quad is a *look* at an origin. A map's many tiles share a few looks, so each takes only 20 bytes.

    Looks and sources are in the order of first use, so equal pictures give equal lists, whatever lies outside.
    """

    sources: list[Source]
    source: NDArray[np.int32]
    """For each look, an index into `sources`."""
    axes: Floats
    """For each look, the first four numbers of the matrix from the unit square to the world."""
    texels: NDArray[np.int32]
    """For each look, the x, y, width and height of what it shows of its source."""
    repeats: Floats
    """For each look, how often that fits across and down."""
    color: Floats
    """For each look."""
    look: NDArray[np.int32]
    """For each quad, from back to front."""
    origin: Floats
    """For each quad, the last two numbers of its matrix."""

    def __len__(self) -> int:
        return len(self.look)


class _Quad(NamedTuple):
    source: Source
    box: Box
    color: Color
    texels: tuple[int, int, int, int] = _CHECKERBOARD
    repeats: Point = (1, 1)


class _Gathered:
    """The quads so far that reach into an area."""

    def __init__(self, area: Box) -> None:
        self.sources: dict[Source, int] = {}
        self._area = area
        self._tables: list[Floats] = []
        self._looks: list[NDArray[np.int32]] = []
        self._origins: list[Floats] = []
        self._look_count = self._quad_count = 0

    def __len__(self) -> int:
        return self._quad_count

    def add(self, rows: Sequence[Sequence[float]], look: Ints, origin: Floats) -> None:
        """A row has the columns of a look in a `DrawList`, and then the index of what it is part of."""
        table = np.array(rows, np.float64).reshape(-1, _PART + 1)
        # A long chain of scales can overflow. Such a quad is nowhere, and one without alpha is nothing.
        kept = ((np.abs(table) < 1e100).all(axis=1) & (table[:, _ALPHA] > 0))[look]
        with np.errstate(over="ignore", invalid="ignore"):
            for axis in (0, 1):
                low, high = reach(table[:, _AXES], axis)
                start = origin[:, axis]
                kept &= (start + low[look] <= self._area[axis + 2]) & (start + high[look] >= self._area[axis])
                kept &= np.abs(start) < 1e100
        self._tables.append(table)
        self._looks.append((look[kept] + self._look_count).astype(np.int32))
        self._origins.append(origin[kept])
        self._look_count += len(table)
        self._quad_count += len(self._looks[-1])

    def add_singles(self, rows: Sequence[Sequence[float]], origins: Sequence[Point]) -> None:
        self.add(rows, np.arange(len(rows)), np.array(origins, np.float64).reshape(-1, 2))

    def joined(self) -> tuple[Floats, NDArray[np.int32], Floats]:
        return np.concatenate(self._tables), np.concatenate(self._looks), np.concatenate(self._origins)


def draw_list(document: Document, drawn: Sequence[Drawn], area: Box, camera: Point | None = None) -> DrawList:
    """The quads that reach into an area, as the game shows them. Parallax applies if a camera's centre is given."""
    gathered, tilesets = _Gathered(area), Tilesets(document)
    rows: list[Sequence[float]] = []
    origins: list[Point] = []
    drifts = np.zeros(len(drawn))
    for index, (item, _) in enumerate(drawn):
        world: Matrix = item.matrix
        if camera is not None:
            world = shifted(world, (1 - item.parallax[0]) * camera[0], (1 - item.parallax[1]) * camera[1])
        if item.kind == "layer":
            gathered.add_singles(rows, origins)
            rows, origins, drifts[index] = [], [], world[5] - item.matrix[5]
            if local_area := seen_from(world, area):
                _add_tiles(gathered, tilesets, item, world, local_area, index)
            continue
        for quad in _quads(document, item, world, area):
            box, number = quad.box, gathered.sources.setdefault(quad.source, len(gathered.sources))
            matrix = multiply(world, (box.width, 0, 0, box.height, box.left, box.top))
            rows.append((number, *matrix[:4], *quad.texels, *quad.repeats, *quad.color, index))
            origins.append(matrix[4:])
    gathered.add_singles(rows, origins)
    table, look, origin = gathered.joined()
    if any(slot.feet == EACH_TILE for _, slot in drawn):
        order = _order_by_feet(table, look, origin, drawn, drifts)
        look, origin = look[order], origin[order]
    used, look = _by_first_use(look, len(table))
    table, sources = table[used], list(gathered.sources)
    used, source = _by_first_use(table[:, 0].astype(np.int32), len(sources))
    axes, texels, repeats, color = (np.ascontiguousarray(table[:, part]) for part in (_AXES, _TEXELS, _REPEATS, _COLOR))
    return DrawList([sources[at] for at in used], source, axes, texels.astype(np.int32), repeats, color, look, origin)


def reach(axes: Floats, axis: int) -> tuple[Floats, Floats]:
    """How far each look reaches from its origin, backwards and forwards, in x for axis 0 and in y for 1."""
    across, down = axes[:, axis], axes[:, axis + 2]
    return np.minimum(across, 0) + np.minimum(down, 0), np.maximum(across, 0) + np.maximum(down, 0)


def _by_first_use(indexes: NDArray[np.int32], count: int) -> tuple[Ints, NDArray[np.int32]]:
    """Which of `count` things are used, in the order of their first use, and the indexes into that."""
    first = np.full(count, len(indexes))
    np.minimum.at(first, indexes, np.arange(len(indexes)))
    order = np.argsort(first)
    return order[: np.count_nonzero(first < len(indexes))], np.argsort(order).astype(np.int32)[indexes]


def _add_tiles(
    gathered: _Gathered, tilesets: Tilesets, layer: SceneObject, world: Matrix, local_area: Box, index: int
) -> None:
    laid = laid_tiles(tilesets, layer.props, tilesets.document.cells[layer.record.id], local_area)
    rows = []
    for tile, shown, matrix in laid.looks:
        source = gathered.sources.setdefault(shown.source if shown else MISSING, len(gathered.sources))
        texels, color = shown.texels if shown else _CHECKERBOARD, tinted(layer.color, WHITE, tile.alpha)
        rows.append((source, *multiply(world, matrix)[:4], *texels, 1, 1, *color, index))
    offsets = np.array([look.matrix[4:] for look in laid.looks], np.float64).reshape(-1, 2)
    xs, ys = laid.grid.corners(laid.xs, laid.ys)
    xs += offsets[laid.look, 0]
    ys += offsets[laid.look, 1]
    a, b, c, d, tx, ty = world
    origin = np.empty((len(xs), 2))
    with np.errstate(over="ignore", invalid="ignore"):
        origin[:, 0] = a * xs + c * ys + tx
        origin[:, 1] = b * xs + d * ys + ty
    gathered.add(rows, laid.look, origin)
    refuse_too_many_tiles(len(gathered))


def _order_by_feet(
    table: Floats, look: NDArray[np.int32], origin: Floats, drawn: Sequence[Drawn], drifts: Floats
) -> Ints:
    """Puts each tile of a layer that is sorted by Y among the other things on its z. Parallax has no part in that."""
    part = table[:, _PART].astype(np.int64)
    z, feet, position = np.array([slot for _, slot in drawn])[part].T
    with np.errstate(over="ignore", invalid="ignore"):
        below = reach(table[:, _AXES], 1)[1] - drifts[part]
    own_feet = np.floor((origin[:, 1] + below[look]) * 1e6 + 0.5) / 1e6
    return np.lexsort((position[look], np.where((feet == EACH_TILE)[look], own_feet, feet[look]), z[look]))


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
