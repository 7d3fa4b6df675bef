"""The boxes that a benchmark makes its nodes of: generated, or those that a scene draws."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from editor.geometry.grids import Floats
from editor.model.document import Document
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.runtime import Node, Picture, Sprite
from rendering.benchmarks.plans import Spread
from rendering.shot import shoot
from rendering.view import Framing

SCREEN = (1280, 720)
_SIDE = 16
_STONE = Picture("stone", 0, 0, _SIDE, _SIDE)
_EVEN_STEPS = (0.7548776662, 0.5698402910)
"""The reciprocals of the plastic number and of its square."""
_NODES_FOR_A_REPORT = 10_000
_MOST_OF_A_SCENE = 500_000


@dataclass(frozen=True)
class World:
    """Upright boxes around the origin. Both arrays have a row for each axis, and a column for each box."""

    name: str
    feet: Floats
    """The middle of each box's lower edge."""
    sizes: Floats

    def __len__(self) -> int:
        return int(self.feet.shape[1])

    def resized(self, count: int) -> "World":
        """Its boxes nearest the middle, of as many copies side by side as it takes."""
        across = math.ceil(math.sqrt(count / len(self))) | 1
        pitch = np.maximum(np.ptp(self.feet, axis=1) + np.median(self.sizes, axis=1), SCREEN).round()
        cells = np.indices((across, across)).reshape(2, -1) - across // 2
        cells = cells[:, np.argsort(np.abs(cells).max(axis=0), kind="stable")[: math.ceil(count / len(self))]]
        feet = ((cells * pitch[:, None])[:, :, None] + self.feet[:, None, :]).reshape(2, -1)
        kept = np.sort(np.argsort((np.abs(feet) / pitch[:, None]).max(axis=0), kind="stable")[:count])
        return World(self.name, feet[:, kept], self.sizes[:, kept % len(self)])

    def as_layer(self, built: Callable[[int], object]) -> Node:
        """A node with a sprite for each box. `built` is told how many more there are."""
        layer, numbers = Node(), np.vstack([self.feet, self.sizes]).T
        for start in range(0, len(self), _NODES_FOR_A_REPORT):
            some = numbers[start : start + _NODES_FOR_A_REPORT].tolist()
            for x, y, width, height in some:
                layer.add(Sprite(_STONE, x=x, y=y, width=width, height=height, anchor=(0.5, 1)))
            built(len(some))
        return layer


def exact(numbers: Floats) -> Floats:
    """In steps of 1/128, so that every way of working out an edge gives the same number."""
    return np.round(numbers * 128) / 128


def generated(spread: Spread, count: int, on_screen: int) -> World:
    """As wide as it takes to have about that many on a screen."""
    random, sizes = np.random.default_rng(0), np.full((2, count), float(_SIDE))
    if spread == "mixed":
        sides = np.where(np.arange(count) % 200, 2 ** random.uniform(2, 6, count), 2 ** random.uniform(7, 11, count))
        sizes = exact(sides * random.uniform(0.5, 1, (2, count)).clip(4 / sides))
    # A box is on screen while any of it is.
    room = float((sizes + np.array(SCREEN)[:, None]).prod(axis=0).sum()) / on_screen
    extent = np.array(SCREEN)[:, None] * math.sqrt(room / math.prod(SCREEN))
    if spread == "even":
        return World("an even world", exact(_evenly(count) * extent), sizes)
    crowds = (2 ** random.uniform(3, 9, count // 8 + 1)).astype(np.int64)
    cluster = np.searchsorted(crowds.cumsum(), random.permutation(count), side="right")
    radii = 2 ** random.uniform(3, 7, len(crowds))
    feet = (_evenly(len(crowds)) * extent)[:, cluster] + random.normal(size=(2, count)) * radii[cluster]
    return World("a clustered world" + " of mixed sizes" * (spread == "mixed"), exact(feet), sizes)


def _evenly(count: int) -> Floats:
    """In a unit square. At random, two worlds would differ by 3% in what is on screen."""
    return np.outer(_EVEN_STEPS, np.arange(count)) % 1 - 0.5


def world_of_scene(document: Document, scene: Id) -> World:
    """A box around each sprite, tile and line of text that it draws."""
    quads, name = shoot(document, scene, Framing()).quads, document[scene].name
    if not len(quads):
        raise Refusal("invalid_value", f"{name} draws nothing, so there is nothing to measure")
    axes = quads.axes.reshape(-1, 2, 2)
    sizes = np.abs(axes).sum(axis=1)[quads.look].T
    feet = (quads.origin + axes.sum(axis=1)[quads.look] / 2).T
    feet[1] += sizes[1] / 2
    world = World(name, exact(feet - np.median(feet, axis=1, keepdims=True)), exact(sizes.clip(1, 1e9)))
    return world if len(world) <= _MOST_OF_A_SCENE else world.resized(_MOST_OF_A_SCENE)
