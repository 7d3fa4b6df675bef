"""The positions and boxes of a node's children as numpy arrays, so that large layers move, cull and sort at once."""

from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.geometry.matrices import Matrices, compose_all, multiply_all
from editor.geometry.matrix import Matrix
from editor.runtime import placed
from editor.runtime.placed import Placed

Child = TypeVar("Child", bound=Placed)


class _Column:
    def __init__(self, field: int) -> None:
        self._field = field

    def __get__(self, arrays: "Arrays[Child]", owner: type) -> Floats:
        return arrays._field(self._field)

    def __set__(self, arrays: "Arrays[Child]", values: ArrayLike) -> None:
        arrays._field(self._field)[:] = values


class Arrays(Generic[Child]):
    """A row for each child. Sorting leaves the rows alone; a removal moves the last row into the gap.

    Writing to an array moves the nodes. Ask for it anew after adding or removing children.
    """

    x = _Column(placed.X)
    y = _Column(placed.Y)
    width = _Column(placed.WIDTH)
    height = _Column(placed.HEIGHT)
    scale = _Column(placed.SCALE)
    rotation = _Column(placed.ROTATION)

    def __init__(self, nodes: list[Child]) -> None:
        self._nodes = nodes
        self._own: dict[str, Floats] = {}
        self._grow()

    def __len__(self) -> int:
        return len(self._nodes)

    def __getitem__(self, name: str) -> Floats:
        """A column of your own, such as speeds, which keeps step with the rows. It starts as zeros."""
        if name not in self._own:
            self._own[name] = np.zeros(self._table.shape[1])
        return self._own[name][: len(self)]

    def __setitem__(self, name: str, values: ArrayLike) -> None:
        self[name][:] = values

    def node(self, row: int) -> Child:
        return self._nodes[row]

    def row(self, child: Child) -> int:
        if not (0 <= child._sibling_row < len(self) and self._nodes[child._sibling_row] is child):
            raise ValueError(f"{child!r} has no row in these arrays")
        return child._sibling_row

    def _field(self, field: int) -> Floats:
        return self._table[field, : len(self._nodes)]

    def _took_last(self) -> None:
        if len(self) > self._table.shape[1]:
            self._grow()
        self._hold(self._nodes[-1])

    def _let_go(self, child: Child, last: Child) -> None:
        """`last` has just been given the child's row."""
        child._keep_in(child._read())
        for column in self._own.values():
            column[last._sibling_row] = column[len(self)]
            column[len(self)] = 0
        if last is not child:
            self._hold(last)

    def _hold(self, child: Child) -> None:
        self._table[:, child._sibling_row] = child._read()
        child._keep_in(self._numbers, child._sibling_row)

    def _grow(self) -> None:
        room = len(self) * 3 // 2 + 7
        self._table = np.zeros((placed.FIELDS, room))
        self._numbers = self._table.data.cast("B").cast("d")
        self._own = {name: np.pad(column, (0, room - len(column))) for name, column in self._own.items()}
        self._floats, self._flags = np.empty((2, room)), np.empty((2, room), np.bool_)
        self._keys, self._ints = np.empty(room, np.complex128), np.empty((2, room), np.int64)
        self._counting = np.arange(room, dtype=np.float64)
        for child in self._nodes:
            self._hold(child)

    def _in_turn(self, order: Ints, field: int, area: Box | None = None, by_y: bool = False) -> Ints:
        """The rows whose field is not 0, and which reach the area, by priority, perhaps by y, and in that order."""
        chosen, scratch = self._flags[:, : len(self)]
        np.not_equal(self._field(field), 0, out=chosen)
        if area is not None:
            chosen &= self._reach(0, area.left, area.right, scratch)
            chosen &= self._reach(1, area.top, area.bottom, scratch)
        rows = order.compress(chosen.take(order, out=scratch, mode="clip"))
        if by_y:
            rows = rows[np.argsort(self.y[rows], kind="stable")]
        if (priorities := self._field(placed.PRIORITY)[rows]).any():
            rows = rows[np.argsort(priorities, kind="stable")]
        return rows

    def _worlds(self, rows: Ints, outer: Matrix) -> Matrices:
        """`multiply(outer, child.matrix)` for each of these rows."""
        x, y, rotation, scale, mirror_x, mirror_y = self._table[: placed.WIDTH].take(rows, axis=1)
        with np.errstate(over="ignore", invalid="ignore"):
            return multiply_all(outer, compose_all(x, y, rotation, scale, mirror_x != 0, mirror_y != 0))

    def _boxes(self, rows: Ints) -> Floats:
        size, anchor = self._table[placed.WIDTH : placed.PRIORITY].take(rows, axis=1).reshape(2, 2, len(rows))
        return np.vstack([-size * anchor, -size * anchor + size]).T

    def _reach(self, axis: int, low: float, high: float, out: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Which boxes lie between two bounds on one axis, or touch them."""
        size, gap = self._floats[:, : len(self)]
        np.multiply(self._field(placed.WIDTH + axis), self._field(placed.SCALE), out=size)
        np.subtract(0.5, self._field(placed.ANCHOR_X + axis), out=gap)
        gap *= size
        if np.not_equal(self._field(placed.MIRROR_X + axis), 0, out=out).any():
            np.negative(gap, out=gap, where=out)
        gap += self._field(placed.X + axis)
        gap -= (low + high) / 2
        np.abs(gap, out=gap)
        gap *= 2
        gap -= np.abs(size, out=size)
        # The margin keeps rounding from dropping a box that just touches.
        return np.less_equal(gap, high - low + 1e-6, out=out)  # type: ignore[no-any-return]

    def _sort_by_y(self, order: Ints) -> None:
        # Complex numbers sort by their real part first, so one array sorted in place holds the keys and the outcome.
        count = len(self)
        keys, (places, rows) = self._keys[:count], self._ints[:, :count]
        keys.real = self.y.take(order, out=self._floats[0, :count], mode="clip")
        keys.imag = self._counting[:count]
        keys.sort(kind="stable")
        np.copyto(places, keys.imag, casting="unsafe")
        order[:] = order.take(places, out=rows, mode="clip")
