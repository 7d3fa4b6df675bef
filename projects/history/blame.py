"""Who last wrote each value and each cell, and to what from what. An undo or a revert counts as writing."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple
from uuid import UUID

import numpy as np
from msgspec import UNSET
from pyroaring import BitMap

from editor.history.edit import WHOLE
from editor.history.obstacles import slot
from editor.model.cells import Cells
from editor.model.changes import AddRecord, Change, SetCells, SetPlace, SetValue
from editor.model.document import Document
from editor.model.keys import content_key
from editor.model.kinds import LOCAL_TRANSFORM, OWN_KEYS
from editor.model.packed_cells import PackedCells, unpack
from editor.model.records import PLACE, Id, Record
from editor.model.tiles import EMPTY, Cell
from editor.scene.objects import find
from editor.scene.values import followed, values_of
from projects.history import postings, terms
from projects.history.terms import Term, hashed
from projects.store import log


class Holder(NamedTuple):
    """A record that can give a target its values."""

    record: Record
    path: str = ""
    """From that record to the target, where it is a placement around it."""

    def stored_key(self, key: str) -> str:
        return content_key(self.path, key) if self.path else key


class Subject(NamedTuple):
    """All that blame needs of the document, so that the log is read without holding it."""

    holders: list[Holder]
    """The one that wins first."""
    record: Record
    inherited: dict[str, Any]
    """For each effective key, what it follows without the target's own value."""
    carriers: list[tuple[Id, list[Holder]]]
    """An object and then its ancestors, each with its holders."""


class Write(NamedTuple):
    seq: int
    holder: Id
    before: Any
    after: Any


class Blame(NamedTuple):
    created: int
    last: int
    """The latest event on the record, or on what overrides it."""
    moved: tuple[Id, int] | None
    """The latest event that moved it since it was created, with the object that it was made on."""
    fields: dict[str, Write]
    """Only those that somebody has written."""


def subject_of(document: Document, target: Id) -> Subject:
    values = values_of(document, target)
    lineage = find(document, target).lineage() if values.record.type == "object" else ()
    return Subject(
        _holders(document, target),
        values.record,
        {key: followed(document, values, key) for key in values.props},
        [(item.id, _holders(document, item.id)) for item in lineage],
    )


def blame(project_id: UUID, subject: Subject, at: int) -> Blame:
    holders = [*subject.holders, *(holder for _, some in subject.carriers for holder in some)]
    log_of = _Log(project_id, holders, at)
    record = subject.record
    fields = {}
    for key in [*subject.inherited, PLACE]:
        if found := max(log_of.candidates(subject.holders, key), default=None, key=lambda one: one[0]):
            fields[key] = log_of.write(*found)
    created = log_of.writers(record, WHOLE).min()
    moves = (
        (seq, carrier)
        for carrier, some in subject.carriers
        for key in LOCAL_TRANSFORM
        for seq, holder, stored_key in log_of.candidates(some, key)
        if seq > created and seq in log_of.writers(holder, stored_key)
    )
    moved = max(moves, default=None, key=lambda one: one[0])
    overrides = (write.seq for write in fields.values() if write.holder != record.asset)
    last = max(log_of.any_write(record), *overrides, created)
    return Blame(created, last, None if moved is None else (moved[1], moved[0]), fields)


def cell_blame(project_id: UUID, layer: Id, cells: Cells, x: int, y: int, at: int) -> tuple[int, Cell] | None:
    """The event that last wrote a cell, and what was there before. None if nobody has painted it."""
    stamp = int(cells.read(np.array([x]), np.array([y])).stamps[0])
    column, row = terms.taken_back(layer, "x", x), terms.taken_back(layer, "y", y)
    found = postings.read(project_id, [column.subject, row.subject], stamp + 1, at)
    past = log.StoredPast(project_id)
    for seq in [*reversed(list(found[column] & found[row])), *([stamp] if stamp else [])]:
        for change in (one for one in past.event(seq).changes if one.id == layer):
            if isinstance(change, SetCells) and (before := _cell_in(change.before, x, y)) is not None:
                return seq, before
            if isinstance(change, AddRecord) and seq == stamp:
                return seq, EMPTY
    return None


class _Log:
    """The writes to some records, up to a moment."""

    def __init__(self, project_id: UUID, holders: list[Holder], at: int) -> None:
        self._found = postings.read(project_id, (terms.on_record(holder.record.id) for holder in holders), 1, at)
        self._changes = cache(lambda seq: log.StoredPast(project_id).event(seq).changes)

    def writers(self, record: Record, key: str) -> BitMap:
        return self._found[Term(terms.on_record(record.id), hashed(key))]

    def any_write(self, record: Record) -> int:
        return postings.any_of(self._found, {terms.on_record(record.id)}).max()

    def candidates(self, holders: list[Holder], key: str) -> Iterator[tuple[int, Record, str]]:
        """The last write in each holder down to the one whose value shows. Those above it have reset theirs."""
        for holder in holders:
            record, stored_key = holder.record, holder.stored_key(key)
            if (key == PLACE and holder.path) or (record.type == "asset" and holder is not holders[0] and _own(key)):
                continue
            stored = key == PLACE or stored_key in record.props
            # A restore may bring a record back with values older than its last writes, and then stamps all of it.
            writers = self.writers(record, stored_key)
            if writers and writers.max() >= record.stamp:
                yield writers.max(), record, stored_key
            elif stored:
                yield record.stamp, record, stored_key
            if stored:
                return

    def write(self, seq: int, record: Record, key: str) -> Write:
        # The event that made a record may be a large import, and need not be read.
        changes: list[Change] = self._changes(seq) if seq in self.writers(record, key) else []
        for change in changes:
            if isinstance(change, SetValue | SetPlace) and change.id == record.id and slot(change) == key:
                return Write(seq, record.id, change.before, change.after)
        return Write(seq, record.id, UNSET, record.place if key == PLACE else record.props.get(key, UNSET))


def _holders(document: Document, target: Id) -> list[Holder]:
    steps = target.split("/")
    found = [Holder(document[step], "/".join(steps[depth:])) for depth, step in enumerate(steps, 1)]
    asset = found[-1].record.asset
    return found if asset is None else [*found, Holder(document[asset])]


def _own(key: str) -> bool:
    return key in OWN_KEYS or key == PLACE


def _cell_in(packed: PackedCells, x: int, y: int) -> Cell | None:
    cells = unpack(packed)
    codes = cells.codes[(cells.xs == x) & (cells.ys == y)]
    return packed.palette[int(codes[0])] if len(codes) else None
