"""What a node draws on. It records quads, which `rendering` turns into pixels."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats
from editor.geometry.matrix import Matrix, Point, multiply
from editor.model.records import Props
from editor.scene.objects import WHITE, Color, parse_color, tinted
from editor.scene.pictures import DISC, DISC_SIDE, SOLID, Picture
from editor.scene.quads import Gathered, text_quads
from editor.scene.tile_layers import LayerTiles, seen_from

Align = Literal["left", "center", "right"]


class Paint(NamedTuple):
    """Colours are written as `#f80`, `#ff8800` or `#ff880080`. The stroke lies inside the shape."""

    fill: str | None = "#ffffff"
    stroke: str | None = None
    stroke_width: float = 1


@lru_cache(maxsize=4096)
def color_of(text: str) -> Color:
    if not isinstance(text, str) or not re.fullmatch(r"#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", text.lower()):
        raise ValueError(f"{text!r} is not a colour such as #ff8800 or #ff880080")
    return parse_color(re.sub(r"(\w)", r"\1\1", text) if len(text) == 4 else text)


def text_values(text: str, size: float, anchor: Point, align: Align, width: float) -> Props:
    """As a text object of the scene model has them, so that both are laid out alike."""
    if not size > 0:
        raise ValueError(f"A font size must be above 0, not {size!r}")
    layout = {"wrap": True, "width": width, "height": 0, "pivot": anchor, "align": align, "vertical_align": "top"}
    return {"text": text, "font_size": size, **layout}


class Canvas:
    """In one node's own coordinates, and with its opacity and tint."""

    __slots__ = ("_color", "_matrix", "_quads", "_view")

    def __init__(self, quads: Gathered, view: Matrix, matrix: Matrix, color: Color) -> None:
        self._quads, self._view, self._matrix, self._color = quads, view, matrix, color

    @property
    def seen(self) -> Box | None:
        """The box around all that the screen shows."""
        return seen_from(self._matrix, self._quads.area)

    def transformed(self, matrix: Matrix) -> "Canvas":
        return Canvas(self._quads, self._view, multiply(self._matrix, matrix), self._color)

    def in_world(self) -> "Canvas":
        return Canvas(self._quads, self._view, self._view, self._color)

    def picture(self, picture: Picture, box: Box | None = None, tint: str | None = None) -> None:
        """Stretched over the box. Without one, at its own size from the origin."""
        box, color = box or Box(0, 0, picture.width, picture.height), self._tinted(tint) if tint else self._color
        self._quads.add(self._matrix, picture.source, box, color, picture.texels)

    def squares(self, picture: Picture | None, centers: Floats, sizes: Floats, colors: Floats) -> None:
        """Many at once, plain if there is no picture. A colour is red, green, blue and alpha from 0 to 1."""
        self._quads.add_squares(self._matrix, picture, centers, sizes, np.clip(colors, 0, 1) * self._color)

    def rectangle(self, box: Box, paint: Paint | str = "#ffffff") -> None:
        fill, stroke, thickness = Paint(paint) if isinstance(paint, str) else paint
        if fill is not None:
            self._solid(box, fill)
        if stroke is not None and thickness > 0:
            left, top, right, bottom = box
            across, down = min(thickness, (right - left) / 2), min(thickness, (bottom - top) / 2)
            self._solid(Box(left, top, right, top + down), stroke)
            self._solid(Box(left, bottom - down, right, bottom), stroke)
            self._solid(Box(left, top + down, left + across, bottom - down), stroke)
            self._solid(Box(right - across, top + down, right, bottom - down), stroke)

    def ellipse(self, box: Box, paint: Paint | str = "#ffffff") -> None:
        fill, stroke, thickness = Paint(paint) if isinstance(paint, str) else paint
        if fill is not None:
            self._disc(box, fill, (0, 0))
        if stroke is not None and thickness > 0:
            sizes = (box[2] - box[0], box[3] - box[1])
            self._disc(box, stroke, [round(DISC_SIDE * (1 - 2 * thickness / max(one, 2 * thickness))) for one in sizes])

    def line(self, points: Sequence[Point], color: str = "#ffffff", thickness: float = 1) -> None:
        """Through all the points in turn."""
        for (x, y), (end_x, end_y) in pairwise(points):
            if length := math.hypot(end_x - x, end_y - y):
                cos, sin = (end_x - x) / length, (end_y - y) / length
                along = self.transformed((cos, sin, -sin, cos, x, y))
                along._solid(Box(0, -thickness / 2, length, thickness / 2), color)

    def text(
        self,
        text: str,
        at: Point = (0, 0),
        size: float = 16,
        color: str = "#ffffff",
        *,
        anchor: Point = (0, 0),
        align: Align = "left",
        width: float = 0,
    ) -> None:
        """With a width, lines break at spaces to fit it."""
        matrix = multiply(self._matrix, (1, 0, 0, 1, *at))
        for quad in text_quads(text_values(text, size, anchor, align, width), self._tinted(color)):
            self._quads.add(matrix, *quad)

    def tiles(self, layer: LayerTiles) -> None:
        """Only those on screen cost anything."""
        if seen := self.seen:
            self._quads.add_tiles(self._matrix, layer.laid(seen), self._color)

    def _solid(self, box: Box, color: str) -> None:
        self._quads.add(self._matrix, SOLID, box, self._tinted(color))

    def _disc(self, box: Box, color: str, hole: Sequence[int]) -> None:
        source = f"{DISC}{hole[0]}:{hole[1]}"
        self._quads.add(self._matrix, source, box, self._tinted(color), (0, 0, DISC_SIDE, DISC_SIDE))

    def _tinted(self, color: str) -> Color:
        return color_of(color) if self._color is WHITE else tinted(self._color, color_of(color))
