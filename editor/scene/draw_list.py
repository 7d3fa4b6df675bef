"""A scene as arrays of quads in draw order, ready to be culled and turned into pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, Point, multiply, shifted
from editor.model.document import Document
from editor.scene.objects import Color, SceneObject, parse_color, tinted
from editor.scene.shapes import local_box, picture
from editor.scene.text import layout_text, text_width

MISSING = "missing"
"""The source of a sprite that has nothing to show: a checkerboard of 2 × 2 texels."""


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
"""An uploaded file's id, `MISSING`, or a line of text."""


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

    def boxes(self) -> NDArray[np.float64]:
        """The left, top, right and bottom of each quad in the world."""
        across, down, origin = self.matrix[:, 0:2], self.matrix[:, 2:4], self.matrix[:, 4:6]
        low = origin + np.minimum(across, 0) + np.minimum(down, 0)
        high = origin + np.maximum(across, 0) + np.maximum(down, 0)
        return np.hstack([low, high])

    def culled(self, area: Box) -> "DrawList":
        """The quads that reach into an area. Equal pictures give equal lists, whatever lies outside."""
        left, top, right, bottom = self.boxes().T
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
    texels: tuple[int, int, int, int] = (0, 0, 2, 2)
    repeats: Point = (1, 1)


def draw_list(document: Document, drawn: Sequence[SceneObject], camera: Point | None = None) -> DrawList:
    """The quads of a draw order, as the game shows them. Parallax applies when the centre of a camera is given."""
    sources: dict[Source, int] = {}
    rows = []
    for item in drawn:
        world: Matrix = item.matrix
        if camera is not None:
            world = shifted(world, (1 - item.parallax[0]) * camera[0], (1 - item.parallax[1]) * camera[1])
        for quad in _quads(document, item):
            box = quad.box
            matrix = multiply(world, (box.width, 0, 0, box.height, box.left, box.top))
            rows.append(
                (sources.setdefault(quad.source, len(sources)), *matrix, *quad.texels, *quad.repeats, *quad.color)
            )
    table = np.array(rows, dtype=np.float64).reshape(-1, 17)
    # A long chain of scales can overflow. Such a quad is nowhere, and one without alpha is nothing.
    table = table[(np.abs(table) < 1e100).all(axis=1) & (table[:, 16] > 0)]
    return DrawList(
        list(sources),
        table[:, 0].astype(np.int32),
        table[:, 1:7].copy(),
        table[:, 7:11].astype(np.int32),
        table[:, 11:13].copy(),
        table[:, 13:17].copy(),
    )


def _quads(document: Document, item: SceneObject) -> Iterator[_Quad]:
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
        else:
            repeats = (box.width / shown.width, box.height / shown.height) if props["fill"] == "repeat" else (1, 1)
            yield _Quad(shown.file, box, item.color, shown[1:], repeats)
