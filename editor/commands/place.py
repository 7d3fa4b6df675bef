"""Placing an asset, or an empty, in a scene or container."""

from editor.commands.base import Creating
from editor.commands.move import drag
from editor.commands.properties import set_props, starting_name
from editor.commands.siblings import last_place
from editor.commands.targets import described, own_object, scene_or_container
from editor.geometry.matrix import map_vector
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_container_cycle, refuse_too_deep, refuse_too_many
from editor.scene.objects import find
from editor.scene.shapes import origin
from editor.scene.snap_context import Size, SnapContext
from editor.scene.snapping import Drag


class Place(Creating, tag="place"):
    """With `snap`, the object is dropped: it lands as though dragged from its parent's origin to its position."""

    into: Id
    asset: Id | None = None
    parent: Id | None = None
    props: Props = {}
    snap: SnapContext | None = None
    zoom: Size = 1.0


def place(edit: Edit, command: Place) -> str:
    document = edit.document
    owner = scene_or_container(document, command.into)
    asset = None if command.asset is None else placeable(document, command.asset, owner)
    if command.parent is not None:
        own_object(document, command.parent, owner.id)
    record = edit.add(
        edit.new_id(command.new_id),
        "object",
        "empty" if asset is None else asset.kind,
        last_place(edit, "object", owner.id, command.parent),
        {"name": starting_name(asset)},
        None if asset is None else asset.id,
    )
    refuse_growth(edit, owner.id, [record])
    set_props(edit, record.id, command.props)
    if command.snap is not None:
        _drop(edit, record.id, command.snap, command.zoom)
    return f"Place {document[record.id].name}"


def placeable(document: Document, asset_id: Id, owner: Record) -> Record:
    """An asset that may go in this scene or container."""
    asset = document[asset_id]
    if asset.type != "asset" or not KINDS[asset.kind].placeable:
        raise Refusal("wrong_kind", f"{asset.name} is {described(asset)}, which cannot be placed")
    if asset.kind == "container":
        refuse_container_cycle(document, asset, owner)
    return asset


def refuse_growth(edit: Edit, owner: Id, roots: list[Record]) -> None:
    """Refuse if objects that were just added make anything too large or too deep."""
    refuse_too_many(edit.document, owner, edit.limits)
    refuse_too_deep(edit.document, roots, edit.limits)


def _drop(edit: Edit, object_id: Id, snap: SnapContext, zoom: float) -> None:
    wanted = find(edit.document, object_id)
    delta = map_vector(wanted.parent_frame.matrix, (wanted.props["x"], wanted.props["y"]))
    write(edit, object_id, {"x": 0, "y": 0})
    item = find(edit.document, object_id)
    drag(edit, [item], Drag(delta, origin(item, offsets=True), zoom), snap.without_self_snapping())
