"""Stopping a run before a heap of colliders, of which each touches all others, takes all time and memory."""

import pymunk

from editor.runtime.play.bodies import Body
from editor.runtime.play.contacts import Contacts
from editor.runtime.play.entity import Entity
from editor.runtime.play.stops import Stopped


class Crowding:
    """A step of pymunk cannot be broken off, so the pairs are counted as their shapes arrive."""

    def __init__(self, contacts: Contacts, most: int) -> None:
        self._contacts, self._most = contacts, most
        self._arrived: dict[Entity, int] = {}
        self._total = 0

    def count(self, collider: Entity, body: Body) -> None:
        """It has just been made, or put somewhere."""
        if not body.moves:
            return
        near = (
            self._contacts.space.bb_query(shape.cache_bb(), pymunk.ShapeFilter()) for shape in body.shapes[collider]
        )
        pairs = sum(other.body is not body.body for others in near for other in others)
        self._total += pairs - self._arrived.get(collider, 0)
        self._arrived[collider] = pairs
        if self._total > self._most:
            raise self._stop(body.subject)

    def end_tick(self) -> None:
        self._arrived, self._total = {}, 0
        if len(self._contacts) > self._most:
            raise self._stop(self._contacts.youngest.whole)

    def _stop(self, entity: Entity) -> Stopped:
        problem = f"With {entity.name}, more than {self._most:,} pairs of colliders touch. Are too many in one place?"
        return Stopped(problem, *entity.origin.maker)
