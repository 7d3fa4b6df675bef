"""The root of a game's tree: the world, and over it the menu and whatever else is added."""

from collections.abc import Callable, Iterator
from typing import Any

from editor.geometry.matrix import IDENTITY, Matrix
from editor.runtime.node import Node
from editor.scene.objects import WHITE, Color


class Stage(Node):
    """It asks each child for its order, since the world's is not that of its tree."""

    @property
    def layers(self) -> list[Node]:
        return self._children._among(self._children[:])

    def hit_all(self, x: float, y: float) -> Iterator[Node]:
        for layer in reversed(self.layers):
            yield from layer.hit_all(x, y)

    def _shown(
        self, view: Matrix = IDENTITY, children_of: Callable[..., Any] = Node._children_shown
    ) -> Iterator[tuple[Node, Matrix, Color]]:
        yield self, view, WHITE
        for layer in self.layers:
            yield from layer._shown(view, children_of)
