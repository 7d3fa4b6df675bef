"""Applying what a push has prepared. No client can send this command, because its values are taken on trust."""

from contextlib import nullcontext
from typing import NamedTuple

import numpy as np
from msgspec import UNSET

from editor.commands.base import Command
from editor.commands.delete import Delete, delete
from editor.commands.imports import Import, import_
from editor.commands.properties import set_props
from editor.commands.sheets import keeping_tile_numbers
from editor.commands.siblings import Spot, new_places, next_sibling
from editor.geometry.grids import Ints
from editor.history.edit import Edit
from editor.history.overrides import store_override, write
from editor.model.cell_limits import cell_use, refuse_too_many_cells
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.kinds import LOCAL_TRANSFORM, properties_of
from editor.model.packed_cells import Columns, PackedCells
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.model.tiles import Cell
from editor.scene.containers import refuse_too_deep
from editor.scene.tree import ancestors


class Stroke(NamedTuple):
    layer: Id
    xs: Ints
    ys: Ints
    before: list[Cell]
    after: list[Cell]


class Relocation(NamedTuple):
    id: Id
    owner: Id | None
    parent: Id | None
    after: Id | None
    """The sibling that it follows, or None to come first."""


class Push(Command, tag="push"):
    """Refused as `stale` if anything that it was merged with has changed since."""

    adding: Import
    values: dict[Id, Props]
    """By record or content. `UNSET` removes a value."""
    strokes: list[Stroke]
    relocations: list[Relocation]
    removed: list[Id]
    seen: list[Record]
    """Those that it changes or removes, as they were."""
    seen_cells: dict[Id, PackedCells]
    """Of the layers that it removes."""


def push(edit: Edit, command: Push) -> str:
    document = edit.document
    if _is_stale(document, command):
        raise Refusal("stale", "The project changed while the files were being merged")
    before = cell_use(document)
    label = import_(edit, command.adding)
    # Assets first, since an object stores only what differs from its asset.
    for target in sorted(command.values, key=lambda target: document[target.partition("/")[0]].type == "object"):
        _store(edit, target, command.values[target])
    for layer, xs, ys, _, cells in command.strokes:
        edit.paint(layer, Columns(xs, ys, edit.cells(layer).codes_of(cells), np.full_like(xs, edit.seq)))
    for relocation in command.relocations:
        _relocate(edit, relocation)
    moved = [document[one.id] for one in command.relocations if document[one.id].type == "object"]
    refuse_too_deep(document, moved, edit.limits)
    if command.removed:
        delete(edit, Delete(command.removed))
    refuse_too_many_cells(document, edit.limits, before)
    return label


def _is_stale(document: Document, command: Push) -> bool:
    if any(document.get(record.id) != record for record in command.seen):
        return True
    known = {record.id for record in command.seen}
    if any(other not in known for removed in command.removed for other in document.dependants(removed)):
        return True
    needed = {link for one in command.relocations for link in one[1:] if link is not None}
    if any(link not in document for link in needed - {record.id for record in command.adding.records}):
        return True
    for layer, xs, ys, before, _ in command.strokes:
        cells = document.cells.get(layer)
        if cells is None or [cells.palette[code] for code in cells.read(xs, ys).codes.tolist()] != before:
            return True
    return any(document.cells[layer].packed() != packed for layer, packed in command.seen_cells.items())


def _store(edit: Edit, target: Id, props: Props) -> None:
    record = edit.document[target.partition("/")[0]]
    if record.kind == "texture" and "file" in props:
        props = props.copy()
        set_props(edit, target, {"file": props.pop("file")})
    with keeping_tile_numbers(edit, record, props) if record.kind == "tileset" else nullcontext():
        for key, value in props.items():
            # A user-defined value that the file states stays stated, even if it is what would be inherited.
            if value is UNSET or key == SOURCE or key.startswith(USER):
                store_override(edit, target, key, value)
            else:
                write(edit, target, {key: value})


def _relocate(edit: Edit, relocation: Relocation) -> None:
    document, (moving, owner, parent, after) = edit.document, relocation
    record = document[moving]
    if parent is not None and moving in (parent, *(above.id for above in ancestors(document, document[parent]))):
        raise Refusal("cycle", f"{record.name} cannot go inside {document[parent].name}, which is now inside it")
    siblings = (sibling for _, sibling in document.entries(parent or owner, record.type) if sibling != moving)
    before = next(siblings, None) if after is None else next_sibling(document, document[after], {moving})
    same_holder = (record.place.owner, record.place.parent) == (owner, parent)
    if same_holder and next_sibling(document, record) == before:
        return
    [place] = new_places(edit, Spot(owner, parent, before=before), 1, record.type, {moving})
    with edit.tied():
        edit.relocate(moving, place)
        # As in a re-parent: an earlier move must not be undone in another parent's frame.
        for key in () if same_holder else (key for key in LOCAL_TRANSFORM if key in properties_of(record)):
            edit.store(moving, key, record.props.get(key, UNSET), stamp=edit.seq)
