"""A node that gives off particles. They are rows of an array, not nodes."""

from typing import NamedTuple, Unpack

import numpy as np

from editor.geometry.grids import Floats
from editor.geometry.matrix import IDENTITY, Point
from editor.runtime.canvas import Canvas, color_of
from editor.runtime.node import Node, NodeValues
from editor.scene.pictures import Picture

MOST_PARTICLES = 20_000
"""Of one node. Past this, the oldest go early."""

_START, _VELOCITY, _GROWTH, _AGE = slice(0, 2), slice(2, 4), 4, 5


class Emission(NamedTuple):
    """With the meanings and the defaults of a particles asset."""

    rate: float = 20
    lifetime: float = 1
    speed: float = 60
    direction: float = -90
    spread: float = 30
    acceleration: Point = (0, 0)
    start_size: float = 8
    end_size: float = 8
    start_color: str = "#ffffff"
    end_color: str = "#ffffff00"


class Particles(Node):
    """They start at its position, and stay behind in the world when it moves, unless they are `local`."""

    def __init__(
        self,
        emission: Emission = Emission(),  # noqa: B008
        picture: Picture | None = None,
        local: bool = False,
        **values: Unpack[NodeValues],
    ) -> None:
        super().__init__(**values)
        self.emission, self.picture, self.local = emission, picture, local
        self.emitting = True
        self._living = np.empty((0, _AGE + 1))
        self._owed = 0.0
        self.tick(self._age_by)
        self.draw(self._paint)

    @property
    def positions(self) -> Floats:
        """Of the living ones, the oldest first."""
        ages = self._living[:, _AGE, None]
        fallen = np.array(self.emission.acceleration) * ages**2 / 2
        return np.asarray(self._living[:, _START] + self._living[:, _VELOCITY] * ages + fallen)

    def burst(self, count: int) -> None:
        self._emit_aged(np.zeros(min(count, MOST_PARTICLES)))

    def _age_by(self, dt: float) -> None:
        self._living[:, _AGE] += dt
        if self.emitting and (rate := self.emission.rate) > 0:
            due, self._owed = divmod(self._owed + rate * dt + 1e-9, 1)
            # Each is as old as it would be without frames, or a fast stream would come in clumps.
            self._emit_aged((np.arange(min(due, MOST_PARTICLES))[::-1] + self._owed) / rate)
        self._living = self._living[self._living[:, _AGE] < self.emission.lifetime]

    def _emit_aged(self, ages: Floats) -> None:
        emission, (a, b, c, d, x, y) = self.emission, IDENTITY if self.local else self.world_matrix
        angles = np.radians(emission.direction + emission.spread * (self.scene.random.random(len(ages)) - 0.5))
        rows = np.empty((len(ages), _AGE + 1))
        rows[:, _START], rows[:, _GROWTH], rows[:, _AGE] = (x, y), np.hypot(a, b), ages
        rows[:, _VELOCITY] = emission.speed * np.column_stack([np.cos(angles), np.sin(angles)]) @ ((a, b), (c, d))
        self._living = np.vstack([self._living, rows])[-MOST_PARTICLES:]

    def _paint(self, canvas: Canvas) -> None:
        emission = self.emission
        if len(self._living) and emission.lifetime > 0:
            share = self._living[:, _AGE] / emission.lifetime
            sizes = (emission.start_size + (emission.end_size - emission.start_size) * share) * self._living[:, _GROWTH]
            colors = np.outer(1 - share, color_of(emission.start_color)) + np.outer(share, color_of(emission.end_color))
            (canvas if self.local else canvas.in_world()).squares(self.picture, self.positions, sizes, colors)
