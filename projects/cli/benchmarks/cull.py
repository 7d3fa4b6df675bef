"""Whether a frame costs what is on screen: a small and a large world of moving sprites, with and without culling."""

import statistics
import time
from itertools import product

import numpy as np

from editor.runtime import Camera, Node, Picture, Scene, Sprite
from projects.cli.benchmarks.report import Report, WorkNotDone

_WIDTH, _HEIGHT, _SIDE = 1280, 720, 16
_STONE = Picture("stone", 0, 0, _SIDE, _SIDE)
_EVEN_STEPS = (0.7548776662, 0.5698402910)
"""The reciprocals of the plastic number and of its square."""
_WAYS = _CULLED, _ALL_SORTED, _NOT_CULLED = "culled, then sorted", "all sorted, then culled", "not culled"


class _World(Node):
    """Every sprite moves in every frame, seen or not."""

    def __init__(self, count: int, on_screen: int, way: str) -> None:
        super().__init__()
        self._count, self._way = count, way
        # A sprite is on screen while any of it is.
        self._reach = np.array([_WIDTH + _SIDE, _HEIGHT + _SIDE]) * (count / on_screen) ** 0.5 / 2

    def build(self) -> None:
        self._camera, self._layer = self.add(Camera()), self.add(Node(draws_by_y=self._way != _ALL_SORTED))
        random = self.scene.random
        # Spread evenly, since at random the two worlds would have 3% more or fewer on screen.
        spots = (np.arange(self._count)[:, None] * _EVEN_STEPS % 1 * 2 - 1) * self._reach
        for x, y in spots.tolist():
            self._layer.add(Sprite(_STONE, x=x, y=y, anchor=(0.5, 0.5)))
        self._layer.arrays["across"], self._layer.arrays["down"] = random.uniform(-30, 30, (2, self._count))
        self.tick(self._move)

    def _move(self, dt: float) -> None:
        layer, arrays = self._layer, self._layer.arrays
        for place, speed, reach in zip(
            (arrays.x, arrays.y), (arrays["across"], arrays["down"]), self._reach, strict=True
        ):
            place += speed * dt
            speed[np.abs(place) > reach] *= -1
        if self._way == _ALL_SORTED:
            layer.sort_children_by_y()
        if self._way != _NOT_CULLED:
            layer.set_culling_area(*self._camera.area_in(layer))


def run(quick: bool) -> Report:
    sizes, on_screen, rounds, frames = ((500, 2000), 200, 2, 2) if quick else ((5000, 20_000), 2000, 60, 5)
    scenes = {(size, way): Scene(_World(size, on_screen, way), _WIDTH, _HEIGHT) for way, size in product(_WAYS, sizes)}
    times: dict[tuple[int, str], list[float]] = {key: [] for key in scenes}
    counts: dict[tuple[int, str], list[int]] = {key: [] for key in scenes}
    for _, (key, scene), _ in product(range(rounds), scenes.items(), range(frames)):
        start = time.perf_counter()
        scene.update(1 / 60)
        counts[key].append(len(scene.draw()))
        times[key].append((time.perf_counter() - start) * 1000)
    for size in sizes:
        origins, *others = (scenes[size, way].draw().origin for way in _WAYS)
        if not all(np.array_equal(origins, other) for other in others) or (np.diff(origins[:, 1]) < -1e-6).any():
            raise WorkNotDone("Culling changed the picture, or it is not sorted by y")
    medians = {key: statistics.median(found) for key, found in times.items()}
    return Report(
        benchmark="cull",
        setup=f"A frame that moves every sprite, sorts by y and records the draw list of {_WIDTH} × {_HEIGHT}; "
        f"medians of {rounds * frames} frames of each, {frames} at a time by turns",
        checked="the last frames draw the same in every way, in the order of y",
        rows=[
            {
                "way": way,
                "nodes": size,
                "on_screen": statistics.median_low(counts[size, way]),
                "frame_ms": round(medians[size, way], 2),
                "p99_ms": round(float(np.percentile(times[size, way], 99)), 2),
                "ratio": round(medians[size, way] / medians[sizes[0], way], 2),
            }
            for size, way in scenes
        ],
    )
