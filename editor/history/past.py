"""What deciding a command needs to know about earlier events."""

from typing import Protocol

from editor.model.changes import RemoveRecord
from editor.model.events import Event
from editor.model.records import Id


class Past(Protocol):
    def event(self, seq: int) -> Event:
        """An event that exists."""

    def removal(self, record_id: Id) -> int | None:
        """The latest event that removed a record, if any did."""


class MemoryPast:
    """Events held in memory, optionally on top of older ones that are kept elsewhere."""

    def __init__(self, older: Past | None = None) -> None:
        self.events: dict[int, Event] = {}
        self.removals: dict[Id, int] = {}
        self._older = older

    def add(self, event: Event) -> None:
        self.events[event.seq] = event
        self.removals.update((change.id, event.seq) for change in event.changes if isinstance(change, RemoveRecord))

    def event(self, seq: int) -> Event:
        return self.events[seq] if seq in self.events or self._older is None else self._older.event(seq)

    def removal(self, record_id: Id) -> int | None:
        if record_id in self.removals or self._older is None:
            return self.removals.get(record_id)
        return self._older.removal(record_id)


def deleted_name(past: Past, record_id: Id) -> str | None:
    """What a record was called when it was removed. None for an id that never was, whatever it looks like."""
    seq = past.removal(record_id)
    changes = () if seq is None else past.event(seq).changes
    return next((one.record.name for one in changes if isinstance(one, RemoveRecord) and one.id == record_id), None)
