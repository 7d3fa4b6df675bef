"""Setting and resetting properties."""

from msgspec import UNSET

from editor.commands.base import Command, named
from editor.commands.checks import refuse_dangling, well_formed, writable_property
from editor.commands.sheets import keeping_tile_numbers
from editor.commands.targets import refuse_settings
from editor.history.edit import Edit
from editor.history.overrides import store_override, write
from editor.model.keys import SOURCE, USER
from editor.model.kinds import spoken
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal, quoted
from editor.scene.sprite_sizes import sprites_at_frame_size, sprites_at_own_size
from editor.scene.values import values_of


class Set(Command, tag="set"):
    """Give objects, content or assets these values."""

    ids: list[Id]
    props: Props


class Reset(Command, tag="reset"):
    """Remove overrides, so that the values follow the asset or the default again."""

    ids: list[Id]
    keys: list[str]


class Rename(Command, tag="rename"):
    """Rename any record."""

    ids: list[Id]
    name: str


def set_(edit: Edit, command: Set) -> str:
    records = [set_props(edit, target, command.props) for target in dict.fromkeys(command.ids)]
    return f"Set {_listed(records, list(command.props))} of {named(records)}"


def rename(edit: Edit, command: Rename) -> str:
    records = [set_props(edit, target, {"name": command.name}) for target in dict.fromkeys(command.ids)]
    return f"Rename {named(records)} to {command.name}"


def reset(edit: Edit, command: Reset) -> str:
    records = [values_of(edit.document, target).record for target in command.ids]
    for target, record in zip(command.ids, records, strict=True):
        refuse_settings(record)
        for key in command.keys:
            writable_property(record, key, edit.limits)
            if key == "name" and "/" not in target:
                if record.type != "object":
                    raise Refusal("invalid_value", f"{record.name} cannot be without a name")
                write(edit, target, {"name": starting_name(edit.document.get(record.asset))})
                continue
            with keeping_tile_numbers(edit, record, [key]):
                if key == "file":
                    _set_image(edit, target, None)
                else:
                    store_override(edit, target, key, UNSET)
    return f"Reset {_listed(records, command.keys)} of {named(records)}"


def starting_name(asset: Record | None) -> str:
    return "Empty" if asset is None else asset.name


def set_props(edit: Edit, target: Id, props: Props) -> Record:
    """Check somebody's values and write them. Gives the record as it was."""
    record = values_of(edit.document, target).record
    refuse_settings(record)
    # The class comes first, as it decides the types and defaults of user-defined properties.
    for part in ({key: props[key] for key in props if (key == "class") == first} for first in (True, False)):
        if part:
            _set_part(edit, target, part)
    return record


def _set_part(edit: Edit, target: Id, props: Props) -> None:
    values = values_of(edit.document, target)
    record, checked = values.record, {}
    for key, given in props.items():
        if key == SOURCE and "/" in target:
            raise Refusal("inside_container", f"The source of {record.name} can be changed only in its container")
        checked[key] = well_formed(edit, record, key, given, values.props.get(key) if key.startswith(USER) else None)
        if checked[key] != values.props.get(key):
            refuse_dangling(edit, record, key, checked[key])
    with keeping_tile_numbers(edit, record, [key for key in checked if checked[key] != values.props.get(key)]):
        if "file" in checked:
            _set_image(edit, target, checked.pop("file"))
        resized: Props = {
            side: checked[side] for side in ("width", "height") if side in checked and record.kind == "frame"
        }
        following = sprites_at_frame_size(edit.document, record) if resized else []
        write(edit, target, checked)
        for sprite in following:
            write(edit, sprite, resized)


def _set_image(edit: Edit, texture: Id, file: str | None) -> None:
    size = (0, 0) if file is None else edit.context.image_size(file)
    if size is None:
        raise Refusal("not_found", f"No image with the id {quoted(file)} has been uploaded to this project")
    following = [] if file is None else sprites_at_own_size(edit.document, edit.document[texture])
    with edit.tied():
        write(edit, texture, {"file": file, "width": size[0], "height": size[1]})
        for sprite in following:
            write(edit, sprite, {"width": size[0], "height": size[1]})


def _listed(records: list[Record], keys: list[str]) -> str:
    if not records or len(keys) > 3:
        return f"{len(keys)} properties"
    return ", ".join(spoken(records[0], key) for key in keys)
