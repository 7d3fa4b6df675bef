"""How much a run may do, and what ends it when it cannot go on."""

from dataclasses import dataclass

from editor.model.records import Id


@dataclass(frozen=True, slots=True)
class PlayLimits:
    steps: int = 100_000
    """Graph nodes that run in one tick, in all behaviors together."""
    spawned: int = 10_000
    """Spawned entities that exist at once."""

    @property
    def pairs(self) -> int:
        """Of colliders that touch. One costs a tick as much as several steps."""
        return self.steps // 4


class Stopped(Exception):
    """The run cannot go on. If a graph is the cause, `behavior` is its asset and `node` the node."""

    def __init__(self, message: str, behavior: Id | None = None, node: Id | None = None) -> None:
        super().__init__(message, behavior, node)
        self.message, self.behavior, self.node = message, behavior, node

    def __str__(self) -> str:
        return self.message
