"""Giving objects colliders."""

from editor.commands.assets import create
from editor.commands.base import Command, Creating, named
from editor.commands.place import Place, place
from editor.commands.targets import of_kind, own_object
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.records import Id
from editor.model.refusals import Refusal
from editor.scene.objects import find


class AddCollider(Creating, tag="add_collider"):
    """Place a collider under an object. Without `asset`, a new collider asset is created too."""

    parent: Id
    asset: Id | None = None


class FitToSprite(Command, tag="fit_to_sprite"):
    """Give colliders the size and pivot of their parent sprites. A circle gets the largest radius that fits."""

    ids: list[Id]


def add_collider(edit: Edit, command: AddCollider) -> str:
    parent = own_object(edit.document, command.parent)
    start = len(edit.created)
    if command.asset is None:
        asset = create(edit, edit.new_id(), "collider", f"{parent.name[: edit.limits.name_length - 9]} collider", {})
    else:
        asset = of_kind(edit.document, command.asset, "collider")
    place(edit, Place(str(parent.place.owner), asset.id, parent.id, new_id=command.new_id))
    edit.created.insert(start, edit.created.pop())  # The object is the main thing.
    return f"Add a collider to {parent.name}"


def fit_to_sprite(edit: Edit, command: FitToSprite) -> str:
    colliders = [find(edit.document, object_id) for object_id in command.ids]
    for collider in colliders:
        if collider.kind != "collider" or collider.parent is None or collider.parent.kind != "sprite":
            raise Refusal("wrong_kind", f"{collider.name} is not a collider under a sprite")
        fitted = {key: collider.parent.props[key] for key in ("width", "height", "pivot")}
        if collider.props["shape"] == "circle":
            fitted = {"radius": min(fitted["width"], fitted["height"]) / 2, "pivot": fitted["pivot"]}
        write(edit, collider.id, fitted)
    return f"Fit {named(colliders, 'colliders')} to the sprite"
