"""Duplicating objects and assets in place."""

from editor.commands.base import Command, named
from editor.commands.checks import refuse_unless_finite
from editor.commands.copies import copied_props
from editor.commands.move import shift_in_world
from editor.commands.siblings import Spot, new_places, next_sibling
from editor.commands.targets import described, own_record
from editor.history.edit import Edit
from editor.model.cell_limits import cell_use, refuse_too_many_cells
from editor.model.document import Document
from editor.model.records import Id, Place, Record
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_too_many
from editor.scene.objects import find
from editor.scene.tree import held, subtree, topmost


class Duplicate(Command, tag="duplicate"):
    """Put a copy right after each original: an object with its subtree, or an asset with all that it holds.

    Copies of objects are moved by `dx` and `dy` in the world. A tilemap that is placed only in a duplicated scene or
    container is duplicated with it, so that painting the copy leaves the original alone.
    """

    ids: list[Id]
    dx: float = 0
    dy: float = 0


def duplicate(edit: Edit, command: Duplicate) -> str:
    refuse_unless_finite("dx and dy", (command.dx, command.dy))
    document = edit.document
    roots = topmost(document, (own_record(document, record_id) for record_id in command.ids))
    for root in roots:
        if root.type not in ("object", "asset"):
            raise Refusal("wrong_kind", f"{root.name} is {described(root)}; objects and assets can be duplicated")
    objects = [root for root in roots if root.type == "object"]
    copies = _copy(edit, objects, [record for root in objects for record in list(subtree(document, root))[1:]])
    for owner in {str(root.place.owner) for root in objects}:
        refuse_too_many(document, owner, edit.limits)
    for copy in copies:
        shift_in_world(edit, find(document, copy), (command.dx, command.dy))
    for asset in (root for root in roots if root.type == "asset"):
        before = cell_use(document)
        originals = [asset, *_own_tilemaps(document, asset)]
        copies = _copy(edit, originals, [record for original in originals for record in held(document, original.id)])
        refuse_too_many_cells(document, edit.limits, before)
        for original, copy in zip(originals, copies, strict=True):
            edit.store(copy, "name", f"{original.name[: edit.limits.name_length - 5]} copy")
    return f"Duplicate {named(roots, 'objects' if objects else 'assets')}"


def _own_tilemaps(document: Document, asset: Record) -> list[Record]:
    placed = dict.fromkeys(record.asset for record in held(document, asset.id) if record.kind == "tilemap")
    return [
        document[tilemap]
        for tilemap in placed
        if tilemap and all(document[placement].place.owner == asset.id for placement in document.placements(tilemap))
    ]


def _copy(edit: Edit, roots: list[Record], inner: list[Record]) -> list[Id]:
    new_ids = {record.id: edit.new_id() for record in (*roots, *inner)}

    def add(record: Record, place: Place) -> None:
        asset = record.asset and new_ids.get(record.asset, record.asset)
        edit.add(new_ids[record.id], record.type, record.kind, place, copied_props(record.props, new_ids), asset)
        if record.type == "layer":
            edit.fill(new_ids[record.id], edit.document.cells[record.id])

    for root in roots:
        at = edit.document[root.id]
        spot = Spot(at.place.owner, at.place.parent, at.place.group, next_sibling(edit.document, at))
        add(root, *new_places(edit, spot, 1, root.type))
    # Equal keys sort by id, and the copies have other ids, so each list gets fresh keys in its present order.
    for record in inner:
        place = record.place
        owner, parent, group = (link and new_ids.get(link, link) for link in (place.owner, place.parent, place.group))
        if record.type == "tile":
            add(record, Place(place.order, owner))
        else:
            add(record, *new_places(edit, Spot(owner, parent, group), 1, record.type))
    return [new_ids[root.id] for root in roots]
