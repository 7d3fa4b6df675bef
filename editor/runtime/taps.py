"""Areas that answer a tap: a pointer that goes down on one, and comes up on it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Unpack

from editor.runtime.input_events import Pointer
from editor.runtime.node import Node, NodeValues
from editor.runtime.signals import Signal


class TapArea(Node):
    """It draws nothing. Of several under a pointer, only the topmost is tapped."""

    takes_taps = True

    def __init__(self, **values: Unpack[NodeValues]) -> None:
        super().__init__(**values)
        self.on_press: Signal[[Pointer]] = Signal()
        self.on_tap: Signal[[Pointer]] = Signal()


class Taps:
    def __init__(self, hits: Callable[[float, float], Iterator[Node]]) -> None:
        self._hits = hits
        self._pressed: dict[tuple[int, int], TapArea] = {}

    def advance(self, events: Iterable[object]) -> None:
        for event in events:
            if not isinstance(event, Pointer) or event.phase == "move":
                continue
            pressed = self._pressed.pop((event.controller, event.id), None)
            if event.phase == "down" and isinstance(area := self._under(event), TapArea):
                self._pressed[event.controller, event.id] = area
                area.on_press.emit(event)
            elif event.phase == "up" and pressed is not None and self._under(event) is pressed:
                pressed.on_tap.emit(event)

    def _under(self, event: Pointer) -> Node | None:
        return next((node for node in self._hits(event.x, event.y) if node.takes_taps), None)
