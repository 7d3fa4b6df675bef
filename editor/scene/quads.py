"""Draw lists: arrays of quads from back to front, culled and ready to be turned into pixels."""

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.geometry.matrix import Matrix, Point, multiply
from editor.model.records import Props
from editor.scene.objects import WHITE, Color, tinted
from editor.scene.pictures import MISSING, SOLID, Picture
from editor.scene.text import layout_text, text_width
from editor.scene.tile_layers import LaidTiles, refuse_too_many_tiles

AXES, _TEXELS, _REPEATS, _COLOR, _ALPHA, PART = slice(1, 5), slice(5, 9), slice(9, 11), slice(11, 15), 14, 15
"""The columns of a table of looks, whose first is the source."""
_CHECKERBOARD = (0, 0, 2, 2)
_SINGLE = struct.Struct(f"{PART + 7}d")
"""A row of looks that has the world's axes, then the world's origin, then the quad's box."""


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
    part: NDArray[np.int32]
    """For each look, the number that it was gathered under. It has no part in the picture."""

    def __len__(self) -> int:
        return len(self.look)

    def shifted(self, dx: float, dy: float) -> "DrawList":
        return replace(self, origin=self.origin + np.array([dx, dy]))

    def then(self, front: "DrawList") -> "DrawList":
        """This, with another drawn over it."""
        sources = {source: at for at, source in enumerate(dict.fromkeys([*self.sources, *front.sources]))}
        numbers = np.array([sources[source] for source in front.sources], np.int32)
        front = replace(front, source=numbers[front.source], look=front.look + len(self.source))
        arrays = [field.name for field in fields(self) if field.name != "sources"]
        return DrawList(list(sources), *(np.concatenate([getattr(self, one), getattr(front, one)]) for one in arrays))


class Quad(NamedTuple):
    source: Source
    box: Box
    color: Color
    texels: tuple[int, int, int, int] = _CHECKERBOARD
    repeats: Point = (1, 1)


Reorder = Callable[[Floats, NDArray[np.int32], Floats], Ints]
"""From the table of looks, and each quad's look and origin, to the quads' order."""


class Gathered:
    """The quads so far that reach into an area. `part` is the caller's own number for what a quad belongs to."""

    def __init__(self, area: Box) -> None:
        self.area = area
        self._sources: dict[Source, int] = {}
        self._tables: list[Floats] = []
        self._looks: list[NDArray[np.int32]] = []
        self._origins: list[Floats] = []
        self._look_count = self._quad_count = 0
        self._singles: list[bytes] = []
        """These wait to be placed and culled together, which is far quicker."""

    def add(
        self,
        world: Matrix,
        source: Source,
        box: Box,
        color: Color,
        texels: tuple[int, int, int, int] = _CHECKERBOARD,
        repeats: Point = (1, 1),
        part: int = 0,
    ) -> None:
        """Takes a `Quad`'s fields, since making one would cost as much as all the rest."""
        a, b, c, d, x, y = world
        number = self._sources.setdefault(source, len(self._sources))
        self._singles.append(_SINGLE.pack(number, a, b, c, d, *texels, *repeats, *color, part, x, y, *box))

    def prepare(
        self, pictures: Sequence[Picture | None], which: Ints, worlds: Floats, boxes: Floats, colors: ArrayLike
    ) -> Floats:
        """Many quads at once, as a row each for `add_prepared`. `which` indexes the pictures; None is plain colour."""
        used = np.bincount(which, minlength=1) > 0
        looks = np.ones((np.count_nonzero(used), PART + 7))
        for look, picture in zip(looks, map(pictures.__getitem__, np.flatnonzero(used).tolist()), strict=True):
            look[0] = self._number(picture.source if picture else SOLID)
            look[_TEXELS] = picture.texels if picture else _CHECKERBOARD
        rows: Floats = looks[(np.cumsum(used) - 1)[which]]
        rows[:, AXES], rows[:, _COLOR], rows[:, PART] = worlds[:, :4], colors, 0
        rows[:, PART + 1 : PART + 3], rows[:, PART + 3 :] = worlds[:, 4:], boxes
        return rows

    def add_squares(
        self, world: Matrix, picture: Picture | None, centers: Floats, sizes: Floats, colors: Floats, part: int = 0
    ) -> None:
        worlds, half = np.broadcast_to(world, (len(sizes), 6)), sizes[:, None] / 2
        boxes = np.hstack([centers - half, centers + half])
        rows = self.prepare([picture], np.zeros(len(sizes), np.int64), worlds, boxes, colors)
        rows[:, PART] = part
        self.add_prepared(rows)

    def add_prepared(self, rows: Floats) -> None:
        self._singles.append(rows.tobytes())

    def add_tiles(self, world: Matrix, laid: LaidTiles, color: Color, part: int = 0) -> None:
        rows = []
        for tile, shown, matrix in laid.looks:
            source, texels = (shown.source, shown.texels) if shown else (MISSING, _CHECKERBOARD)
            faded = tinted(color, WHITE, tile.alpha)
            rows.append((self._number(source), *multiply(world, matrix)[:4], *texels, 1, 1, *faded, part))
        offsets = np.array([look.matrix[4:] for look in laid.looks], np.float64).reshape(-1, 2)
        xs, ys = laid.grid.corners(laid.xs, laid.ys)
        xs += offsets[laid.look, 0]
        ys += offsets[laid.look, 1]
        a, b, c, d, tx, ty = world
        origin = np.empty((len(xs), 2))
        with np.errstate(over="ignore", invalid="ignore"):
            origin[:, 0] = a * xs + c * ys + tx
            origin[:, 1] = b * xs + d * ys + ty
        self._flush()
        self._keep(np.array(rows, np.float64).reshape(-1, PART + 1), laid.look, origin)
        refuse_too_many_tiles(self._quad_count)

    def draw_list(self, reorder: Reorder | None = None) -> DrawList:
        self._flush()
        table, look, origin = np.concatenate(self._tables), np.concatenate(self._looks), np.concatenate(self._origins)
        if reorder is not None:
            order = reorder(table, look, origin)
            look, origin = look[order], origin[order]
        used, look = _by_first_use(look, len(table))
        table, every_source = table[used], list(self._sources)
        used, source = _by_first_use(table[:, 0].astype(np.int32), len(every_source))
        axes, texels, repeats, color = (np.ascontiguousarray(table[:, at]) for at in (AXES, _TEXELS, _REPEATS, _COLOR))
        sources = [every_source[at] for at in used]
        part = table[:, PART].astype(np.int32)
        return DrawList(sources, source, axes, texels.astype(np.int32), repeats, color, look, origin, part)

    def _number(self, source: Source) -> int:
        return self._sources.setdefault(source, len(self._sources))

    def _flush(self) -> None:
        rows = np.frombuffer(bytearray().join(self._singles)).reshape(-1, PART + 7)
        self._singles.clear()
        (a, b, c, d), (x, y, left, top, right, bottom) = rows[:, AXES].T, rows[:, PART + 1 :].T
        with np.errstate(over="ignore", invalid="ignore"):
            origin = np.column_stack([a * left + c * top + x, b * left + d * top + y])
            rows[:, AXES] *= np.repeat(np.column_stack([right - left, bottom - top]), 2, axis=1)
        self._keep(rows[:, : PART + 1], np.arange(len(rows)), origin)

    def _keep(self, table: Floats, look: Ints, origin: Floats) -> None:
        # A long chain of scales can overflow. Such a quad is nowhere, and one without alpha is nothing.
        kept = ((np.abs(table) < 1e100).all(axis=1) & (table[:, _ALPHA] > 0))[look]
        with np.errstate(over="ignore", invalid="ignore"):
            for axis in (0, 1):
                low, high = reach(table[:, AXES], axis)
                start = origin[:, axis]
                kept &= (start + low[look] <= self.area[axis + 2]) & (start + high[look] >= self.area[axis])
                kept &= np.abs(start) < 1e100
        self._tables.append(table)
        self._looks.append((look[kept] + self._look_count).astype(np.int32))
        self._origins.append(origin[kept])
        self._look_count += len(table)
        self._quad_count += len(self._looks[-1])


def text_quads(props: Props, color: Color) -> Iterator[Quad]:
    """A quad for each line of a text object's values."""
    for text, x, baseline in layout_text(props).lines:
        if text.strip():
            line = TextLine(text, props["font_size"])
            left, top, right, bottom = line.box
            yield Quad(line, Box(left + x, top + baseline, right + x, bottom + baseline), color)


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
