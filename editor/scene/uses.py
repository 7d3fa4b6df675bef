"""Where a record is used, which the editor shows before it is deleted."""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.keys import COPY_OF
from editor.model.records import Id, Record
from editor.model.references import references


class Uses(NamedTuple):
    placements: list[Record]
    """The objects that would be deleted with it, each with its subtree."""
    referrers: list[Record]
    """The records that would stay, and show it as missing."""


def uses(document: Document, record_id: Id) -> Uses:
    targets = {document[record_id].id, *(frame for _, frame in document.entries(record_id, "frame"))}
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
