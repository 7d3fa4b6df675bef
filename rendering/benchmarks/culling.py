"""Whether a frame costs what is on screen: a camera pans over worlds of several sizes."""

import statistics
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from editor.geometry.boxes import Box
from editor.geometry.grids import Floats, Ints
from editor.runtime import Camera, Node, Scene
from editor.scene.quads import DrawList
from rendering.benchmarks.plans import Plan
from rendering.benchmarks.results import Result, Series, WorkNotDone, point
from rendering.benchmarks.turns import Progress, by_turns
from rendering.benchmarks.worlds import SCREEN, World, exact

CULLED, NOT_CULLED, CULL_AND_SORT, PLAIN = "frame, culling on", "frame, culling off", "cull and sort", "plain numpy"
_SECONDS_FOR_A_TURN = 0.1
_PIXELS_A_FRAME = 12
_SWAY = 40
_HALF_SCREEN = np.array(SCREEN) / 2


class _Stage:
    """One world, as nodes and as plain arrays. What moves where depends on nothing but the frame's number."""

    def __init__(self, world: World, layer: Node, moving: float) -> None:
        self._world, self._layer, self._camera, root = world, layer, Camera(), Node()
        layer.draws_by_y = True
        root.add(self._camera)
        root.add(layer)
        self._scene = Scene(root, *SCREEN)
        random = np.random.default_rng(0)
        self._movers = np.sort(random.permutation(len(world))[: round(len(world) * moving)])
        self._homes, self._phases = world.feet[:, self._movers], random.uniform(0, 7, (2, len(self._movers)))
        self._mover_reach = _edges(np.zeros_like(self._homes), world.sizes[:, self._movers])
        self._plain = list(_edges(world.feet, world.sizes))
        inner = np.abs(np.percentile(world.feet, (2, 98), axis=1)).min(axis=0)
        self._orbit = np.maximum(inner - _HALF_SCREEN, _HALF_SCREEN / 20)
        self.on_screen: list[int] = []
        self.ways: dict[str, Callable[[Box, Floats], Any]] = {
            CULLED: partial(self._frame, True),
            NOT_CULLED: partial(self._frame, False),
            CULL_AND_SORT: self._cull_and_sort,
            PLAIN: self._plain_numpy,
        }

    def turn(self, way: str, frames: int, number: int) -> float:
        """The median seconds of a frame. Each round pans along another stretch of the camera's path."""
        act, seconds = self.ways[way], list[float]()
        for frame in range(frames):
            angle = number * 2.4 + frame * _PIXELS_A_FRAME / self._orbit.max()
            # The odd 1/512 keeps every edge of a box off the edges of the screen.
            middle = exact(self._orbit * np.sin([angle, angle * 0.7])) + 1 / 512
            area = Box(*(middle - _HALF_SCREEN).tolist(), *(middle + _HALF_SCREEN).tolist())
            moved = exact(self._homes + _SWAY * np.sin(self._phases + (number * frames + frame) / 20))
            start = time.perf_counter()
            outcome = act(area, moved)
            seconds.append(time.perf_counter() - start)
            if sum(seconds) > _SECONDS_FOR_A_TURN:
                break
        self._check(way, area, moved, outcome)
        return statistics.median(seconds)

    def _move(self, moved: Floats) -> None:
        if len(self._movers):
            arrays = self._layer.arrays
            arrays.x[self._movers] = moved[0]
            arrays.y[self._movers] = moved[1]

    def _frame(self, culled: bool, area: Box, moved: Floats) -> DrawList:
        self._move(moved)
        self._camera.x, self._camera.y = area.center
        if culled:
            self._layer.set_culling_area(*self._camera.area_in(self._layer))
        else:
            self._layer.clear_culling_area()
        self._scene.update(1 / 60)
        return self._scene.draw()

    def _cull_and_sort(self, area: Box, moved: Floats) -> Ints:
        self._move(moved)
        self._layer.set_culling_area(area.left, area.top, *SCREEN)
        return self._layer.drawn_rows()

    def _plain_numpy(self, area: Box, moved: Floats) -> Ints:
        """It keeps every box's edges from frame to frame. The sort is stable, as it must be or ties would flicker."""
        left, top, right, bottom = self._plain
        if len(self._movers):
            left[self._movers] = moved[0] + self._mover_reach[0]
            top[self._movers] = moved[1] + self._mover_reach[1]
            right[self._movers] = moved[0] + self._mover_reach[2]
            bottom[self._movers] = moved[1]
        seen = (left <= area.right) & (right >= area.left) & (top <= area.bottom) & (bottom >= area.top)
        rows: Ints = seen.nonzero()[0]
        return rows.take(np.argsort(bottom.take(rows), kind="stable"))

    def _check(self, way: str, area: Box, moved: Floats, outcome: Ints | DrawList) -> None:
        feet = self._world.feet.copy()
        feet[:, self._movers] = moved
        edges, low, high = _edges(feet, self._world.sizes), np.array(area[:2]), np.array(area[2:])
        rows = np.flatnonzero(((edges[:2] < high[:, None]) & (edges[2:] > low[:, None])).all(axis=0))
        rows = rows[np.lexsort((rows, feet[1, rows]))]
        if isinstance(outcome, DrawList):
            corners = edges[:2, rows].T - low
            same = len(outcome) == len(rows) and np.allclose(outcome.origin, corners, rtol=0, atol=1e-4)
        else:
            same = np.array_equal(outcome, rows)
        if not same:
            raise WorkNotDone(f"Among {len(self._world):,} nodes, “{way}” did not give what is on screen in order of y")
        if way == CULL_AND_SORT:
            self.on_screen.append(len(rows))


def _edges(feet: Floats, sizes: Floats) -> Floats:
    return np.array([feet[0] - sizes[0] / 2, feet[1] - sizes[1], feet[0] + sizes[0] / 2, feet[1]])


def measure_culling(plan: Plan, layers: Sequence[tuple[World, Node]], progress: Progress) -> Result:
    rounds, frames = (2, 2) if plan.quick else (25, 40)
    stages = {len(world): _Stage(world, layer, plan.moving) for world, layer in layers}
    ways = (CULLED, NOT_CULLED, CULL_AND_SORT, PLAIN)
    turns = {(way, size): partial(stage.turn, way, frames) for way in ways for size, stage in stages.items()}
    for way, size in turns:  # A layer's first frame makes its arrays and its index.
        stages[size].turn(way, 1, 0)
    seconds = by_turns(turns, rounds, progress)
    seen = {size: statistics.median_low(stage.on_screen) for size, stage in stages.items()}
    return Result(
        benchmark="cull",
        setup=f"A camera of {SCREEN[0]} × {SCREEN[1]} pans over {layers[0][0].name}, where {plan.moving * 100:g}% of "
        f"the nodes move. Each way moves them, and sorts by y; a frame also records the draw list. "
        f"Up to {rounds} rounds of up to {frames} frames, by turns",
        checked="the last frame of every turn has the nodes and the order that testing every box gives",
        series=[Series(way, [point(size, seconds[way, size], seen[size]) for size in stages]) for way in ways],
    )
