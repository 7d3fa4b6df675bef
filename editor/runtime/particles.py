"""A node that gives off particles. They are rows of an array, not nodes."""

from typing import NamedTuple, Unpack

import numpy as np

from editor.geometry.grids import Floats
from editor.geometry.matrix import IDENTITY, Matrix, Point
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


class Swarm:
    """The living particles of one emitter."""

    def __init__(self) -> None:
        self._living = np.empty((0, _AGE + 1))
        self._owed = 0.0

    def __len__(self) -> int:
        return len(self._living)

    def age_by(self, dt: float, emission: Emission, source: Matrix, random: np.random.Generator) -> None:
        self._living[:, _AGE] += dt
        if (rate := emission.rate) > 0:
            due, self._owed = divmod(self._owed + rate * dt + 1e-9, 1)
            # Each is as old as it would be without frames, or a fast stream would come in clumps.
            self.emit((np.arange(min(due, MOST_PARTICLES))[::-1] + self._owed) / rate, emission, source, random)
        self._living = self._living[self._living[:, _AGE] < emission.lifetime]

    def emit(self, ages: Floats, emission: Emission, source: Matrix, random: np.random.Generator) -> None:
        if not len(ages):
            return
        a, b, c, d, x, y = source
        angles = np.radians(emission.direction + emission.spread * (random.random(len(ages)) - 0.5))
        rows = np.empty((len(ages), _AGE + 1))
        rows[:, _START], rows[:, _GROWTH], rows[:, _AGE] = (x, y), np.hypot(a, b), ages
        rows[:, _VELOCITY] = emission.speed * np.column_stack([np.cos(angles), np.sin(angles)]) @ ((a, b), (c, d))
        self._living = np.vstack([self._living, rows])[-MOST_PARTICLES:]

    def positions(self, emission: Emission) -> Floats:
        ages = self._living[:, _AGE, None]
        fallen = np.array(emission.acceleration) * ages**2 / 2
        return np.asarray(self._living[:, _START] + self._living[:, _VELOCITY] * ages + fallen)

    def squares(self, emission: Emission) -> tuple[Floats, Floats, Floats]:
        """The centre, size and colour of each."""
        share = self._living[:, _AGE] / (emission.lifetime or 1)
        sizes = (emission.start_size + (emission.end_size - emission.start_size) * share) * self._living[:, _GROWTH]
        colors = np.outer(1 - share, color_of(emission.start_color)) + np.outer(share, color_of(emission.end_color))
        return self.positions(emission), sizes, np.clip(colors, 0, 1)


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
        self._swarm = Swarm()
        self.tick(self._age_by)
        self.draw(self._paint)

    @property
    def positions(self) -> Floats:
        """Of the living ones, the oldest first."""
        return self._swarm.positions(self.emission)

    def burst(self, count: int) -> None:
        self._swarm.emit(np.zeros(min(count, MOST_PARTICLES)), self.emission, self._emitted_from, self.scene.random)

    @property
    def _emitted_from(self) -> Matrix:
        return IDENTITY if self.local else self.world_matrix

    def _age_by(self, dt: float) -> None:
        emission = self.emission if self.emitting else self.emission._replace(rate=0)
        self._swarm.age_by(dt, emission, self._emitted_from, self.scene.random)

    def _paint(self, canvas: Canvas) -> None:
        if self._swarm and self.emission.lifetime > 0:
            (canvas if self.local else canvas.in_world()).squares(self.picture, *self._swarm.squares(self.emission))
