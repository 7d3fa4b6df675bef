"""Which files some changes may have a part in, so that a pull need not write the others again."""

from collections.abc import Iterable, Iterator

from editor.model.changes import AddRecord, Change, RemoveRecord, SetPlace, SetValue
from editor.model.document import Document
from editor.model.keys import SOURCE
from editor.model.records import Id, Record


def affected(document: Document, changes: Iterable[Change]) -> set[Id] | None:
    """Records, and all that show them. None for all files. The changes lead to the document, or away from it."""
    found: set[Id] = set()
    for change in changes:
        record = change.record if isinstance(change, AddRecord | RemoveRecord) else document.get(change.id)
        if record is None:
            continue  # Another of the changes adds or removes it.
        if _may_be_anywhere(record, change):
            return None
        found.update(filter(None, (record.id, record.place.owner)))
        if isinstance(change, SetPlace):
            found.update(filter(None, (change.before.owner, change.after.owner)))
    for current in (pending := list(found)):
        for other in _showing(document, current):
            if other not in found:
                found.add(other)
                pending.append(other)
    return found


def _may_be_anywhere(record: Record, change: Change) -> bool:
    """A tileset's size moves the gids after it, and nothing keeps a list of the cells that use one."""
    if record.kind == "texture":
        return not (isinstance(change, SetValue) and change.key in ("file", SOURCE))
    return record.kind in ("tileset", "tile", "shape", "terrain_set", "terrain", "class", "enum")


def _showing(document: Document, record_id: Id) -> Iterator[Id]:
    record = document.get(record_id)
    if record is not None and record.place.owner is not None:
        yield record.place.owner
    yield from document.placements(record_id)
    # New pixels change no file but the image, and the pictures that are cut out of it.
    if record is None or record.kind != "texture":
        yield from document.referrers(record_id)
