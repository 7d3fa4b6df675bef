"""What entities stand in. It may also hold plain nodes, and draw, as any node does."""

from typing import TYPE_CHECKING, Any

from editor.runtime.branch import Added
from editor.runtime.node import Node

if TYPE_CHECKING:
    from editor.runtime.play.world import World

_WORTH_ARRAYS = 32


class Host(Node):
    world: "World"
    _guests: tuple[Node, ...] = ()

    @property
    def guests(self) -> list[Node]:
        """Its children that are no entities, in their turn."""
        return self._children._among([guest for guest in self._guests if guest._parent is self])

    def add(self, child: Added) -> Added:
        super().add(child)
        if not isinstance(child, Host):
            self._guests = tuple(dict.fromkeys([*self.guests, child]))
            self.world.hosts[self] = None
        if len(self._children) == _WORTH_ARRAYS:
            # Then a tick finds the few children that have callbacks without visiting the rest.
            self._children._packed()
        return child

    def _replace(self, kind: str, callbacks: tuple[Any, ...]) -> None:
        super()._replace(kind, callbacks)
        if kind == "_draw_fns":
            self.world.hosts[self] = None
