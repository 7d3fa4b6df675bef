"""What a run has to look at again after some changes, so that a drag does not cost it the whole scene."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from editor.model.changes import AddRecord, Change, RemoveRecord, SetValue
from editor.model.keys import CONTENT
from editor.model.kinds import KINDS
from editor.model.records import Id, Record
from editor.runtime.play.world import World


@dataclass
class Edits:
    structure: bool = False
    """Any entity may have come, gone, moved in the tree or got other values."""
    values: dict[Id, None] = field(default_factory=dict)
    """Objects and assets."""
    graphs: dict[Id, None] = field(default_factory=dict)
    pictures: bool = False
    """Textures, frames, tiles, layers or cells."""


def sort_out(world: World, changes: Iterable[Change]) -> Edits:
    edits = Edits()
    for change in changes:
        record = change.record if isinstance(change, AddRecord | RemoveRecord) else world.document.get(change.id)
        if record is None:
            continue  # A later change removes it.
        if record.type in ("graph_node", "edge") and record.place.owner is not None:
            edits.graphs[record.place.owner] = None
        elif record.type in ("object", "group", "class") or (record.type == "asset" and KINDS[record.kind].placeable):
            if record.kind == "behavior" and record.type == "asset":
                edits.graphs[record.id] = None
            if (
                isinstance(change, SetValue)
                and record.type in ("object", "asset")
                and not change.key.startswith(CONTENT)
            ):
                edits.values[record.id] = None
            elif _is_shown(world, record):
                edits.structure = True
        elif record.kind in ("texture", "frame", "tileset", "tile", "shape", "layer"):
            edits.pictures = True
    return edits


def _is_shown(world: World, record: Record) -> bool:
    if record.type == "class":
        return True
    holder = record.place.owner or record.id
    return holder == world.owner or bool(world.made_from(holder) or world.made_from(record.id))
