"""The layers of a tilemap."""

from editor.commands.assets import create
from editor.commands.base import Command, Creating
from editor.commands.siblings import move_part
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.model.records import Id, Props
from editor.model.refusals import Refusal


class CreateLayer(Creating, tag="create_layer"):
    """Add a layer to a tilemap asset, in front of its others of equal z."""

    tilemap: Id
    name: str
    props: Props = {}


class MoveLayer(Command, tag="move_layer"):
    """Put a layer before another of its tilemap, or with null at the end. Of equal z, later layers are on top."""

    layer: Id
    before: Id | None = None


def create_layer(edit: Edit, command: CreateLayer) -> str:
    tilemap = of_kind(edit.document, command.tilemap, "tilemap")
    layer = create(edit, edit.new_id(command.new_id), "layer", command.name, command.props, tilemap)
    return f"Create layer {layer.name}"


def move_layer(edit: Edit, command: MoveLayer) -> str:
    document = edit.document
    layer = of_kind(document, command.layer, "layer")
    if command.before is not None and of_kind(document, command.before, "layer").place.owner != layer.place.owner:
        raise Refusal("invalid_value", f"{document[command.before].name} is a layer of another tilemap")
    move_part(edit, layer, command.before)
    return f"Move layer {layer.name}"
