"""Replaying events that no server is known to have decided.

Replay and undo check nothing, and any moment can be opened. So every event must lead to a valid document, and what it
says was there before must be true, or undoing it would bring in values that were never checked.
"""

import re
from collections.abc import Mapping, Set
from datetime import datetime
from typing import Any

import msgspec
from msgspec import UNSET

from editor.formats.archive.cell_checks import CellChecks
from editor.formats.archive.contents import refuse_odd_time
from editor.formats.archive.link_checks import refuse_broken_links
from editor.formats.archive.value_checks import ValueChecks, refuse_odd_id, refuse_odd_stamps
from editor.formats.report import broken
from editor.history.obstacles import slot
from editor.history.state import State
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.events import Event, UnknownFormat, decode_event
from editor.model.limits import Limits
from editor.model.records import PLACE, Id, Record
from editor.model.refusals import Refusal, quoted

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d{1,6})?Z", re.ASCII)
_WORD = re.compile(r"[\w-]{0,128}", re.ASCII)
_LARGEST_COUNT = 2**31

_spelling = msgspec.json.Encoder(order="sorted").encode


class CheckedReplay:
    def __init__(self, state: State, actors: Set[str], images: Mapping[str, tuple[int, int]], limits: Limits) -> None:
        self._state, self._document = state, state.document
        self._actors = actors
        self._limits = limits
        self._values = ValueChecks(state.document, images, limits)
        self._cells = CellChecks(state.document, limits)

    def advance(self, body: bytes) -> Event:
        """After a `Refusal`, the state is of no use."""
        seq = self._state.seq + 1
        try:
            try:
                event = decode_event(body)
            except UnknownFormat as error:
                raise broken(str(error)) from None
            except (ValueError, RecursionError) as error:
                raise broken(f"it cannot be read ({error})") from None
            self._check_head(event, seq)
            _refuse_repeats(event.changes)
            for change in event.changes:
                self._check_change(change, seq)
            self._state.advance(event)
            refuse_broken_links(self._document, event.changes, self._limits)
            self._values.check_outcome(event.changes)
            self._cells.check_outcome(event.changes)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"event {seq} cannot be replayed: {refusal.message}") from None
        return event

    def _check_head(self, event: Event, seq: int) -> None:
        if event.seq != seq:
            raise broken(f"it calls itself event {quoted(event.seq)}")
        for some_id in (event.command_id, *event.created, *event.owners, *(s.id for s in event.skipped)):
            refuse_odd_id(some_id)
        for actor_id in (event.actor_id, *(skip.actor_id for skip in event.skipped)):
            if actor_id is not None and actor_id not in self._actors:
                raise broken(f"the archive does not list the person {quoted(actor_id)}")
        for earlier in (event.compensates, event.undo_under, event.redo_under, *(skip.seq for skip in event.skipped)):
            if earlier is not None and not 0 < earlier < seq:
                raise broken(f"it refers to event {quoted(earlier)}, which is not an earlier one")
        if event.step in ("undo", "redo") and event.compensates is None:
            raise broken(f"it does not name the event of which it is the {event.step}")
        if not all(map(_WORD.fullmatch, (event.type, event.digest, event.stack))):
            raise broken("its type, its digest and its stack must be short words")
        if any(len(text) > self._limits.text_length for text in (event.label, *(s.cause for s in event.skipped))):
            raise Refusal("too_large", f"its label is past the limit of {self._limits.text_length:,} characters")
        if not all(0 <= skip.cells <= skip.of_cells < _LARGEST_COUNT for skip in event.skipped):
            raise broken("it skipped an impossible number of cells")
        refuse_odd_time(_time(event.time))

    def _check_change(self, change: Change, seq: int) -> None:
        record = self._document.get(change.id)
        if not 0 <= change.tie < _LARGEST_COUNT:
            raise broken(f"it has the tie {quoted(change.tie)}")
        if isinstance(change, AddRecord):
            if record is not None:
                raise broken(f"it adds {record.name}, which is there already")
            self._values.check_record(change.record, seq)
            self._cells.check_added(change, seq)
        elif record is None:
            raise broken(f"it changes {quoted(change.id)}, which is not there")
        elif not self._starts_from(record, change, seq):
            raise broken(f"what it says about {record.name} is not what the earlier events left")
        elif isinstance(change, SetValue | SetPlace):
            refuse_odd_stamps([change.stamp_after], seq)
            if isinstance(change, SetValue):
                self._values.check_value(record, change.key, change.after)

    def _starts_from(self, record: Record, change: Change, seq: int) -> bool:
        if isinstance(change, SetValue):
            stored = record.props.get(change.key, UNSET)
            return change.stamp_before == record.stamp_of(change.key) and _same(change.before, stored)
        if isinstance(change, SetPlace):
            return (change.stamp_before, change.before) == (record.stamp_of(PLACE), record.place)
        if isinstance(change, SetCells):
            return self._cells.starts_from_layer(change, seq)
        assert isinstance(change, RemoveRecord)
        cells = self._document.cells.get(record.id)
        return _same(change.record, record) and change.cells == (cells.packed() if cells and cells.chunks else None)


def _same(one: Any, other: Any) -> bool:
    """To Python, true equals 1."""
    return one is other or (one == other and _spelling(one) == _spelling(other))


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text if _TIME.fullmatch(text) else "")
    except ValueError:
        raise broken(f"{quoted(text)} is not a time in UTC") from None


def _refuse_repeats(changes: list[Change]) -> None:
    """So each change can be compared with the document as it was before the event."""
    if len(changes) > 1:
        whole: set[Id] = {change.id for change in changes if isinstance(change, AddRecord | RemoveRecord)}
        slots = {(change.id, "" if change.id in whole else slot(change)) for change in changes}
        if len(slots) < len(changes):
            raise broken("it changes one thing twice")
