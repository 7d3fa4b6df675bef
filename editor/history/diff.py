"""What differs between two moments of a project, as changes and as people read it."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

import numpy as np
from msgspec import UNSET, Struct

from editor.history.edit import alters
from editor.model.cells import Cells
from editor.model.changes import AddRecord, Change, RemoveRecord, SetCells, SetPlace, SetValue
from editor.model.document import Document
from editor.model.keys import BOOKKEEPING
from editor.model.packed_cells import Columns, PackedCells, pack, unpack
from editor.model.records import PLACE, Id, Record, RecordType
from editor.model.tiles import EMPTY, Cell
from editor.scene.uses import owners_of
from editor.scene.values import unset_value

Status = Literal["added", "removed", "changed"]


class FieldDifference(Struct, frozen=True, omit_defaults=True):
    """`before` or `after` is absent where the value is unset. Those of the key `place` are places."""

    key: str
    before: Any = UNSET
    after: Any = UNSET
    inherited: Any = UNSET
    """What the value follows on the side where it is unset."""


class CellCounts(Struct):
    added: int = 0
    removed: int = 0
    changed: int = 0


class Difference(Struct):
    id: Id
    status: Status
    type: RecordType
    kind: str
    name: str
    owner: Id | None
    """The scene or container of an object or group, or what a part is a piece of."""
    scene: Id | None
    """A scene or container to see it in."""
    fields: list[FieldDifference]
    """Of a record that was changed."""
    cells: CellCounts | None
    """Of a layer."""


def diff(before: Document, after: Document) -> list[Difference]:
    return described(changes_between(before, after), before, after)


def changes_between(before: Document, after: Document) -> Iterator[Change]:
    """What would turn one document into the other, stamps and the view's settings aside."""
    for record in before.records.values():
        if record.id not in after and is_content(record):
            yield RemoveRecord(record, cells=_packed(before, record))
    for record in filter(is_content, after.records.values()):
        earlier = before.get(record.id)
        if earlier is None:
            yield AddRecord(record, _packed(after, record))
            continue
        if earlier.place != record.place:
            yield SetPlace(record.id, 0, 0, earlier.place, record.place)
        if earlier.props != record.props:
            for key in earlier.props | record.props:
                if (old := earlier.props.get(key, UNSET)) != (new := record.props.get(key, UNSET)):
                    yield SetValue(record.id, key, 0, 0, old, new)
        if record.type == "layer":
            yield from _stroke(record.id, before.cells[record.id], after.cells[record.id])


def is_content(record: Record) -> bool:
    """The eye's switches and the game scale are not, so diffs and restores leave them out."""
    return record.kind != "view_settings"


def described(changes: Iterable[Change], before: Document, after: Document) -> list[Difference]:
    """One entry for each record. The documents give names and inherited values, and may be the same one."""
    found: dict[Id, Difference] = {}
    for change in filter(alters, changes):
        if isinstance(change, AddRecord | RemoveRecord):
            found[change.id] = _whole(change, after if isinstance(change, AddRecord) else before)
        elif not (isinstance(change, SetValue) and change.key in BOOKKEEPING):
            if change.id not in found:
                found[change.id] = _entry(after[change.id], "changed", after)
            _note(found[change.id], change, before, after)
        elif change.id in after and after[change.id].kind == "file":  # Its content is in its source.
            found.setdefault(change.id, _entry(after[change.id], "changed", after))
    return list(found.values())


def by_status(before: Columns, were: list[Cell], after: Columns, are: list[Cell]) -> dict[Status, Columns]:
    """Cells that differ, each side with its palette, sorted by what happened to them."""
    was_empty = np.array([cell == EMPTY for cell in were], bool)[before.codes]
    is_empty = np.array([cell == EMPTY for cell in are], bool)[after.codes]
    return {
        "added": after.where(was_empty),
        "removed": before.where(is_empty),
        "changed": after.where(~was_empty & ~is_empty),
    }


def _packed(document: Document, record: Record) -> PackedCells | None:
    return document.cells[record.id].packed() if record.type == "layer" else None


def _stroke(layer: Id, before: Cells, after: Cells) -> Iterator[SetCells]:
    old, new = before.differences(after)
    if len(old.xs):
        yield SetCells(layer, pack(old, before.palette), pack(new, after.palette))


def _entry(record: Record, status: Status, document: Document) -> Difference:
    scene = next(iter(owners_of(document, record)), None)
    return Difference(record.id, status, record.type, record.kind, record.name, record.place.owner, scene, [], None)


def _whole(change: AddRecord | RemoveRecord, document: Document) -> Difference:
    status: Status = "added" if isinstance(change, AddRecord) else "removed"
    entry = _entry(change.record, status, document)
    if change.cells is not None:
        entry.cells = CellCounts(**{status: Cells(change.cells).filled})
    return entry


def _note(entry: Difference, change: SetValue | SetPlace | SetCells, before: Document, after: Document) -> None:
    if isinstance(change, SetPlace):
        entry.fields.append(FieldDifference(PLACE, change.before, change.after))
    elif isinstance(change, SetCells):
        sorted_out = by_status(unpack(change.before), change.before.palette, unpack(change.after), change.after.palette)
        entry.cells = CellCounts(**{status: len(cells.xs) for status, cells in sorted_out.items()})
    else:
        unset_in = before if change.before is UNSET else after if change.after is UNSET else None
        inherited = UNSET if unset_in is None else unset_value(unset_in, change.id, change.key)
        entry.fields.append(FieldDifference(change.key, change.before, change.after, inherited))
