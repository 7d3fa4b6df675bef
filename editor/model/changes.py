"""Changes, and `apply`. A change knows no rule, so old events replay whatever the rules become."""

import math
from collections.abc import Iterable
from typing import Any

from msgspec import UNSET, Struct

from editor.geometry.matrix import Matrix
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.packed_cells import PackedCells
from editor.model.records import Id, Place, Record


class Frame(Struct, frozen=True, omit_defaults=True):
    """What a parent hands to its children: its world matrix and world z."""

    matrix: Matrix
    z: float

    @property
    def finite(self) -> bool:
        """A long chain of large scales overflows, and JSON has no way to store that."""
        return all(map(math.isfinite, self.matrix))


class _Change(Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="op", gc=False):
    tie: int = 0
    """Changes of one event that share a tie other than 0 are taken back together or not at all."""


class AddRecord(_Change, frozen=True, tag="add"):
    record: Record
    cells: PackedCells | None = None
    """A layer comes and goes with its cells."""

    @property
    def id(self) -> Id:
        return self.record.id


class RemoveRecord(_Change, frozen=True, tag="remove"):
    record: Record
    frame: Frame | None = None
    """The frame of a parent that stayed, so that the object can return looking the same once that is gone too."""
    cells: PackedCells | None = None

    @property
    def id(self) -> Id:
        return self.record.id


class SetValue(_Change, frozen=True, tag="set"):
    """`before` or `after` is absent where the property is unset. They are equal where only the stamp moves."""

    id: Id
    key: str
    stamp_before: int
    stamp_after: int
    before: Any = UNSET
    after: Any = UNSET


class SetPlace(_Change, frozen=True, tag="place"):
    id: Id
    stamp_before: int
    stamp_after: int
    before: Place
    after: Place


class SetCells(_Change, frozen=True, tag="cells"):
    """Both sides list the same cells of the layer `id`, in the same order."""

    id: Id
    before: PackedCells
    after: PackedCells


Change = AddRecord | RemoveRecord | SetValue | SetPlace | SetCells


def apply(document: Document, changes: Iterable[Change]) -> None:
    records = document.records
    for change in changes:
        if isinstance(change, SetValue):
            document.put_value(change.id, change.key, change.after, change.stamp_after)
        elif isinstance(change, SetPlace):
            document.put(records[change.id].with_place(change.after, change.stamp_after))
        elif isinstance(change, SetCells):
            cells = document.cells[change.id]
            cells.write(cells.unpacked(change.after))
        elif isinstance(change, AddRecord):
            document.put(change.record)
            if change.cells is not None:
                document.cells[change.id] = Cells(change.cells)
        else:
            document.discard(change.id)


def inverse(change: Change) -> Change:
    """The change that puts back the earlier value, with its earlier stamp."""
    if isinstance(change, SetValue):
        return SetValue(change.id, change.key, change.stamp_after, change.stamp_before, change.after, change.before)
    if isinstance(change, SetPlace):
        return SetPlace(change.id, change.stamp_after, change.stamp_before, change.after, change.before)
    if isinstance(change, SetCells):
        return SetCells(change.id, change.after, change.before)
    if isinstance(change, AddRecord):
        return RemoveRecord(change.record, cells=change.cells)
    return AddRecord(change.record, change.cells)
