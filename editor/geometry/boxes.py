"""Upright rectangles."""

from collections.abc import Iterable
from typing import NamedTuple

from editor.geometry.matrix import Point


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def center(self) -> Point:
        return ((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        return [(self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)]

    def contains(self, point: Point) -> bool:
        """The right and bottom edges belong to the neighbour, as they do for pixels."""
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom


def about_pivot(width: float, height: float, pivot: Point) -> Box:
    """A box whose `pivot`, given in fractions of its size, stands on the origin."""
    left, top = -width * pivot[0], -height * pivot[1]
    return Box(left, top, left + width, top + height)


def fitted(box: Box, width: float, height: float) -> Box:
    """The largest box of those proportions in the middle of another."""
    scale = min(box.width / width, box.height / height)
    x, y = box.center
    return Box(x - width * scale / 2, y - height * scale / 2, x + width * scale / 2, y + height * scale / 2)


def around(points: Iterable[Point]) -> Box:
    """The smallest box that holds at least one point."""
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
