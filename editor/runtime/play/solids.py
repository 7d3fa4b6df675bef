"""Outlines as pymunk's shapes, which must be convex."""

import math
from collections.abc import Iterable, Iterator

import mapbox_earcut
import numpy as np
import pymunk

from editor.geometry.boxes import Box, around
from editor.geometry.matrix import Matrix, Point, map_point
from editor.geometry.outlines import Outline

_THIN = 0.5
"""The radius of a point or a line."""
_FARTHEST = 1e12


def shapes_of(body: pymunk.Body, outline: Outline, matrix: Matrix) -> list[pymunk.Shape]:
    """`matrix` leads into the body's frame. What a chain of scales has blown up has no shape."""
    points = [map_point(matrix, point) for point in outline.points]
    points = [point for at, point in enumerate(points) if point != points[at - 1]] or points[:1]
    if not points or not all(abs(x) + abs(y) < _FARTHEST for x, y in points):
        return []
    if len(points) == 1:
        return [pymunk.Circle(body, _THIN, points[0])]
    if outline.curved:
        center = around(points).center
        radii = [math.dist(center, point) for point in points]
        if math.isclose(min(radii), max(radii), rel_tol=1e-6):
            x, y = np.mean(points, axis=0).tolist()
            return [pymunk.Circle(body, max(radii), (x, y))]
    if outline.closed and (pieces := _convex_pieces(points)):
        return [pymunk.Poly(body, piece) for piece in pieces]
    if not outline.closed:
        points = [map_point(matrix, point) for point in outline.points]
    edges = Outline(points, outline.closed).edges
    return [pymunk.Segment(body, start, end, _THIN) for start, end in edges if start != end]


def merged(outlines: Iterable[Outline]) -> Iterator[Outline]:
    """Upright boxes that share a whole side become one, so that nothing catches on the seams between tiles."""
    boxes = []
    for outline in outlines:
        box = around(outline.points)
        if outline.closed and len(outline.points) == 4 and set(outline.points) == set(box.corners):
            boxes.append(box)
        else:
            yield outline
    columns = _joined(Box(top, left, bottom, right) for left, top, right, bottom in _joined(boxes))
    for top, left, bottom, right in columns:
        yield Outline(Box(left, top, right, bottom).corners, closed=True)


def _joined(boxes: Iterable[Box]) -> list[Box]:
    """From left to right."""
    runs: list[Box] = []
    for box in sorted(boxes, key=lambda box: (box.top, box.bottom, box.left)):
        if runs and (runs[-1].top, runs[-1].bottom) == (box.top, box.bottom) and box.left <= runs[-1].right:
            runs[-1] = runs[-1]._replace(right=max(box.right, runs[-1].right))
        else:
            runs.append(box)
    return runs


def _convex_pieces(points: list[Point]) -> list[list[Point]]:
    """None at all if it has no area."""
    turns = [_turn(points[at - 2], points[at - 1], point) for at, point in enumerate(points)]
    if not any(turns):
        return []
    if min(turns) >= 0 or max(turns) <= 0:
        return [points]
    corners = mapbox_earcut.triangulate_float64(np.array(points, np.float64), np.array([len(points)], np.uint32))
    triangles = [[points[at] for at in triangle] for triangle in corners.reshape(-1, 3).tolist()]
    return [triangle for triangle in triangles if _turn(*triangle)]


def _turn(a: Point, b: Point, c: Point) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
