"""What a game shows at one tick, in the form that a browser is sent."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from editor.geometry.matrix import Matrix, Point
from editor.model.records import Id
from editor.scene.objects import Color
from editor.scene.quads import DrawList


class PlainLayer(NamedTuple):
    """A layer of tiles that neither sort by Y nor animate. Whoever has the document can draw it from that."""

    before: int
    """The index of the quad that is drawn next after it."""
    key: int
    layer: Id
    matrix: Matrix
    """From the layer to the world, with parallax."""
    color: Color


@dataclass(frozen=True)
class Frame:
    tick: int
    scene: Id
    """The scene that plays now, or the menu that plays alone."""
    size: tuple[int, int]
    """Of the screen, on which a unit of the world is a pixel."""
    center: Point
    """The point of the world in the middle of the screen."""
    background: str | None
    shader: Id | None
    """The main camera's."""
    world: DrawList
    """In the world, with parallax. It reaches a little past the screen, for a view between two frames."""
    keys: NDArray[np.uint32]
    """For each quad of `world`, its entity, or 0 for a tile or a particle. The lines of a text share a key."""
    layers: list[PlainLayer]
    overlay: DrawList
    """In pixels of the screen, over the world: the menu."""


class Row(NamedTuple):
    """An entity in the running hierarchy."""

    key: int
    parent: int
    """0 at the top level."""
    name: str
    kind: str
    enabled: bool
    group: str | None
    """The name of its group. Members of one group follow each other."""
    object: Id | None
    """Its id in the scene. None if it was spawned."""
    asset: Id | None
