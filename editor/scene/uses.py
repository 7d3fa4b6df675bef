"""Where a record is used."""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.keys import COPY_OF
from editor.model.kinds import KINDS
from editor.model.records import Id, Record
from editor.model.references import references


class Uses(NamedTuple):
    placements: list[Record]
    """The objects that would be deleted with it, each with its subtree."""
    referrers: list[Record]
    """The records that would stay, and show it as missing."""


def uses(document: Document, record_id: Id) -> Uses:
    parts = (*document.entries(record_id, "frame"), *document.entries(record_id, "button"))
    targets = {document[record_id].id, *(part for _, part in parts)}
    mentioning = {referrer for target in targets for referrer in document.referrers(target)}
    painted = document.cells.items() if document[record_id].kind == "tileset" else ()
    layers = {layer for layer, cells in painted if record_id in cells.tilesets()}
    return Uses(
        [document[placement] for placement in sorted(document.placements(record_id))],
        [
            record
            for record in map(document.__getitem__, sorted(mentioning | layers))
            if record.id in layers or any(target in targets and key != COPY_OF for key, target in references(record))
        ],
    )


def owners_of(document: Document, record: Record) -> list[Id]:
    """The scenes and containers that an edit of a record counts as made in. A layer's are those that place it."""
    if record.type in ("object", "group"):
        return [str(record.place.owner)]
    if record.type == "layer":
        return sorted({str(document[placed].place.owner) for placed in document.placements(str(record.place.owner))})
    return [record.id] if record.type == "asset" and KINDS[record.kind].holds_objects else []
