"""Creating assets, the folders that hold them, and a project's enums and classes."""

from typing import Annotated

from msgspec import Meta

from editor.commands.base import Command, Creating, named
from editor.commands.properties import set_props
from editor.commands.siblings import last_place
from editor.commands.targets import described, of_kind, own_record
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.keys import USER
from editor.model.kinds import KINDS
from editor.model.properties import clean_name
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.pictures import picture, shown_frame
from editor.scene.tree import ancestors
from editor.scene.values import values_of

ASSET_KINDS = tuple(kind.name for kind in KINDS.values() if kind.record == "asset")

AssetKind = Annotated[str, Meta(extra_json_schema={"enum": list(ASSET_KINDS)})]


class CreateAsset(Creating, tag="create_asset"):
    """A sprite takes the size of its image, frame or tile unless one is given."""

    kind: AssetKind
    name: str
    props: Props = {}
    folder: Id | None = None


class CreateFolder(Creating, tag="create_folder"):
    name: str
    folder: Id | None = None


class MoveToFolder(Command, tag="move_to_folder"):
    """Move assets and folders. A null folder is the top level."""

    ids: list[Id]
    folder: Id | None


class CreateEnum(Creating, tag="create_enum"):
    name: str
    values: list[str] = []
    multiple: bool = False


class CreateClass(Creating, tag="create_class"):
    """`members` holds the default of each member by name. Later, they are set as `user.NAME` on the class."""

    name: str
    members: Props = {}


def create(edit: Edit, new_id: Id, kind: str, name: str, props: Props, inside: Record | None = None) -> Record:
    """Add a record that is no object, at the end of a folder or an owner."""
    record_type = KINDS[kind].record
    holder = None if inside is None else inside.id
    in_folder = record_type in ("asset", "folder")
    place = last_place(edit, record_type, owner=None if in_folder else holder, parent=holder if in_folder else None)
    edit.add(new_id, record_type, kind, place, {"name": clean_name(name, edit.limits), **KINDS[kind].initial})
    set_props(edit, new_id, props)
    return edit.document[new_id]


def create_asset(edit: Edit, command: CreateAsset) -> str:
    if command.kind not in ASSET_KINDS:
        raise Refusal("invalid_value", f"kind must be one of {', '.join(ASSET_KINDS)}, not {quoted(command.kind)}")
    folder = _folder(edit, command.folder)
    asset = create(edit, edit.new_id(command.new_id), command.kind, command.name, command.props, folder)
    if asset.kind == "sprite":
        props = values_of(edit.document, asset.id).props
        starting: Props = {}
        if shown := picture(edit.document, props):
            starting |= {"width": shown.width, "height": shown.height}
        if frame := edit.document.get(shown_frame(props)):
            starting["texture"] = frame.place.owner
        write(edit, asset.id, {key: value for key, value in starting.items() if key not in command.props})
    return f"Create {asset.kind} {asset.name}"


def create_folder(edit: Edit, command: CreateFolder) -> str:
    folder = create(edit, edit.new_id(command.new_id), "folder", command.name, {}, _folder(edit, command.folder))
    return f"Create folder {folder.name}"


def move_to_folder(edit: Edit, command: MoveToFolder) -> str:
    folder = _folder(edit, command.folder)
    above = set() if folder is None else {folder.id, *(outer.id for outer in ancestors(edit.document, folder))}
    records = [own_record(edit.document, record_id) for record_id in dict.fromkeys(command.ids)]
    for record in records:
        if record.type not in ("asset", "folder"):
            raise Refusal("wrong_kind", f"{record.name} is {described(record)}; folders hold assets and folders")
        if record.id in above:
            raise Refusal("cycle", f"The folder {record.name} cannot go inside itself")
        if record.place.parent != command.folder:
            edit.relocate(record.id, last_place(edit, record.type, parent=command.folder))
    return f"Move {named(records, 'assets')} to {'the top level' if folder is None else folder.name}"


def create_enum(edit: Edit, command: CreateEnum) -> str:
    props = {"values": command.values, "multiple": command.multiple}
    return f"Create enum {create(edit, edit.new_id(command.new_id), 'enum', command.name, props).name}"


def create_class(edit: Edit, command: CreateClass) -> str:
    props = {f"{USER}{name}": default for name, default in command.members.items()}
    return f"Create class {create(edit, edit.new_id(command.new_id), 'class', command.name, props).name}"


def _folder(edit: Edit, folder: Id | None) -> Record | None:
    return None if folder is None else of_kind(edit.document, folder, "folder")
