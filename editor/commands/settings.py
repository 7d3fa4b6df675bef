"""Changing the project's settings."""

from editor.commands.base import Command
from editor.commands.checks import well_formed
from editor.history.edit import Edit
from editor.history.overrides import write
from editor.model.kinds import KINDS, SETTINGS_IDS
from editor.model.records import Place, Props
from editor.model.refusals import Refusal, quoted


class SetSettings(Command, tag="set_settings"):
    """Change settings of the project, as a step that can be undone."""

    props: Props


class SetViewSettings(Command, tag="set_view_settings"):
    """Change the eye's switches or the game scale, for everyone. It enters no undo stack, and leaves redo alone."""

    props: Props


def set_settings(edit: Edit, command: SetSettings) -> str:
    return _change(edit, "settings", "Project settings", command.props)


def set_view_settings(edit: Edit, command: SetViewSettings) -> str:
    return _change(edit, "view_settings", "View settings", command.props)


def _change(edit: Edit, kind: str, name: str, props: Props) -> str:
    """The record comes with the first value that is not a default."""
    labels = {prop.key: prop.label for prop in KINDS[kind].properties if not prop.own}
    for key in props.keys() - labels.keys():
        raise Refusal("unknown_property", f"{name} have no property {quoted(key)}")
    known = edit.document.get(SETTINGS_IDS[kind])
    record = known or edit.add(SETTINGS_IDS[kind], "settings", kind, Place("V"), {"name": name})
    write(edit, record.id, {key: well_formed(edit, record, key, value) for key, value in props.items()})
    if known is None and edit.document[record.id].props == record.props:
        edit.remove(record.id)
    return f"Change {labels[next(iter(props))].lower() if len(props) == 1 else name.lower()}"
