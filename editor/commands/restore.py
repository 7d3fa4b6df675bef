"""Putting a project, or one asset, back as it was. No client can send this command, since it carries a document."""

from collections.abc import Iterable, Iterator
from contextlib import nullcontext

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from editor.commands.base import Command
from editor.commands.copies import copied_props
from editor.commands.siblings import last_place
from editor.history.diff import is_content
from editor.history.edit import Edit
from editor.model.cell_limits import cell_use, refuse_too_many_cells
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.keys import BOOKKEEPING, COPY_OF
from editor.model.kinds import KINDS, LOCAL_TRANSFORM, properties_of
from editor.model.records import Id, Place, Record
from editor.model.references import references
from editor.model.refusals import Refusal, quoted
from editor.scene.containers import refuse_container_cycle, refuse_too_deep, refuse_too_many
from editor.scene.graphs import refuse_too_large_graph
from editor.scene.tree import held

_DEFINITIONS = ("asset", "enum", "class")


class Restore(Command, tag="restore"):
    """An asset comes with all that it holds, with the tilemaps that only it places, and with what it needs of
    the things that have been deleted since. Every other asset stays as it is.
    """

    then: Document
    moment: str
    """What the label calls it: a version's name, or an event's number."""
    asset: Id | None = None


def restore(edit: Edit, command: Restore) -> str:
    now, then = edit.document, command.then
    before = cell_use(now)
    if command.asset is None:
        what = "the project"
        wanted = list(filter(is_content, then.records.values()))
        present = list(filter(is_content, now.records.values()))
    else:
        asset = then.get(command.asset)
        if asset is None or asset.type not in _DEFINITIONS:
            name = now[command.asset].name if command.asset in now else quoted(command.asset)
            raise Refusal("not_found", f"There was no asset {name} at {command.moment}")
        wholes = [asset, *_own_tilemaps(now, then, asset)]
        what = asset.name
        present = [record for whole in wholes if whole.id in now for record in held(now, whole.id)]
        wanted = _fitted(edit, _with_needs(now, then, wholes), {record.id for record in present})
    kept = {record.id for record in wanted}
    for record in present:
        if record.id not in kept:
            edit.remove(record.id)
    for record in wanted:
        _put_back(edit, record, then.cells.get(record.id))
    _refuse_invalid(edit, [now[record.id] for record in wanted])
    refuse_too_many_cells(now, edit.limits, before)
    return f"Restore {what} to {command.moment}"


def _own_tilemaps(now: Document, then: Document, asset: Record) -> list[Record]:
    placed = dict.fromkeys(str(record.asset) for record in held(then, asset.id) if record.kind == "tilemap")
    return [
        then[tilemap]
        for tilemap in placed
        if all(now[placement].place.owner == asset.id for placement in now.placements(tilemap))
    ]


def _with_needs(now: Document, then: Document, wholes: list[Record]) -> list[Record]:
    wanted = {record.id: record for whole in wholes for record in (whole, *held(then, whole.id))}
    pending = list(wanted.values())
    for record in pending:
        for needed in (then.get(target) for target in _needs(then, record) if target not in now):
            if needed is None or needed.id in wanted or needed.type not in (*_DEFINITIONS, "frame"):
                continue
            whole = needed if needed.place.owner is None or needed.place.owner in now else then[needed.place.owner]
            found = [one for one in (whole, *held(then, whole.id)) if one.id not in wanted]
            wanted.update((one.id, one) for one in found)
            pending += found
    return pending


def _needs(then: Document, record: Record) -> Iterator[Id | None]:
    yield record.asset
    yield from (target for key, target in references(record) if key != COPY_OF)
    if record.type == "layer":
        yield from sorted(then.cells[record.id].tilesets())


def _fitted(edit: Edit, wanted: list[Record], replaced: set[Id]) -> list[Record]:
    """An asset keeps its folder. An object that has gone into another container stays there, and a copy returns."""
    now = edit.document
    taken = (record for record in wanted if record.type == "object" and record.id in now and record.id not in replaced)
    new_ids = {record.id: edit.new_id() for record in taken}
    return [
        replace(record, place=_home(edit, record)) if record.type in _DEFINITIONS else _renamed(record, new_ids)
        for record in wanted
    ]


def _home(edit: Edit, record: Record) -> Place:
    if record.id in edit.document:
        return edit.document[record.id].place
    folder = record.place.parent
    return record.place if folder is None or folder in edit.document else last_place(edit, record.type)


def _renamed(record: Record, new_ids: dict[Id, Id]) -> Record:
    if not new_ids:
        return record
    props, place = copied_props(record.props, new_ids), record.place
    if record.id not in new_ids:
        props |= {key: record.props[key] for key in BOOKKEEPING if key in record.props}
    parent = place.parent and new_ids.get(place.parent, place.parent)
    return replace(record, id=new_ids.get(record.id, record.id), place=replace(place, parent=parent), props=props)


def _put_back(edit: Edit, record: Record, cells: Cells | None) -> None:
    present = edit.document.get(record.id)
    if present is None:
        edit.restore(replace(record, stamp=edit.seq, stamps={}))
        edit.created.append(record.id)
        if cells is not None:
            edit.fill(record.id, cells)
        return
    if (present.place.owner, present.place.parent) != (record.place.owner, record.place.parent):
        # As in a re-parent: an earlier move must not be undone in another parent's frame.
        with edit.tied():
            edit.relocate(record.id, record.place)
            for key in (key for key in LOCAL_TRANSFORM if key in properties_of(record)):
                edit.store(record.id, key, record.props.get(key, UNSET), stamp=edit.seq)
    edit.relocate(record.id, record.place)
    if present.props != record.props:
        # A texture's size follows from its image.
        with edit.tied() if record.kind == "texture" else nullcontext():
            for key in present.props | record.props:
                edit.store(record.id, key, record.props.get(key, UNSET))
    if cells is not None:
        _, old = edit.document.cells[record.id].differences(cells)
        codes = edit.cells(record.id).codes_of(cells.palette)[old.codes]
        edit.paint(record.id, old._replace(codes=codes, stamps=np.full_like(codes, edit.seq)))


def _refuse_invalid(edit: Edit, restored: Iterable[Record]) -> None:
    document = edit.document
    assets = [record for record in restored if record.type == "asset"]
    for behavior in (asset for asset in assets if asset.kind == "behavior"):
        refuse_too_large_graph(document, behavior.id, edit.limits)
    owners = [record for record in assets if KINDS[record.kind].holds_objects]
    for owner in owners:
        for container in document.placed_containers(owner.id):
            refuse_container_cycle(document, document[container], owner)
    for owner in owners:
        refuse_too_many(document, owner.id, edit.limits)
        refuse_too_deep(document, document.children(owner.id), edit.limits)
