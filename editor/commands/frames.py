"""Naming parts of a texture."""

from editor.commands.assets import create
from editor.commands.base import Command, Creating
from editor.commands.targets import of_kind
from editor.history.edit import Edit
from editor.model.records import Id, Record
from editor.model.refusals import Refusal


class CreateFrame(Creating, tag="create_frame"):
    texture: Id
    name: str
    x: int
    y: int
    width: int
    height: int


class CutFrames(Command, tag="cut_frames"):
    """Cut a texture by a grid, row by row, into frames named `prefix 0`, `prefix 1` and so on."""

    texture: Id
    width: int
    height: int
    margin: int = 0
    spacing: int = 0
    prefix: str = "Frame"


def create_frame(edit: Edit, command: CreateFrame) -> str:
    texture = of_kind(edit.document, command.texture, "texture")
    width, height = _size(texture)
    if command.x + command.width > width or command.y + command.height > height:
        raise Refusal("invalid_value", f"The frame reaches outside {texture.name}, which is {width} × {height} pixels")
    box = {"x": command.x, "y": command.y, "width": command.width, "height": command.height}
    return f"Create frame {create(edit, edit.new_id(command.new_id), 'frame', command.name, box, texture).name}"


def cut_frames(edit: Edit, command: CutFrames) -> str:
    texture = of_kind(edit.document, command.texture, "texture")
    if min(command.width, command.height) < 1 or min(command.margin, command.spacing) < 0:
        raise Refusal("invalid_value", "width and height must be at least 1, and margin and spacing at least 0")
    width, height = _size(texture)
    columns = range(command.margin, width - command.width + 1, command.width + command.spacing)
    rows = range(command.margin, height - command.height + 1, command.height + command.spacing)
    count = len(columns) * len(rows)
    if count == 0:
        raise Refusal("invalid_value", f"No such frame fits in {texture.name}, which is {width} × {height} pixels")
    if count > edit.limits.list_length:
        raise Refusal("too_large", f"That grid makes {count:,} frames; the limit is {edit.limits.list_length:,}")
    for number, (y, x) in enumerate((y, x) for y in rows for x in columns):
        box = {"x": x, "y": y, "width": command.width, "height": command.height}
        create(edit, edit.new_id(), "frame", f"{command.prefix} {number}", box, texture)
    return f"Cut {texture.name} into {count:,} frames"


def _size(texture: Record) -> tuple[int, int]:
    return texture.props.get("width", 0), texture.props.get("height", 0)
