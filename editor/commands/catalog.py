"""The list of all commands, and the function that carries each edit out."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from msgspec import Meta

from editor.commands import (
    arrange,
    assets,
    colliders,
    containers,
    delete,
    duplicate,
    frames,
    graphs,
    groups,
    hierarchy,
    imports,
    layers,
    menus,
    move,
    paint,
    paste,
    paste_nodes,
    place,
    properties,
    pushes,
    renaming,
    restore,
    settings,
    tilesets,
)
from editor.commands.base import Command
from editor.history.edit import Edit
from editor.history.past import deleted_name
from editor.model.document import UnknownId
from editor.model.properties import clean_name
from editor.model.refusals import Refusal

EditCommand = (
    assets.CreateAsset | assets.CreateFolder | assets.MoveToFolder | assets.CreateEnum | assets.CreateClass
    | frames.CreateFrame | frames.CutFrames
    | place.Place | delete.Delete | duplicate.Duplicate | paste.Paste
    | properties.Set | properties.Reset | properties.Rename | renaming.RenameProperty | renaming.RenameEnumValue
    | move.Move | arrange.Align | arrange.Distribute
    | hierarchy.Reparent | hierarchy.SetZIndex | hierarchy.Restack | hierarchy.SortByY
    | groups.Group | groups.JoinGroup | groups.LeaveGroup | groups.Ungroup | groups.MoveGroup
    | containers.CreateContainer | colliders.AddCollider | colliders.FitToSprite
    | layers.CreateLayer | layers.MoveLayer | paint.Paint
    | tilesets.DefineTiles | tilesets.CreateShape | tilesets.CreateTerrainSet | tilesets.CreateTerrain
    | menus.CreateButton | menus.CreateMenuImage | menus.MoveMenuItem
    | graphs.CreateNode | graphs.Connect | paste_nodes.PasteNodes
    | settings.SetSettings
)  # fmt: skip


class Batch(Command, tag="batch"):
    """Several edits as one event: all or nothing. Each sees what those before it did."""

    commands: list[EditCommand]
    label: str | None = None
    """What the history calls it."""


class Undo(Command, tag="undo"):
    """Take back what is still in effect of the sender's latest step.

    With `of`, only if that step came from the command with this id. A client that undoes before it has had an answer
    gives it, so that a refusal does not make the undo hit an older step.
    """

    of: UUID | None = None


class Redo(Command, tag="redo"):
    """Take back the sender's latest undo. With `of`, only if that came from the command with this id."""

    of: UUID | None = None


class Revert(Command, tag="revert"):
    """Take back what is still in effect of anybody's event, as a step of one's own.

    With `overwrite`, later changes to the same values and cells give way. `seen` is the `seq` of the dry run that
    showed those: the revert is refused as `stale` if a later event has brought a new conflict.
    """

    seq: Annotated[int, Meta(ge=1)]
    overwrite: bool = False
    seen: Annotated[int, Meta(ge=0)] | None = None


AnyCommand = EditCommand | Batch | settings.SetViewSettings | Undo | Redo | Revert


Prepared = imports.Import | pushes.Push | restore.Restore
"""What the server makes itself, from a request of another form."""


def perform(edit: Edit, command: EditCommand | Batch | settings.SetViewSettings | Prepared) -> str:
    """Carry out an edit, and give its label."""
    try:
        return _HANDLERS[type(command)](edit, command)
    except UnknownId as unknown:
        name = deleted_name(edit.context.past, unknown.record_id)
        raise (unknown if name is None else Refusal("not_found", f"{name} has been deleted")) from None


def _batch(edit: Edit, command: Batch) -> str:
    labels = []
    for number, inner in enumerate(command.commands, 1):
        try:
            if inner.id is not None:
                raise Refusal("malformed", "A command inside a batch has no id of its own")
            writes = edit.writes
            label = perform(edit, inner)
            if edit.writes > writes:
                labels.append(label)
        except Refusal as refusal:
            if len(command.commands) == 1:
                raise
            raise Refusal(refusal.code, f"{refusal.message} (command {number} of the batch)") from None
    if command.label is not None:
        return clean_name(command.label, edit.limits)
    return f"{labels[0]} and {len(labels) - 1:,} more" if len(labels) > 1 else "".join(labels)


_HANDLERS: dict[type[Command], Callable[[Edit, Any], str]] = {
    Batch: _batch,
    arrange.Align: arrange.align,
    arrange.Distribute: arrange.distribute,
    assets.CreateAsset: assets.create_asset,
    assets.CreateClass: assets.create_class,
    assets.CreateEnum: assets.create_enum,
    assets.CreateFolder: assets.create_folder,
    assets.MoveToFolder: assets.move_to_folder,
    colliders.AddCollider: colliders.add_collider,
    colliders.FitToSprite: colliders.fit_to_sprite,
    containers.CreateContainer: containers.create_container,
    delete.Delete: delete.delete,
    duplicate.Duplicate: duplicate.duplicate,
    frames.CreateFrame: frames.create_frame,
    frames.CutFrames: frames.cut_frames,
    graphs.Connect: graphs.connect,
    graphs.CreateNode: graphs.create_node,
    groups.Group: groups.group,
    groups.JoinGroup: groups.join_group,
    groups.LeaveGroup: groups.leave_group,
    groups.MoveGroup: groups.move_group,
    groups.Ungroup: groups.ungroup,
    hierarchy.Reparent: hierarchy.reparent,
    hierarchy.Restack: hierarchy.restack,
    hierarchy.SetZIndex: hierarchy.set_z_index,
    hierarchy.SortByY: hierarchy.sort_by_y,
    imports.Import: imports.import_,
    layers.CreateLayer: layers.create_layer,
    layers.MoveLayer: layers.move_layer,
    menus.CreateButton: menus.create_button,
    menus.CreateMenuImage: menus.create_menu_image,
    menus.MoveMenuItem: menus.move_menu_item,
    move.Move: move.move,
    paint.Paint: paint.paint,
    paste.Paste: paste.paste,
    paste_nodes.PasteNodes: paste_nodes.paste_nodes,
    place.Place: place.place,
    properties.Rename: properties.rename,
    properties.Reset: properties.reset,
    properties.Set: properties.set_,
    renaming.RenameEnumValue: renaming.rename_enum_value,
    renaming.RenameProperty: renaming.rename_property,
    pushes.Push: pushes.push,
    restore.Restore: restore.restore,
    settings.SetSettings: settings.set_settings,
    settings.SetViewSettings: settings.set_view_settings,
    tilesets.CreateShape: tilesets.create_shape,
    tilesets.CreateTerrain: tilesets.create_terrain,
    tilesets.CreateTerrainSet: tilesets.create_terrain_set,
    tilesets.DefineTiles: tilesets.define_tiles,
}
