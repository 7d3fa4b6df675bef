"""Finds the boxes that touch an area, at a cost that follows what is found and not what is held."""

import math

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints

_BRANCHING = 64
_MOST_ROOTS = 8
_TESTS_FOR_PACKING = 50
"""Packing one box costs about as much as testing this many."""


class SpatialIndex:
    """A packed R-tree. Unlike a grid it has no cell size, so crowds, empty land and huge boxes need no tuning.

    Boxes come as four rows (left, top, right, bottom), with a column for each item. An item is a small whole number.
    A box with a NaN is nowhere.
    """

    def __init__(self, boxes: Floats) -> None:
        """The first column is item 0."""
        self._slots = np.empty(boxes.shape[1], np.int64)
        """For each item, its place among the leaves, or -1."""
        self._pack(np.arange(boxes.shape[1]), _facing_one_way(boxes))

    def touching(self, area: Box) -> Ints:
        """The items whose boxes lie in the area or touch it, in no order."""
        if self._wasted > _TESTS_FOR_PACKING * self._used:
            self._pack(*self._held())
        bounds = np.array((area[2], area[3], -area[0], -area[1])).reshape(4, 1, 1)
        (root, numbers), *below = self._levels
        found = numbers[np.logical_and.reduce(root <= bounds)]
        tested = 0
        for sides, numbers in below:
            tested = len(found) * _BRANCHING
            found = numbers.take(found, axis=0)[np.logical_and.reduce(sides.take(found, axis=1) <= bounds)]
        if self._changed:
            self._wasted += max(0, tested - 3 * len(found) - 8 * _BRANCHING)
        return found

    def put(self, items: Ints, boxes: Floats) -> None:
        """Move or add these items, each named once. The tree is packed again when moves have made it slow."""
        if not len(items):
            return
        if (missing := int(items.max()) + 1 - len(self._slots)) > 0:
            self._slots = np.pad(self._slots, (0, missing + len(self._slots) // 4), constant_values=-1)
        if self._used + np.count_nonzero(self._slots[items] < 0) > self._levels[-1][1].size:
            self._pack(*self._held(), room=len(items))
        new = items[self._slots[items] < 0]
        self._slots[new] = np.arange(self._used, self._used + len(new))
        self._levels[-1][1].reshape(-1)[self._used : self._used + len(new)] = new
        self._used += len(new)
        self._changed = True
        slots, values = self._slots[items], _facing_one_way(boxes)
        for sides, _ in self._levels[:0:-1]:
            sides.reshape(4, -1)[:, slots] = values
            slots = np.unique(slots // _BRANCHING)
            values = np.fmin.reduce(sides.take(slots, axis=1), axis=2)
        self._levels[0][0].reshape(4, -1)[:, slots] = values

    def _held(self) -> tuple[Ints, Floats]:
        sides, items = self._levels[-1]
        return items.reshape(-1)[: self._used], sides.reshape(4, -1)[:, : self._used]

    def _pack(self, items: Ints, sides: Floats, room: int = 0) -> None:
        self._slots[:] = -1
        somewhere = np.flatnonzero(~np.isnan(sides).any(axis=0))
        order = somewhere[_neighbours_together(sides.take(somewhere, axis=1))]
        items, sides = items[order], sides.take(order, axis=1)
        self._slots[items] = np.arange(len(items))
        self._used, self._wasted, self._changed = len(items), 0, False
        self._levels: list[tuple[Floats, Ints]] = []
        """From the root to the leaves: each node's boxes, and the nodes or items that those stand for."""
        nodes = (len(items) * 9 // 8 + room) // _BRANCHING + 1
        while True:
            spare = nodes * _BRANCHING - len(items)
            level = np.pad(sides, ((0, 0), (0, spare)), constant_values=np.nan).reshape(4, nodes, _BRANCHING)
            self._levels.insert(0, (level, np.pad(items, (0, spare)).reshape(nodes, _BRANCHING)))
            if nodes <= _MOST_ROOTS:
                return
            items, sides, nodes = np.arange(nodes), np.fmin.reduce(level, axis=2), -(-nodes // _BRANCHING)


def _facing_one_way(boxes: Floats) -> Floats:
    """With the right and bottom negated, one comparison tests all sides, and one minimum unites boxes."""
    return np.concatenate([boxes[:2], -boxes[2:]])


def _neighbours_together(sides: Floats) -> Ints:
    """An order for the leaves. Boxes of each size stand apart, or a few large ones would swell every leaf."""
    if not sides.shape[1]:
        return np.arange(0)
    bounded = sides.clip(-1e100, 1e100)
    middles, sizes = bounded[:2] - bounded[2:], (-bounded[:2] - bounded[2:]).max(axis=0)
    usual = max(float(np.median(_sample(sizes))), 1e-9)
    classes = np.searchsorted(usual * 4.0 ** np.arange(1, 8), sizes)
    members = (np.flatnonzero(classes == one) for one in np.flatnonzero(np.bincount(classes)))
    return np.concatenate([some[_in_strips(*middles.take(some, axis=1))] for some in members])


def _in_strips(xs: Floats, ys: Floats) -> Ints:
    """From left to right in strips of equal count, and so many of those that the leaves are about square."""
    width, height = (float(np.ptp(np.percentile(_sample(along), (5, 95)))) + 1e-9 for along in (xs, ys))
    leaves = -(-len(xs) // _BRANCHING)
    strips = min(max(round(math.sqrt(leaves * height / width)), 1), leaves)
    order, length = np.argsort(ys), -(-leaves // strips) * _BRANCHING
    for start in range(0, len(order), length):
        strip = order[start : start + length]
        strip[:] = strip[np.argsort(xs[strip])]
    return order


def _sample(values: Floats) -> Floats:
    return values[:: len(values) // 1000 + 1]
