"""What it costs to sort a layer's children by a comparison, from lists in three states."""

import time
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from editor.geometry.grids import Ints
from editor.runtime import Node
from rendering.benchmarks.plans import Plan
from rendering.benchmarks.results import Result, Series, WorkNotDone, point
from rendering.benchmarks.turns import Progress, by_turns
from rendering.benchmarks.worlds import World

_LISTS = SORTED, NEARLY_SORTED, RANDOM = "sorted", "nearly sorted", "random"
_MOST_PLACES_MOVED = 20


def _higher(one: Node, other: Node) -> bool:
    return one.y < other.y


class _Stage:
    def __init__(self, world: World, layer: Node) -> None:
        self._heights, self._layer = world.feet[1], layer
        self.comparisons: dict[str, int] = {}

    def turn(self, state: str, _round: int) -> float:
        if state not in self.comparisons:
            self._count(state)
        return self._sort(state, _higher)

    def _count(self, state: str) -> None:
        """In a sort of its own, since counting takes time."""

        def counted(one: Node, other: Node) -> bool:
            self.comparisons[state] += 1
            return _higher(one, other)

        self.comparisons[state] = 0
        self._sort(state, counted)

    def _sort(self, state: str, before: Callable[[Node, Node], bool]) -> float:
        layer, rows = self._layer, self._rows(state)
        layer.arrays.y[rows] = np.arange(len(rows))
        layer.sort_children_by_y()
        layer.arrays.y = self._heights
        start = time.perf_counter()
        layer.sort_children(before)
        seconds = time.perf_counter() - start
        if not np.array_equal(layer.drawn_rows(), rows[np.argsort(self._heights[rows], kind="stable")]):
            raise WorkNotDone(f"A {state} list of {len(rows):,} nodes did not end in order of y, with its ties kept")
        return seconds

    def _rows(self, state: str) -> Ints:
        random, count = np.random.default_rng(0), len(self._heights)
        if state == RANDOM:
            return random.permutation(count)
        places = np.arange(count, dtype=np.float64)
        if state == NEARLY_SORTED:
            moved = random.permutation(count)[: round(count / 100)]
            places[moved] += random.uniform(-_MOST_PLACES_MOVED, _MOST_PLACES_MOVED, len(moved))
        return np.argsort(self._heights, kind="stable")[np.argsort(places)]


def measure_sorting(plan: Plan, layers: Sequence[tuple[World, Node]], progress: Progress) -> Result:
    rounds, stages = 2 if plan.quick else 9, {len(world): _Stage(world, layer) for world, layer in layers}
    turns = {(state, size): partial(stage.turn, state) for state in _LISTS for size, stage in stages.items()}
    seconds = by_turns(turns, rounds, progress)
    return Result(
        benchmark="sort",
        setup=f"The nodes of {layers[0][0].name} are sorted by a function that compares y. In a nearly sorted list, "
        f"1% stand up to {_MOST_PLACES_MOVED} places off. Up to {rounds} rounds, by turns",
        checked="every sort ends in the order that numpy's stable sort gives",
        series=[
            Series(
                state, [point(n, seconds[state, n], comparisons=one.comparisons[state]) for n, one in stages.items()]
            )
            for state in _LISTS
        ],
    )
