"""The positions and boxes of a node's children as numpy arrays, so that large layers move, cull and sort at once."""

from collections.abc import Callable
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.geometry.matrices import Matrices, compose_all, multiply_all
from editor.geometry.matrix import Matrix
from editor.runtime import placed
from editor.runtime.culling import Culling
from editor.runtime.placed import Placed
from editor.scene.pictures import Picture

Child = TypeVar("Child", bound=Placed)

_MOST_PICTURES = 4096


class _Column:
    def __init__(self, field: int) -> None:
        self._field = field

    def __get__(self, arrays: "Arrays[Child]", owner: type) -> Floats:
        if self._field == placed.ROTATION:  # Culling ignores it.
            return arrays._field(self._field)
        return arrays._culling.lend(arrays._table, self._field)[: len(arrays)]

    def __set__(self, arrays: "Arrays[Child]", values: ArrayLike) -> None:
        self.__get__(arrays, Arrays)[:] = values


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
        self._pictures: list[Picture | None] = [None]
        self._picture_numbers: dict[Picture | None, int] = {None: 0}
        self._culling = Culling()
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
        self._culling.changed.add(len(self) - 1)

    def _let_go(self, child: Child, last: Child) -> None:
        """`last` has just been given the child's row."""
        child._keep_in(child._read())
        child._look_number = 0
        self._culling.changed.update((last._sibling_row, len(self)))
        for column in self._own.values():
            column[last._sibling_row] = column[len(self)]
            column[len(self)] = 0
        if last is not child:
            self._hold(last)

    def _hold(self, child: Child) -> None:
        self._table[:, child._sibling_row] = child._read()
        touched = self._culling.changed
        child._keep_in(self._numbers, child._sibling_row, touched)
        touched.ranked |= child.priority != 0
        touched.hiding |= not child.enabled

    def _grow(self) -> None:
        room = len(self) * 3 // 2 + 7
        self._table = np.zeros((placed.FIELDS, room))
        self._numbers = self._table.data.cast("B").cast("d")
        self._own = {name: np.pad(column, (0, room - len(column))) for name, column in self._own.items()}
        self._floats = np.empty(room)
        self._keys, self._ints = np.empty(room, np.complex128), np.empty((2, room), np.int64)
        self._counting = np.arange(room, dtype=np.float64)
        self._culling.table_was_replaced()
        for child in self._nodes:
            self._hold(child)

    def _enabled_in(self, area: Box) -> Ints:
        """The rows that reach the area, in no order."""
        rows = self._culling.rows_in(self._table, len(self._nodes), area)
        return rows[self._table[placed.ENABLED].take(rows) != 0] if self._culling.changed.hiding else rows

    def _by_priority(self, rows: Ints) -> Ints:
        if not self._culling.changed.ranked:
            return rows
        priorities = self._table[placed.PRIORITY].take(rows)
        return rows[np.argsort(priorities, kind="stable")] if np.count_nonzero(priorities) else rows

    def _worlds(self, rows: Ints, outer: Matrix) -> Matrices:
        """`multiply(outer, child.matrix)` for each of these rows."""
        x, y, rotation, scale, mirror_x, mirror_y = self._table[: placed.WIDTH].take(rows, axis=1)
        with np.errstate(over="ignore", invalid="ignore"):
            return multiply_all(outer, compose_all(x, y, rotation, scale, mirror_x != 0, mirror_y != 0))

    def _looks(self, rows: Ints, ask: Callable[[Child], tuple[Picture | None, bool]]) -> Ints:
        """For each row, an index into `_pictures`. `ask` gives a child's, and whether that holds until it says so.

        Touching each node would miss the cache more often the larger the world is.
        """
        column, numbers = self._field(placed.LOOK), self._picture_numbers
        if len(numbers) > _MOST_PICTURES + len(rows):
            column[:], self._pictures = 0, [None]
            numbers.clear()
            numbers[None] = 0
        looks = column.take(rows).astype(np.int64)
        if len(unknown := np.flatnonzero(looks == 0)):
            pictures, lasting = zip(*map(ask, map(self._nodes.__getitem__, rows[unknown].tolist())), strict=True)
            for picture in dict.fromkeys(pictures).keys() - numbers.keys():
                numbers[picture] = len(self._pictures)
                self._pictures.append(picture)
            looks[unknown] = np.fromiter(map(numbers.__getitem__, pictures), np.int64, len(pictures))
            column[rows[unknown]] = looks[unknown] * np.array(lasting)
        return looks

    def _boxes(self, rows: Ints) -> Floats:
        size, anchor = self._table[placed.WIDTH : placed.PRIORITY].take(rows, axis=1).reshape(2, 2, len(rows))
        return np.vstack([-size * anchor, -size * anchor + size]).T

    def _sort_by_y(self, order: Ints) -> None:
        # Complex numbers sort by their real part first, so one array sorted in place holds the keys and the outcome.
        count = len(self)
        keys, (places, rows) = self._keys[:count], self._ints[:, :count]
        keys.real = self._field(placed.Y).take(order, out=self._floats[:count], mode="clip")
        keys.imag = self._counting[:count]
        keys.sort(kind="stable")
        np.copyto(places, keys.imag, casting="unsafe")
        order[:] = order.take(places, out=rows, mode="clip")
