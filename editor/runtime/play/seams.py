"""Where two solids meet in one flat surface, a body that slides along must not catch on the side between them."""

import pymunk

_NEAR = 10
"""Pixels that a body can get past a seam in one step."""
_OUTSIDE = 0.05
"""Pixels from a side at which a neighbour is looked for."""


def is_fixed_solid(shape: pymunk.Shape) -> bool:
    return not shape.sensor and shape.body is not None and shape.body.body_type != pymunk.Body.DYNAMIC


class Seams:
    def __init__(self, space: pymunk.Space) -> None:
        self._space = space
        self._watched: dict[frozenset[pymunk.Shape], pymunk.Vec2d | None] = {}
        """Pairs that met near a seam, with the last normal that was found to be of an open side."""

    def begin(self, arbiter: pymunk.Arbiter) -> None:
        one, other = arbiter.shapes
        if not (one.sensor or other.sensor) and is_fixed_solid(one) != is_fixed_solid(other):
            point = arbiter.contact_point_set.points[0].point_a
            if self._has_neighbour(arbiter, point, _NEAR):
                self._watched[frozenset((one, other))] = None

    def end(self, arbiter: pymunk.Arbiter) -> None:
        self._watched.pop(frozenset(arbiter.shapes), None)

    def smooth(self, arbiter: pymunk.Arbiter, *_: object) -> None:
        """A contact with a side that a neighbour covers becomes one with the surface."""
        if not self._watched or (pair := frozenset(shapes := arbiter.shapes)) not in self._watched:
            return
        if self._watched[pair] == arbiter.normal:
            return
        contact, solid_first = arbiter.contact_point_set, is_fixed_solid(shapes[0])
        points = [point.point_a if solid_first else point.point_b for point in contact.points]
        outward = contact.normal if solid_first else -contact.normal
        middle = (points[0] + points[-1]) / 2
        if not self._has_neighbour(arbiter, middle + outward * _OUTSIDE, 0):
            self._watched[pair] = contact.normal
            return
        across = contact.normal.perpendicular()
        contact.normal = across if across.dot(shapes[solid_first].bb.center() - middle) >= 0 else -across
        contact.normal *= 1 if solid_first else -1
        for point in contact.points:
            point.point_b = point.point_a
        arbiter.contact_point_set = contact

    def _has_neighbour(self, arbiter: pymunk.Arbiter, point: pymunk.Vec2d, within: float) -> bool:
        found = self._space.point_query(point, within, pymunk.ShapeFilter())
        return any(hit.shape not in arbiter.shapes and is_fixed_solid(hit.shape) for hit in found)
