"""The entity of a particles object."""

from functools import cached_property

from editor.runtime.particles import Emission, Swarm
from editor.runtime.play.entity import Entity


class Emitter(Entity):
    @cached_property
    def swarm(self) -> Swarm:
        """In the world: particles stay behind when it moves."""
        return Swarm()

    @property
    def emission(self) -> Emission:
        return Emission(*(self.props[key] for key in Emission._fields))

    def build(self) -> None:
        self.tick(lambda dt: self.swarm.age_by(dt, self.emission, self.placed.matrix, self.scene.random))
