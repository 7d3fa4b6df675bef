"""What stands in the way of taking a change back, and which event put it there."""

from typing import NamedTuple

from editor.history.edit import Edit
from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace
from editor.model.events import Event, SkipReason
from editor.model.keys import split_content_key
from editor.model.records import PLACE, Id, Record


class Obstacle(NamedTuple):
    reason: SkipReason
    cause: str
    seq: int | None


class Witness:
    """Compares an event with the document as it is now. It reads each earlier event at most once."""

    def __init__(self, edit: Edit, event: Event, own_stack: str | None) -> None:
        self._document = edit.document
        self._past = edit.context.past
        self._event = event
        self._own_stack = own_stack
        self._events: dict[int, Event] = {}
        self._removed_names: dict[int, dict[Id, str]] = {}

    def event(self, seq: int) -> Event:
        if seq not in self._events:
            self._events[seq] = self._past.event(seq)
        return self._events[seq]

    def later(self, stamp: int) -> int | None:
        """A stamp from before the event was put back by somebody's undo, and does not tell whose."""
        return stamp if stamp > self._event.seq else None

    def overtaken(self, change: Change) -> Obstacle | None:
        """Why a change is no longer in effect, if it is not."""
        record = self._document.get(change.id)
        if isinstance(change, RemoveRecord):
            return None if record is None else Obstacle("changed", f"already brought {record.name} back", None)
        if record is None:
            return self.deleted(change.id, "deleted")
        if isinstance(change, AddRecord):
            return self._edited(change.record, record)
        key = PLACE if isinstance(change, SetPlace) else change.key
        stamp = record.stamp_of(key)
        if stamp == change.stamp_after:
            return None
        if stamp == record.stamp_of(PLACE) and stamp != record.stamp:
            return Obstacle("changed", f"put {record.name} somewhere else", self.later(stamp))
        return Obstacle("changed", f"changed {split_content_key(key)[1]} of {record.name}", self.later(stamp))

    def deleted(self, record_id: Id, reason: SkipReason) -> Obstacle:
        seq = self._past.removal(record_id)
        if seq is None:
            return Obstacle(reason, "deleted something that it needs", None)
        if seq not in self._removed_names:
            removals = (change for change in self.event(seq).changes if isinstance(change, RemoveRecord))
            self._removed_names[seq] = {change.id: change.record.name for change in removals}
        return Obstacle(reason, f"deleted {self._removed_names[seq][record_id]}", self.later(seq))

    def _edited(self, added: Record, record: Record) -> Obstacle | None:
        keys = added.stamps.keys() | record.stamps.keys()
        stamps = {record.stamp_of(key) for key in keys if record.stamp_of(key) != added.stamp_of(key)}
        for stamp in sorted(stamps, reverse=True):
            # What one's own undos had to adjust, such as an orphan's place, is nobody else's work.
            if self.later(stamp) is None or self.event(stamp).stack != self._own_stack:
                return Obstacle("changed", f"edited {record.name}", self.later(stamp))
        return None
