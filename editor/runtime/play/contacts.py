"""A pymunk space that knows which entities touch."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pymunk

from editor.runtime.play.entity import Entity
from editor.runtime.play.seams import Seams

SLOP = 0.02
"""How deep, in pixels, things may rest in each other."""


class Side(NamedTuple):
    """What a shape stands for."""

    part: Entity
    """A collider or a tilemap."""
    whole: Entity
    """What the other side is told that it met."""


class Collision(NamedTuple):
    begins: bool
    other: Entity


_Meeting = tuple[Entity, Entity]
"""A collider, a tilemap or an ancestor of one, and what it touches."""


class Contacts:
    def __init__(self) -> None:
        self.space = pymunk.Space()
        self.space.collision_slop, self.space.collision_bias = SLOP, 0.5**60
        self._seams = Seams(self.space)
        self.space.on_collision(begin=self._begin, pre_solve=self._seams.smooth, separate=self._separate)
        self.sides: dict[pymunk.Shape, Side] = {}
        self._pairs: dict[frozenset[pymunk.Shape], tuple[Side, Side]] = {}
        self._touched: set[tuple[Side, Side]] = set()
        """Since the last news, however briefly."""
        self._changed = False
        self._meetings: set[_Meeting] = set()

    def __len__(self) -> int:
        """The pairs of shapes that touch."""
        return len(self._pairs)

    @property
    def youngest(self) -> Side:
        """Of those that touch anything."""
        return max((side for sides in self._pairs.values() for side in sides), key=lambda side: side.part.key)

    def add(self, shapes: Iterable[pymunk.Shape], side: Side) -> None:
        for shape in shapes:
            self.sides[shape] = side
            self.space.add(shape)

    def remove(self, shapes: Iterable[pymunk.Shape]) -> None:
        for shape in shapes:
            self.space.remove(shape)
            del self.sides[shape]

    def graze(self, one: pymunk.Shape, other: pymunk.Shape) -> None:
        """Two shapes have touched between steps."""
        self._touched.add((self.sides[one], self.sides[other]))
        self._changed = True

    def news(self) -> dict[Entity, list[Collision]]:
        """Since it was last asked. A shape that was replaced meanwhile, and still touches, makes none.

        A touch that is over already, as in a bounce, begins now and ends the next time.
        """
        if not self._changed:
            return {}
        before, touching = self._meetings, set(self._pairs.values())
        lasting = {meeting for sides in touching for meeting in _meetings(*sides)}
        brief = {meeting for sides in self._touched - touching for meeting in _meetings(*sides)} - lasting - before
        self._meetings, self._touched, self._changed = lasting | brief, set(), bool(brief)
        found: dict[Entity, list[Collision]] = {}
        for begins, meetings in ((False, before - self._meetings), (True, self._meetings - before)):
            for entity, other in sorted(meetings, key=lambda meeting: meeting[1].key):
                found.setdefault(entity, []).append(Collision(begins, other))
        return found

    def _begin(self, arbiter: pymunk.Arbiter, *_: object) -> None:
        one, other = arbiter.shapes
        self._pairs[frozenset((one, other))] = (self.sides[one], self.sides[other])
        self.graze(one, other)
        self._seams.begin(arbiter)

    def _separate(self, arbiter: pymunk.Arbiter, *_: object) -> None:
        self._pairs.pop(frozenset(arbiter.shapes), None)
        self._seams.end(arbiter)
        self._changed = True


def _meetings(one: Side, other: Side) -> Iterator[_Meeting]:
    """An ancestor of both sides meets nothing."""
    for near, far in ((one, other), (other, one)):
        shared = set(far.part.lineage())
        yield from (
            (node, far.whole) for node in near.part.lineage() if isinstance(node, Entity) and node not in shared
        )
