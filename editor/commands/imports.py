"""Adding what an import has prepared. No client can send this command, because its records are taken on trust."""

from msgspec.structs import replace

from editor.commands.base import Command
from editor.commands.siblings import last_place
from editor.history.edit import Edit
from editor.model.cell_limits import cell_use, refuse_too_many_cells
from editor.model.cells import Cells
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Props, Record
from editor.model.references import references
from editor.model.refusals import Refusal
from editor.scene.containers import refuse_too_deep


class Import(Command, tag="import"):
    """Refused as `stale` if the project has since lost what it builds on, or gained the same files."""

    label: str
    records: list[Record]
    """Each after its owner, its parent and its asset."""
    cells: dict[Id, Cells]
    updates: dict[Id, Props]
    """Values for records that the project has, such as the image of a placeholder."""


def import_(edit: Edit, command: Import) -> str:
    document, new = edit.document, {record.id for record in command.records}
    _refuse_stale(document, command, new)
    before = cell_use(document)
    # The scenes come first among the ids that it creates, as the main thing does for any command.
    for record in sorted(command.records, key=lambda record: record.kind != "scene"):
        place = record.place
        # A tile's order key follows from its number.
        if (place.parent or place.owner) not in new and record.type != "tile":
            place = last_place(edit, record.type, place.owner, place.parent)
        edit.restore(replace(record, place=place, stamp=edit.seq))
        edit.created.append(record.id)
    for layer, cells in command.cells.items():
        edit.fill(layer, cells)
    for record_id, props in command.updates.items():
        with edit.tied():
            for key, value in props.items():
                edit.store(record_id, key, value)
    refuse_too_many_cells(document, edit.limits, before)
    tops = [record for record in command.records if record.type == "object" and record.place.parent is None]
    refuse_too_deep(document, tops, edit.limits)
    return command.label


def _refuse_stale(document: Document, command: Import, new: set[Id]) -> None:
    needed: set[Id | None] = {*command.updates}
    for record in command.records:
        needed.update((record.asset, record.place.owner, record.place.parent), (to for _, to in references(record)))
    for cells in command.cells.values():
        needed.update(tile.tileset for cell in cells.palette for tile in cell.tiles)
    placeholders = [texture for texture, props in command.updates.items() if "file" in props]
    present = {_version(asset) for asset in document.assets()} - {None}
    tiles = [(str(record.place.owner), record.props["number"]) for record in command.records if record.type == "tile"]
    if (
        any(record_id not in document for record_id in needed - new - {None})
        or any(document[texture].props.get("file") for texture in placeholders)
        or any(document.tile(*tile) for tile in tiles)
        or any(_version(record) in present for record in command.records if record.type == "asset")
    ):
        raise Refusal("stale", "The project changed while the files were being read")


def _version(asset: Record) -> str | None:
    source = asset.props.get(SOURCE, {})
    return repr((asset.kind, source.get("path"), source.get("id"), source["digest"])) if "digest" in source else None
