"""Open and closed runs of points."""

import math
from itertools import pairwise
from typing import NamedTuple

from editor.geometry.boxes import Box
from editor.geometry.matrix import Point

Edge = tuple[Point, Point]

ELLIPSE_SIDES = 32


class Outline(NamedTuple):
    points: list[Point]
    closed: bool
    curved: bool = False
    """The points only approximate a curve, so they are no corners."""

    @property
    def edges(self) -> list[Edge]:
        return list(pairwise(self.points + self.points[:1] if self.closed and len(self.points) > 2 else self.points))

    def contains(self, point: Point) -> bool:
        """By the even-odd rule. An open outline, or one without an area, contains nothing."""
        if not self.closed or len(self.points) < 3:
            return False
        x, y = point
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in self.edges
        )
        return crossings % 2 == 1


def ellipse(box: Box) -> Outline:
    x, y = box.center
    angles = [2 * math.pi * side / ELLIPSE_SIDES for side in range(ELLIPSE_SIDES)]
    points = [(x + box.width / 2 * math.cos(angle), y + box.height / 2 * math.sin(angle)) for angle in angles]
    return Outline(points, closed=True, curved=True)


def nearest_on_edge(edge: Edge, point: Point) -> Point:
    (ax, ay), (bx, by) = edge
    dx, dy = bx - ax, by - ay
    length = dx * dx + dy * dy
    along = min(1.0, max(0.0, ((point[0] - ax) * dx + (point[1] - ay) * dy) / length)) if length else 0.0
    return (ax + dx * along, ay + dy * along)
