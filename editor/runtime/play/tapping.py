"""Taps for behaviors: a pointer that goes down and comes up where no menu button or tap area takes it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from editor.geometry.matrix import Point
from editor.runtime.behaviors.behavior import Behavior
from editor.runtime.input_events import Pointer
from editor.runtime.node import Node
from editor.runtime.play.entity import Entity


class Tap(NamedTuple):
    entity: Entity | None
    """The topmost that listens, if the pointer both went down and came up on it."""
    point: Point
    """In the world."""
    controller: int


class Tapping:
    def __init__(self, to_world: Callable[[float, float], Point], hits: Callable[[Point], Iterable[Node]]) -> None:
        self._to_world, self._hits = to_world, hits
        self._pressed: dict[tuple[int, int], Node | None] = {}

    def taps(self, events: Iterable[object]) -> list[Tap]:
        found = []
        for event in events:
            if not isinstance(event, Pointer) or event.phase == "move":
                continue
            pointer, point = (event.controller, event.id), self._to_world(event.x, event.y)
            if event.phase == "down":
                self._pressed[pointer] = self._taker(point)
            elif pointer in self._pressed:
                pressed = self._pressed.pop(pointer)
                if event.phase == "up" and isinstance(pressed, Entity | None):
                    found.append(Tap(pressed if self._taker(point) is pressed else None, point, event.controller))
        return found

    def _taker(self, point: Point) -> Node | None:
        for hit in self._hits(point):
            if hit.takes_taps:
                return hit
            if listener := next((node for node in hit.lineage() if _listens(node)), None):
                return listener
        return None


def _listens(node: Node) -> bool:
    return isinstance(node, Entity) and any(
        isinstance(one, Behavior) and one.subject is node and one.listens_for_taps for one in (node, *node.children)
    )
