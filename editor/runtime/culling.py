"""Which rows of a layer's table reach an area: through an index while few of them change, else by one pass."""

import weakref

import numpy as np
from numpy.typing import NDArray

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.geometry.spatial_index import SpatialIndex
from editor.runtime import placed

Bools = NDArray[np.bool_]

_WORTH_AN_INDEX = 2048
_PASSES_FOR_PACKING = 128
"""Making an index costs about as much as this many passes."""
_ROWS_FOR_A_MOVE = 256
"""Moving one row in the index costs about as much as passing over this many."""
_WORTH_A_SIEVE = 16_000
_ROWS_AT_ONCE = 1 << 16
"""So that a column is still in the processor's cache for its second comparison."""
_MARGIN = 5e-7
"""Keeps rounding from dropping a box that just touches."""


class Culling:
    def __init__(self) -> None:
        self.changed = placed.Touched()
        """Nodes put their rows here when their numbers are set."""
        self._loans: dict[int, weakref.ref[Floats]] = {}
        self._reach = np.empty((4, 0))
        """For each row, its box less its position."""
        self._usual_reach = 0.0
        self._unusual: Bools = np.empty(0, bool)
        """The few rows whose boxes reach further than that."""
        self._index: SpatialIndex | None = None
        self._calm = 0
        """How many times it was asked since many rows last changed."""
        self._patience = 0
        """How much calm it takes to make an index. It grows when one is lost before it has paid for itself."""

    def lend(self, table: Floats, field: int) -> Floats:
        """A column that anybody may write to, unseen, for as long as it or a part of it lives."""
        loan = self._loans.get(field)
        if (column := None if loan is None else loan()) is None:
            # Slices of an array over a buffer keep that array alive. Those of `table[field]` would keep only `table`.
            column = np.frombuffer(table[field].data)
            self._loans[field] = weakref.ref(column)
        return column

    def table_was_replaced(self) -> None:
        if self._loans:
            self._index = None
        self._loans.clear()
        self._reach = np.empty((4, 0))

    def rows_in(self, table: Floats, count: int, area: Box) -> Ints:
        """Those of the first `count` whose boxes lie in the area, or touch it, in no order."""
        area = Box(area.left - _MARGIN, area.top - _MARGIN, area.right + _MARGIN, area.bottom + _MARGIN)
        if self.changed or self._loans or not self._reach.size:
            with np.errstate(over="ignore", invalid="ignore"):
                calm = self._catch_up(table, count)
        else:
            calm = True
        if not calm:
            if self._index is not None:
                paid = self._calm > self._patience + _PASSES_FOR_PACKING
                self._patience = 0 if paid else min(self._patience * 4 + 4, _PASSES_FOR_PACKING)
            self._index, self._calm = None, 0
        else:
            self._calm += 1
        if self._index is None:
            with np.errstate(over="ignore", invalid="ignore"):
                if self._calm <= self._patience or count < _WORTH_AN_INDEX:
                    return self._pass(table, count, area)
                self._index = SpatialIndex(self._boxes(table, slice(count)))
        return self._index.touching(area)

    def _catch_up(self, table: Floats, count: int) -> bool:
        """False if too much may have changed for an index to follow."""
        rows, lent = np.fromiter(self.changed, np.int64, len(self.changed)), list(self._loans)
        self.changed.clear()
        self._loans = {field: loan for field, loan in self._loans.items() if loan() is not None}
        if not self._reach.size or any(field not in (placed.X, placed.Y) for field in lent):
            self._reach = _reach(table)
            sample = np.sort(np.abs(self._reach[:, : count : count // 500 + 1]).max(axis=0))
            self._usual_reach = float(sample[: len(sample) * 98 // 100 + 1].max(initial=0)) * 1.25
            self._unusual = self._is_unusual(self._reach)
            if table.shape[1] >= _WORTH_A_SIEVE:  # Rows are then picked here and there, each from one cache line.
                self._reach = np.asfortranarray(self._reach)
        elif len(rows):
            self._reach[:, rows] = reach = _reach(table[: placed.PRIORITY].take(rows, axis=1))
            self._unusual[rows] = self._is_unusual(reach)
        if lent or len(rows) * _ROWS_FOR_A_MOVE > count:
            return False
        if self._index is not None:
            self._index.put(rows, np.where(rows < count, self._boxes(table, rows), np.nan))
        return True

    def _boxes(self, table: Floats, rows: Ints | slice) -> Floats:
        return self._reach[:, rows] + np.tile(table[: placed.ROTATION, rows], (2, 1))

    def _pass(self, table: Floats, count: int, area: Box) -> Ints:
        x, y = table[placed.X, :count], table[placed.Y, :count]
        if table.shape[1] < _WORTH_A_SIEVE or not count:
            return _touching(x, y, self._reach[:, :count], area).nonzero()[0]
        # Positions alone rule out most rows, and are a third of the memory to read.
        far = self._usual_reach
        found = []
        for start in range(0, count, _ROWS_AT_ONCE):
            some = slice(start, min(start + _ROWS_AT_ONCE, count))
            near = x[some] >= area.left - far
            near &= x[some] <= area.right + far
            near &= y[some] >= area.top - far
            near &= y[some] <= area.bottom + far
            near |= self._unusual[some]
            found.append(near.nonzero()[0] + start)
        rows = np.concatenate(found)
        return rows[_touching(x.take(rows), y.take(rows), self._reach.T.take(rows, axis=0).T, area)]

    def _is_unusual(self, reach: Floats) -> Bools:
        return np.asarray(~(np.abs(reach).max(axis=0) <= self._usual_reach))


def _touching(x: Floats, y: Floats, reach: Floats, area: Box) -> Bools:
    left, top, right, bottom = reach
    across: Bools = (x + left <= area.right) & (x + right >= area.left)
    across &= (y + top <= area.bottom) & (y + bottom >= area.top)
    return across


def _reach(table: Floats) -> Floats:
    scale = np.where(table[placed.MIRROR_X : placed.WIDTH] != 0, -table[placed.SCALE], table[placed.SCALE])
    size = table[placed.WIDTH : placed.ANCHOR_X] * scale
    start = -size * table[placed.ANCHOR_X : placed.PRIORITY]
    return np.vstack([start + np.minimum(size, 0), start + np.maximum(size, 0)])
