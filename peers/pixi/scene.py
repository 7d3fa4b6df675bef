"""The scene that every side shows: sprites strewn at random and sorted by y, in blocks that each fill the view."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tests.browser.comparing import noise

BLOCK = 2000
ZOOM = 4
"""Here the steps of zooming lie close together, so the next ones still show about as many sprites."""
SIDE = 6
PICTURE: bytes = noise(SIDE, SIDE, 1)
BACKGROUND = "#204060"
HERO = (-40, -20)
"""Where the sprite stands that is dragged, and that a teammate moves."""

Spots = NDArray[np.int64]


class Scene:
    """Positions are the middles of sprites, in the world, whose origin is in the middle of the view."""

    def __init__(self, width: int, height: int, count: int) -> None:
        self.size = np.array([width, height])
        span = self.size // ZOOM
        strewn = np.random.default_rng(1).integers(0, span, (2 * BLOCK, 2)) - span // 2
        # A press on the hero must find nothing else, not even an icon.
        self.block: Spots = strewn[np.abs(strewn - HERO).max(axis=1) > SIDE][:BLOCK]
        nearest = sorted(product(range(-6, 7), repeat=2), key=lambda cell: cell[0] ** 2 + cell[1] ** 2)
        self.origins: Spots = np.array(nearest[: count // BLOCK]) * span

    def spots(self, marked: bool = False) -> Spots:
        """Of all sprites but the hero, in tree order."""
        sprites = self.block[np.arange(BLOCK) % 20 > 0] if marked else self.block
        return (self.origins[:, None] + sprites).reshape(-1, 2)

    def build(self, project: Any, marked: bool) -> tuple[str, str]:
        """Gives the ids of the scene and the hero. The middle block is loose objects, and the others are placements.

        If it is `marked`, one object in twenty has an icon and a name instead, and half of those an outline too.
        """
        sprite = project.sprite(PICTURE, "Stone")
        wall, walk = project.create("collider", "Wall", width=SIDE, height=SIDE), project.create("behavior", "Walk")
        marks = {0: wall, 20: walk} if marked else {}
        scene = project.create("scene", "Field", y_sorted_z=[0], background=BACKGROUND)
        block = project.create("container", "Block")
        for into in (block, scene):
            places = [
                {"type": "place", "into": into, "asset": marks.get(index % 40, sprite), "props": {"x": x, "y": y}}
                for index, (x, y) in enumerate(self.block.tolist())
            ]
            project.run("batch", commands=places)
        for x, y in self.origins[1:].tolist():
            project.place(scene, block, x=x, y=y)
        # The view opens on the camera, whose frame lies far outside it.
        project.place(scene, project.create("camera", "Camera", width=4000, height=4000))
        hidden = {f"{kind}_{switch}": False for kind in ("camera", "container") for switch in ("symbol", "name")}
        project.run("set_view_settings", props={"game_scale": str(ZOOM), **hidden})
        project.run("set_settings", props={"symbol_scale": 1 / ZOOM})
        return scene, project.place(scene, sprite, x=HERO[0], y=HERO[1])
