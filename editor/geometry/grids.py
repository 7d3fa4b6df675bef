"""Where the cells of an orthogonal, isometric, staggered or hexagonal grid lie. They lie as they do in Tiled."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, Point

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]

_FAR = 2**31


class Span(NamedTuple):
    """A rectangle of cells, with both ends included."""

    left: int
    top: int
    right: int
    bottom: int


class Grid(NamedTuple):
    """Cell (0, 0) has the top left of its box on the origin or, on an isometric grid, its top corner."""

    kind: str
    width: int
    height: int
    side: int = 0
    """The length of the two sides of a hexagon that run along the staggered axis."""
    stagger_axis: str = "y"
    """`y` shifts every other row to the right, and `x` every other column down."""
    stagger_index: str = "odd"

    @property
    def staggers(self) -> bool:
        return self.kind in ("staggered", "hexagonal")

    @property
    def size(self) -> tuple[int, int]:
        """Of a cell's box. Where the grid staggers, it is cut so that half steps are whole pixels."""
        if not self.staggers:
            return self.width, self.height
        (side_x, side_y), (slant_x, slant_y) = self._sides, self._slants
        return side_x + 2 * slant_x, side_y + 2 * slant_y

    @property
    def steps(self) -> tuple[int, int]:
        """From a column to the next and from a row to the next, unless the grid is isometric."""
        (width, height), (slant_x, slant_y) = self.size, self._slants
        if not self.staggers:
            return width, height
        return (width - slant_x, height) if self.stagger_axis == "x" else (width, height - slant_y)

    @property
    def outline(self) -> list[Point]:
        """The corners of a cell, clockwise, from the top left of its box."""
        width, height = self.size
        if self.kind == "orthogonal":
            return Box(0, 0, width, height).corners
        x, y = (width / 2, height / 2) if self.kind == "isometric" else self._slants
        upper = [(0, y), (x, 0), (width - x, 0), (width, y)]
        return list(dict.fromkeys([*upper, *((width - x, height - y) for x, y in upper)]))

    @property
    def lattice(self) -> Matrix:
        """From whole numbers to the corners of cells or, of hexagons, to their centres."""
        (width, height), (across, down) = self.size, self.steps
        if self.kind == "orthogonal":
            return (width, 0, 0, height, 0, 0)
        if self.kind == "isometric":
            return (width / 2, height / 2, -width / 2, height / 2, 0, 0)
        [left], [top] = self.corners(np.zeros(1, np.int64), np.zeros(1, np.int64))
        origin = (float(left + width / 2), float(top + (height / 2 if self.kind == "hexagonal" else 0)))
        if self.stagger_axis == "x":
            return (across, down / 2, -across, down / 2, *origin)
        return (across / 2, down, -across / 2, down, *origin)

    def corners(self, xs: Ints, ys: Ints) -> tuple[Floats, Floats]:
        """The left and the top of each cell's box."""
        if self.kind == "isometric":
            return (xs - ys - 1) * (self.width / 2), (xs + ys) * (self.height / 2)
        across, down = self.steps
        lefts, tops = xs.astype(np.float64) * across, ys.astype(np.float64) * down
        if self.staggers and self.stagger_axis == "x":
            tops += self.shifted(xs) * (down // 2)
        elif self.staggers:
            lefts += self.shifted(ys) * (across // 2)
        return lefts, tops

    def shifted(self, indexes: Ints) -> Ints:
        """1 for each row or column that is staggered, and 0 for the others."""
        return (indexes + (self.stagger_index == "even")) & 1

    def span(self, area: Box) -> Span:
        """Holds every cell whose box reaches into an area, and some more."""
        if self.kind == "isometric":
            left, right = area.left / self.width, area.right / self.width
            top, bottom = area.top / self.height, area.bottom / self.height
            sides = (top + left - 1, top - right - 1, bottom + right, bottom - left)
        else:
            across, down = self.steps
            sides = (area.left / across - 1, area.top / down - 1, area.right / across, area.bottom / down)
        low_x, low_y, high_x, high_y = (math.floor(min(max(side, -_FAR), _FAR)) for side in sides)
        return Span(low_x - 1, low_y - 1, high_x + 1, high_y + 1)

    def order(self, xs: Ints, ys: Ints, render_order: str) -> tuple[Ints, ...]:
        """Keys that sort cells from back to front, the most significant first."""
        if self.kind == "orthogonal":
            return (-ys if render_order.endswith("up") else ys, -xs if render_order.startswith("left") else xs)
        if self.kind == "isometric":
            return (xs + ys, xs)
        return (2 * ys + self.shifted(xs) if self.stagger_axis == "x" else ys, xs)

    @property
    def _sides(self) -> tuple[int, int]:
        side = self.side if self.kind == "hexagonal" else 0
        return (min(side, self.width), 0) if self.stagger_axis == "x" else (0, min(side, self.height))

    @property
    def _slants(self) -> tuple[int, int]:
        """How far the slanted sides reach, across and down."""
        side_x, side_y = self._sides
        return max((self.width - side_x) // 2, int(not side_x)), max((self.height - side_y) // 2, int(not side_y))
