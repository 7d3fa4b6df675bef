"""What stands in the way of taking a change back, and which event put it there."""

from functools import cached_property
from typing import NamedTuple

from editor.history.edit import CELLS, WHOLE, Edit
from editor.history.strokes import stamps_since
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.events import Event, SkipReason
from editor.model.keys import split_content_key
from editor.model.kinds import spoken
from editor.model.records import PLACE, Id, Record

_LOOK_BACK = 200
"""How many of the latest events are searched for the undo that put an old value back."""


class Obstacle(NamedTuple):
    reason: SkipReason
    cause: str
    seq: int | None


Faults = dict[Id, Obstacle]
"""By record, why its changes cannot be taken back."""


class Witness:
    """Compares an event with the document as it is now. It reads each earlier event at most once."""

    def __init__(self, edit: Edit, event: Event, own_stack: str | None) -> None:
        self._document = edit.document
        self._past = edit.context.past
        self._event = event
        self._own_stack = own_stack
        self._events: dict[int, Event] = {event.seq: event}
        self._removed_names: dict[int, dict[Id, str]] = {}
        self._origins: dict[int, int] = {}
        self._restored: dict[int, set[Id]] = {}
        self._unsearched = list(range(max(event.seq + 1, edit.seq - _LOOK_BACK), edit.seq))
        self._restorers: dict[tuple[Id, str], int] = {}

    def event(self, seq: int) -> Event:
        if seq not in self._events:
            self._events[seq] = self._past.event(seq)
        return self._events[seq]

    def writer(self, record: Record, key: str) -> int | None:
        """The later event that gave a slot its value or, for `WHOLE`, that added the record."""
        return self.stamper(record.id, key, record.stamp_of(key))

    def stamper(self, record_id: Id, key: str, stamp: int) -> int | None:
        """The later event by which a slot or a cell has this stamp."""
        if stamp > self._event.seq:
            return stamp
        # An older stamp was put back by somebody's undo, and does not tell whose.
        while (record_id, key) not in self._restorers and self._unsearched:
            later = self.event(self._unsearched.pop())
            for change in later.changes if later.compensates else ():
                self._restorers.setdefault((change.id, slot(change)), later.seq)
        return self._restorers.get((record_id, key)) or self._restorers.get((record_id, WHOLE))

    def overtaken(self, change: Change) -> Obstacle | None:
        """Why a change is no longer in effect, if it is not. The cells of a stroke are compared elsewhere."""
        record = self._document.get(change.id)
        if isinstance(change, RemoveRecord):
            if record is not None:
                return Obstacle("changed", f"already brought {record.name} back", self.writer(record, WHOLE))
            # Nobody deletes settings. Their record, whose id is fixed, goes only with an undo of its first value.
            anew = change.record.type != "settings" and self._deleted_anew(change.id)
            return self.deleted(change.id, "deleted") if anew else None
        if record is None:
            return self.deleted(change.id, "deleted")
        if isinstance(change, AddRecord):
            return self._edited(change.record, record) or self._painted(change, record)
        if isinstance(change, SetCells):
            return None
        key = slot(change)
        stamp = record.stamp_of(key)
        if stamp == change.stamp_after:
            # A tie may carry dormant overrides along, and must not be held up by them.
            return None if change.tie else self._content_deleted(key)
        if key == PLACE or record.stamp != stamp == record.stamp_of(PLACE):
            return Obstacle("changed", f"put {record.name} somewhere else", self.writer(record, key))
        name = spoken(record, split_content_key(key)[1])
        return Obstacle("changed", f"changed {name} of {record.name}", self.writer(record, key))

    def deleted(self, record_id: Id, reason: SkipReason) -> Obstacle:
        seq = self._past.removal(record_id)
        if seq is None:
            return Obstacle(reason, "deleted something that it needs", None)
        if seq not in self._removed_names:
            removals = (change for change in self.event(seq).changes if isinstance(change, RemoveRecord))
            self._removed_names[seq] = {change.id: change.record.name for change in removals}
        return Obstacle(reason, f"deleted {self._removed_names[seq][record_id]}", seq)

    def _content_deleted(self, key: str) -> Obstacle | None:
        """For an override of content that has been deleted from its template since."""
        path, _ = split_content_key(key)
        for step in path.split("/") if path else ():
            if step not in self._document and (self._past.removal(step) or 0) > self._event.seq:
                # A restore writes dormant overrides too, whose content may have been gone before it.
                is_restore = self.event(self._origin(self._event.seq)).type == "restore"
                return None if is_restore else self.deleted(step, "deleted")
        return None

    def _deleted_anew(self, record_id: Id) -> bool:
        """Whether a record that the event removed came back, and is now gone by somebody else's doing."""
        own = self._event.seq
        latest = (self._past.removal(record_id) or own) if self._removals_were_disturbed else own
        if latest == own or self._origin(latest) == self._origin(own):
            return False
        if self._origin(latest) < self._origin(own) and record_id in self._restored_by(self._origin(own)):
            return False  # It is gone by an edit that the restore had overruled already.
        return record_id not in self._restored_by(self._origin(latest))

    def _restored_by(self, seq: int) -> set[Id]:
        """Taking back a restore leaves what it had brought back as deleted as it was before."""
        if seq not in self._restored:
            self._restored[seq] = set(self.event(seq).created if self.event(seq).type == "restore" else ())
        return self._restored[seq]

    @cached_property
    def _removals_were_disturbed(self) -> bool:
        """They come back together, so the usual undo of a large delete need not ask the log about each record."""
        removed = [change.id for change in self._event.changes if isinstance(change, RemoveRecord)]
        return any(gone in self._document for gone in removed) or self._past.removal(removed[0]) != self._event.seq

    def _origin(self, seq: int) -> int:
        """The edit that a run of undos, redos and reverts started from."""
        if seq not in self._origins:
            event = self.event(seq)
            while event.compensates is not None:
                event = self.event(event.compensates)
            self._origins[seq] = event.seq
        return self._origins[seq]

    def _edited(self, added: Record, record: Record) -> Obstacle | None:
        keys = sorted(added.stamps.keys() | record.stamps.keys())
        for key in sorted(keys, key=record.stamp_of, reverse=True):
            stamp = record.stamp_of(key)
            if stamp != added.stamp_of(key) and not self._is_own(stamp):
                return Obstacle("changed", f"edited {record.name}", self.writer(record, key))
        return None

    def _painted(self, added: AddRecord, record: Record) -> Obstacle | None:
        for stamp in stamps_since(self._document.cells[record.id], added.cells) if record.type == "layer" else ():
            if not self._is_own(stamp):
                return Obstacle("changed", f"painted on {record.name}", self.stamper(record.id, CELLS, stamp))
        return None

    def _is_own(self, stamp: int) -> bool:
        """What one's own undos had to adjust, such as an orphan's place, is nobody else's work."""
        return stamp > self._event.seq and self.event(stamp).stack == self._own_stack


def slot(change: Change) -> str:
    """The key of what a change writes."""
    if isinstance(change, SetValue):
        return change.key
    if isinstance(change, SetCells):
        return CELLS
    return PLACE if isinstance(change, SetPlace) else WHOLE
