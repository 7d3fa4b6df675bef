"""A project as the fold of its events: its document, and the tops of everybody's undo and redo stacks."""

from dataclasses import dataclass, field

from msgspec import Struct

from editor.model.changes import apply, inverse
from editor.model.document import Document
from editor.model.events import Event


class Tops(Struct, frozen=True):
    """The events that an undo and a redo would compensate. Each of those names the one under it."""

    undo: int | None = None
    redo: int | None = None


@dataclass
class State:
    document: Document = field(default_factory=Document)
    seq: int = 0
    stacks: dict[str, Tops] = field(default_factory=dict)

    def tops(self, stack: str, base: int = 0) -> Tops:
        """In a fork, the stacks end above its `base`. So the state is the fold of the log, there as anywhere."""
        tops = self.stacks.get(stack) or Tops()
        return Tops(*(top if top and top > base else None for top in (tops.undo, tops.redo))) if base else tops

    def advance(self, event: Event) -> None:
        if event.seq != self.seq + 1:
            raise ValueError(f"Event {event.seq} does not follow event {self.seq}")
        apply(self.document, event.changes)
        self.seq = event.seq
        if event.step == "undo":
            self.stacks[event.stack] = Tops(event.undo_under, event.seq)
        elif event.step != "none":
            self.stacks[event.stack] = Tops(event.seq, event.redo_under)

    def rewind(self, events: list[Event], stacks: dict[str, Tops]) -> None:
        """Forget the latest events, which were never stored. `stacks` is what the stacks were before them."""
        for event in reversed(events):
            apply(self.document, map(inverse, event.changes))
            self.seq = event.seq - 1
        self.stacks = stacks
