"""An edit in the making. It is tried out on the document, and leaves as a list of changes."""

import os
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from editor.history.past import Past
from editor.model.cells import Cells, Chunk, ChunkKey
from editor.model.changes import AddRecord, Change, Frame, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.document import Document
from editor.model.limits import Limits
from editor.model.packed_cells import Columns, PackedCells, pack
from editor.model.records import PLACE, Id, Place, Props, Record, RecordType
from editor.model.refusals import Refusal
from editor.scene.objects import find

WHOLE = ""
"""The key under which adding or removing a record is noted."""
CELLS = "cells"
"""The key under which painting a layer is noted. No property has this name."""


def random_ids() -> Iterator[Id]:
    """Asking the system for each one releases the GIL so often that other threads never get it during a large batch."""
    while True:
        block = os.urandom(16 * 1024)
        for start in range(0, len(block), 16):
            yield str(uuid.UUID(bytes=block[start : start + 16], version=4))


@dataclass(frozen=True)
class Context:
    """All that a command may consult besides the document."""

    past: Past
    image_size: Callable[[str], tuple[int, int] | None]
    """The width and height of a file that was uploaded to this project."""
    limits: Limits = field(default_factory=Limits)
    random_id: Callable[[], Id] = field(default_factory=lambda: random_ids().__next__)
    base: int = 0
    """Of a fork, the last event that it was given. No undo or redo reaches back that far."""


class Edit:
    """Each step shows in `document` at once, so later steps build on it. `finish` and `abandon` put it all back."""

    def __init__(self, document: Document, seq: int, context: Context) -> None:
        self.document = document
        self.seq = seq
        self.context = context
        self.limits = context.limits
        self.created: list[Id] = []
        self.writes = 0
        """How often anything was written, which tells whether a step of the edit did something."""
        self.metered = False
        """Whether to refuse it as soon as it grows too large. A few bytes can ask for any number of copies."""
        self._values = 0
        self._originals: dict[Id, Record | None] = {}
        self._touched: dict[Id, dict[str, int]] = {}
        """By record, each key that was written, and its tie."""
        self._replaced: dict[Id, dict[ChunkKey, Chunk]] = {}
        """By layer, each chunk that was painted in, as it was."""
        self._removed_cells: dict[Id, Cells] = {}
        self._palette_lengths: dict[Id, tuple[Cells, int]] = {}
        self._ties = [0]
        """For each tie, the one that it was merged into, or itself."""
        self._tie = 0

    def new_id(self, wanted: uuid.UUID | None = None) -> Id:
        if wanted is None:
            return self.context.random_id()
        chosen = str(wanted)
        if chosen in self.document or chosen in self._originals or self.context.past.removal(chosen) is not None:
            raise Refusal("id_reused", f"The id {chosen} has been used in this project before")
        return chosen

    def add(
        self, new_id: Id, record_type: RecordType, kind: str, place: Place, props: Props, asset: Id | None = None
    ) -> Record:
        if self.metered and len(self.created) >= (most := self.limits.edit_records):
            raise Refusal("too_large", f"That is past the limit of {most:,} new records in one edit; do it in parts")
        record = Record(id=new_id, type=record_type, kind=kind, asset=asset, place=place, props=props, stamp=self.seq)
        self.restore(record)
        self.created.append(new_id)
        return record

    def restore(self, record: Record, cells: PackedCells | None = None) -> None:
        """Bring a record back as it was, stamps included."""
        self._touch(record.id, WHOLE)
        self.document.put(record)
        if cells is not None:
            self.document.cells[record.id] = Cells(cells)

    def fill(self, new_layer: Id, cells: Cells) -> None:
        """Give a layer that this edit added a copy of these cells."""
        self.document.cells[new_layer] = cells.copy(self.seq)

    def cells(self, layer: Id) -> Cells:
        """To get codes from. Its palette is put back too, or refused strokes would pile up in it."""
        cells = self.document.cells[layer]
        self._palette_lengths.setdefault(layer, (cells, len(cells.palette)))
        return cells

    def paint(self, layer: Id, columns: Columns) -> None:
        """Write cells with their stamps. The codes are those of `cells`."""
        if len(columns.xs):
            self.writes += 1
            self.document.cells[layer].write(columns, self._replaced.setdefault(layer, {}))

    def remove(self, record_id: Id) -> None:
        self._touch(record_id, WHOLE)
        if record_id in self.document.cells:
            self._removed_cells[record_id] = self.document.cells[record_id]
        self.document.discard(record_id)

    def store(self, record_id: Id, key: str, value: Any, stamp: int | None = None) -> None:
        """Set a slot, or unset it with `UNSET`. Without `stamp`, a value that is there already is left alone."""
        record = self.document[record_id]
        if stamp is not None or record.props.get(key, UNSET) != value:
            self._values += 1
            if self.metered and self._values > (most := self.limits.edit_values):
                raise Refusal("too_large", f"That is past the limit of {most:,} values in one edit; do it in parts")
            self._touch(record_id, key)
            self.document.put_value(record_id, key, value, self.seq if stamp is None else stamp)

    def relocate(self, record_id: Id, place: Place, stamp: int | None = None) -> None:
        record = self.document[record_id]
        if stamp is not None or record.place != place:
            self._touch(record_id, PLACE)
            self.document.put(record.with_place(place, self.seq if stamp is None else stamp))

    @contextmanager
    def tied(self) -> Iterator[None]:
        """What is written in here makes sense only as a whole, so an undo takes back all of it or none."""
        outer = self._tie
        if not outer:
            self._tie = len(self._ties)
            self._ties.append(self._tie)
        try:
            yield
        finally:
            self._tie = outer

    def abandon(self) -> None:
        for record_id, original in self._originals.items():
            if original is None:
                self.document.discard(record_id)
            else:
                self.document.put(original)
        cells = self.document.cells
        for layer, removed in self._removed_cells.items():
            if layer in cells:
                cells[layer] = removed
        for layer, replaced in self._replaced.items():
            if layer in cells:
                cells[layer].put_back(replaced)
        for painted, length in self._palette_lengths.values():
            painted.forget_codes(length)
        self._originals, self._touched, self.created = {}, {}, []
        self._replaced, self._removed_cells, self._palette_lengths = {}, {}, {}

    def finish(self) -> tuple[list[Change], list[Id]]:
        """The net changes, and the ids that they create."""
        changes = [change for record_id in self._originals for change in self._changes_of(record_id)]
        if self._replaced:
            changes += self._strokes()
        created = [record_id for record_id in self.created if record_id in self.document]
        self.abandon()
        return self._with_what_removals_need(self._with_settled_ties(changes)), created

    def _touch(self, record_id: Id, key: str) -> None:
        self.writes += 1
        if record_id not in self._originals:
            self._originals[record_id] = self.document.get(record_id)
        keys = self._touched.setdefault(record_id, {})
        keys[key] = self._merged(keys.get(key, 0), self._tie) if len(self._ties) > 1 else 0

    def _merged(self, one: int, other: int) -> int:
        one, other = self._root(one), self._root(other)
        if one and other:
            self._ties[other] = one
        return one or other

    def _root(self, tie: int) -> int:
        while self._ties[tie] != tie:
            tie = self._ties[tie]
        return tie

    def _changes_of(self, record_id: Id) -> Iterator[Change]:
        before, after, keys = self._originals[record_id], self.document.get(record_id), self._touched[record_id]
        if before is None or after is None:
            tie = 0
            for other in keys.values():
                tie = self._merged(tie, other)
            if after is not None:
                yield AddRecord(after, self._packed_cells(record_id), tie=tie)
            elif before is not None:
                yield RemoveRecord(before, tie=tie)
            return
        for key, tie in keys.items():
            stamps = before.stamp_of(key), after.stamp_of(key)
            if key == PLACE:
                yield SetPlace(record_id, *stamps, before.place, after.place, tie=tie)
            else:
                yield SetValue(
                    record_id, key, *stamps, before.props.get(key, UNSET), after.props.get(key, UNSET), tie=tie
                )

    def _strokes(self) -> Iterator[SetCells]:
        """A layer that comes or goes carries its cells itself."""
        for layer, replaced in self._replaced.items():
            cells = self.document.cells.get(layer)
            if cells is not None and self._originals.get(layer, True):
                before, after = cells.changed_since(replaced)
                if len(after.xs):
                    yield SetCells(layer, pack(before, cells.palette), pack(after, cells.palette))

    def _packed_cells(self, record_id: Id) -> PackedCells | None:
        cells = self.document.cells.get(record_id)
        return cells.packed() if cells is not None and cells.chunks else None

    def _with_settled_ties(self, changes: list[Change]) -> list[Change]:
        """Drop what changes no value, unless it stamps a slot for a tie that does. Number the ties from 1."""
        if len(self._ties) == 1:
            return list(filter(alters, changes))
        live = {self._root(change.tie) for change in changes if change.tie and alters(change)}
        kept = [change for change in changes if alters(change) or self._root(change.tie) in live]
        if not live:
            return kept
        sizes = Counter(self._root(change.tie) for change in kept if change.tie)
        numbers = {tie: number for number, tie in enumerate((tie for tie, size in sizes.items() if size > 1), 1)}
        return [replace(change, tie=numbers.get(self._root(change.tie), 0)) for change in kept]

    def _with_what_removals_need(self, changes: list[Change]) -> list[Change]:
        removed = {change.id for change in changes if isinstance(change, RemoveRecord)}
        frames: dict[Id, Frame] = {}
        for index, change in enumerate(changes if removed else ()):
            if isinstance(change, RemoveRecord) and change.record.type == "layer":
                changes[index] = replace(change, cells=self._packed_cells(change.id))
            elif isinstance(change, RemoveRecord) and change.record.type == "object":
                parent = change.record.place.parent
                if parent is not None and parent not in removed:
                    if parent not in frames:
                        frames[parent] = find(self.document, parent).frame
                    changes[index] = replace(change, frame=frames[parent] if frames[parent].finite else None)
        return changes


def alters(change: Change) -> bool:
    """Whether it changes more than a stamp."""
    return not isinstance(change, SetValue | SetPlace) or change.before != change.after
