"""Writing down a behavior's graph."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any, NamedTuple

from editor.commands import Connect, CreateNode
from editor.commands.catalog import EditCommand
from editor.model.records import Id

_COLUMN, _ROW = 280, 20


class Output(NamedTuple):
    node: Id
    port: str = "next"

    def __call__(self, port: str) -> "Output":
        """Another output of the same node."""
        return Output(self.node, port)


class Wiring:
    def __init__(self, add: Callable[[EditCommand], Id], behavior: Id) -> None:
        self._add, self.behavior = add, behavior

    def node(self, kind: str, column: float = 0, row: float = 0, /, **inputs: Any) -> Output:
        """An input is given a value, or another node's output."""
        props = {key: value for key, value in inputs.items() if not isinstance(value, Output)}
        node = self._add(CreateNode(self.behavior, kind, {"left": column * _COLUMN, "top": row * _ROW, **props}))
        for key, source in inputs.items():
            if key not in props:
                self._add(Connect(source.node, source.port, node, key))
        return Output(node)

    def chain(self, *nodes: Output) -> None:
        """The flow goes from each to the next."""
        for earlier, later in pairwise(nodes):
            self._add(Connect(earlier.node, earlier.port, later.node, "in"))
