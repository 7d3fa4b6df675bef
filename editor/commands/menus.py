"""The buttons and images of a menu."""

from editor.commands.assets import create
from editor.commands.base import Command, Creating
from editor.commands.siblings import move_part
from editor.commands.targets import described, of_kind
from editor.history.edit import Edit
from editor.model.records import Id, Props
from editor.model.refusals import Refusal


class CreateButton(Creating, tag="create_button"):
    """Add a button to a menu asset, in front of its others."""

    menu: Id
    name: str
    props: Props = {}


class CreateMenuImage(Creating, tag="create_menu_image"):
    """Add a static image to a menu asset, in front of its other images and behind its buttons."""

    menu: Id
    name: str
    props: Props = {}


class MoveMenuItem(Command, tag="move_menu_item"):
    """Put a button before another of its menu, or an image before another, or with null at the end."""

    item: Id
    before: Id | None = None


def create_button(edit: Edit, command: CreateButton) -> str:
    menu = of_kind(edit.document, command.menu, "menu")
    button = create(edit, edit.new_id(command.new_id), "button", command.name, command.props, menu)
    return f"Create button {button.name}"


def create_menu_image(edit: Edit, command: CreateMenuImage) -> str:
    menu = of_kind(edit.document, command.menu, "menu")
    image = create(edit, edit.new_id(command.new_id), "menu_image", command.name, command.props, menu)
    return f"Create menu image {image.name}"


def move_menu_item(edit: Edit, command: MoveMenuItem) -> str:
    document = edit.document
    item = document[command.item]
    if item.type not in ("button", "menu_image"):
        raise Refusal("wrong_kind", f"{item.name} is {described(item)}, where a button or a menu image is needed")
    if command.before is not None and of_kind(document, command.before, item.kind).place.owner != item.place.owner:
        raise Refusal("invalid_value", f"{document[command.before].name} belongs to another menu")
    move_part(edit, item, command.before)
    return f"Reorder {item.name}"
