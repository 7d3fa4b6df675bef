"""A node's list of children."""

from array import array
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter
from typing import Any, overload

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.grids import Ints
from editor.geometry.matrix import Matrix, multiply
from editor.runtime.arrays import Arrays, Child
from editor.runtime.placed import ENABLED, Placed, Y
from editor.runtime.sorting import by_height, sort_nearly_sorted

_PRIORITY = attrgetter("priority")


class Children(Sequence[Child]):
    """It reads like a list and is always up to date. The node's methods change it."""

    __slots__ = ("_arrays", "_nodes", "_order", "_places", "_sorting", "_ticking_rows")

    def __init__(self) -> None:
        self._nodes: list[Child] = []
        """By row. Reordering moves only numbers, and touches no node."""
        self._order = array("q")
        self._arrays: Arrays[Child] | None = None
        self._places: array[int] | None = None
        """The inverse of the order, until that changes."""
        self._ticking_rows: set[int] | None = None
        self._sorting = False

    def __len__(self) -> int:
        return len(self._nodes)

    @overload
    def __getitem__(self, index: int) -> Child: ...
    @overload
    def __getitem__(self, index: slice) -> list[Child]: ...
    def __getitem__(self, index: int | slice) -> Child | list[Child]:
        if isinstance(index, slice):
            return [self._nodes[row] for row in self._order[index]]
        return self._nodes[self._order[index]]

    def __iter__(self) -> Iterator[Child]:
        """Over the children as they are now, so that the loop may add and remove some."""
        return iter(self[:])

    def __reversed__(self) -> Iterator[Child]:
        return iter(self[::-1])

    def __contains__(self, node: object) -> bool:
        return (
            isinstance(node, Placed) and 0 <= node._sibling_row < len(self) and self._nodes[node._sibling_row] is node
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self[:] == list(other)

    def __repr__(self) -> str:
        return repr(self[:])

    def _place_of(self, row: int) -> int:
        return self._order.index(row) if len(self) < 64 else int((self._rows() == row).argmax())

    def _append(self, child: Child) -> None:
        child._sibling_row = len(self)
        self._order.append(child._sibling_row)
        self._nodes.append(child)
        if self._places is not None:
            self._places.append(child._sibling_row)
        if child._tickers:
            self._note_tickers(child)
        if self._arrays is not None:
            self._arrays._took_last()

    def _remove(self, child: Child) -> None:
        self._begin_reordering()
        del self._order[self._place_of(child._sibling_row)]
        last = self._nodes[-1]
        if last is not child:
            self._order[self._place_of(last._sibling_row)] = child._sibling_row
        self._nodes[child._sibling_row], last._sibling_row = last, child._sibling_row
        self._nodes.pop()
        if self._ticking_rows:
            self._note_tickers(last)
            self._ticking_rows.discard(len(self))
        if self._arrays is not None:
            self._arrays._let_go(child, last)
        child._sibling_row = -1

    def _move(self, child: Child, index: int) -> None:
        self._begin_reordering()
        index = min(max(index, 0), len(self) - 1)
        self._order.insert(index, self._order.pop(self._place_of(child._sibling_row)))

    def _sort(self, before: Callable[[Child, Child], object]) -> None:
        nodes = self._nodes
        with self._frozen():
            sort_nearly_sorted(self._order, lambda one, other: before(nodes[one], nodes[other]))

    def _sort_by(self, key: Callable[[Child], Any]) -> None:
        nodes = self._nodes
        with self._frozen():
            self._order[:] = array("q", sorted(self._order, key=lambda row: key(nodes[row])))

    @contextmanager
    def _frozen(self) -> Iterator[None]:
        self._refuse_while_sorting()
        self._sorting = True
        try:
            yield
        finally:
            self._sorting, self._places = False, None

    def _begin_reordering(self) -> None:
        self._refuse_while_sorting()
        self._places = None

    def _refuse_while_sorting(self) -> None:
        if self._sorting:
            raise ValueError("Children cannot be added, removed or moved while they are being sorted")

    def _sort_by_y(self) -> None:
        self._begin_reordering()
        self._packed()._sort_by_y(self._rows())

    def _packed(self) -> Arrays[Child]:
        """Most nodes have a few children, for which arrays would cost more than they save."""
        if self._arrays is None:
            self._arrays = Arrays(self._nodes)
        return self._arrays

    def _shown(self, area: Box | None, by_y: bool, outer: Matrix) -> Iterator[tuple[Child, Matrix]]:
        """Those that are drawn, in order, each with its matrix in `outer`."""
        if area is None and not by_y and self._arrays is None:
            nodes = sorted((child for child in self if child.enabled), key=_PRIORITY)
            return ((node, multiply(outer, node.matrix)) for node in nodes)
        rows = self._shown_rows(area, by_y)
        worlds = zip(*(part.tolist() for part in self._packed()._worlds(rows, outer)), strict=True)
        return zip(self._at(rows), worlds, strict=True)

    def _shown_rows(self, area: Box | None, by_y: bool) -> Ints:
        arrays, order = self._packed(), self._rows()
        if area is None:
            places = arrays._field(ENABLED).take(order).nonzero()[0]
            rows = order.take(places)
        else:
            places = self._places_of(rows := arrays._enabled_in(area))
        if by_y:
            rows = by_height(rows, places, order, arrays._field(Y))
        elif area is not None:
            rows = order.take(np.sort(places))
        return arrays._by_priority(rows)

    def _note_tickers(self, child: Placed) -> None:
        if self._ticking_rows is None:
            self._ticking_rows = set()
        (self._ticking_rows.add if child._tickers else self._ticking_rows.discard)(child._sibling_row)

    def _ticking(self) -> list[Child]:
        return self._in_turn(self._ticking_rows or ())

    def _among(self, some: Sequence[Child]) -> list[Child]:
        return self._in_turn({child._sibling_row for child in some})

    def _in_turn(self, rows: Collection[int]) -> list[Child]:
        """These rows' nodes by priority and then as listed, without calling Python for the others."""
        if len(rows) < 2:
            return [self._nodes[row] for row in rows]
        if self._arrays is None:
            return sorted((self._nodes[row] for row in self._order if row in rows), key=_PRIORITY)
        places = self._places_of(np.fromiter(rows, np.int64, len(rows)))
        return self._at(self._arrays._by_priority(self._rows().take(np.sort(places))))

    def _places_of(self, rows: Ints) -> Ints:
        if self._places is None:
            self._places = self._order[:]
            np.frombuffer(self._places, np.int64)[self._rows()] = np.arange(len(self))
        return np.frombuffer(self._places, np.int64).take(rows)

    def _at(self, rows: Ints) -> list[Child]:
        return list(map(self._nodes.__getitem__, rows.tolist()))

    def _rows(self) -> Ints:
        """The order itself, not a copy. It cannot grow or shrink while this lives."""
        return np.frombuffer(self._order, np.int64)
