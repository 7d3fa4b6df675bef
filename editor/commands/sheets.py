"""Keeping each tile's number while the sheet of a tileset is replaced."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec import UNSET

from editor.history.edit import Edit
from editor.model.document import Document
from editor.model.records import Id, Record
from editor.scene.tile_numbers import sheet_of
from editor.scene.values import values_of

_CUT = ("tile_width", "margin", "spacing")


@contextmanager
def keeping_tile_numbers(edit: Edit, record: Record, changing: Collection[str]) -> Iterator[None]:
    """Around a write of these keys. A sheet that is cut anew is numbered anew; one that is only replaced is not.

    `columns` is written as soon as there is a sheet, since a delete or somebody's undo can take that away.
    """
    document = edit.document
    if record.kind == "texture" and "file" in changing:
        users = (document[user] for user in sorted(document.referrers(record.id)))
        tilesets = [user.id for user in users if user.kind == "tileset" and user.props.get("texture") == record.id]
    elif record.kind == "tileset" and "columns" not in changing and {*_CUT, "texture"}.intersection(changing):
        tilesets = [record.id]
    else:
        yield
        return
    before = [(_cut(document, tileset), sheet_of(document, tileset).numbered_columns) for tileset in tilesets]
    with edit.tied():
        yield
        for tileset, (cut, columns) in zip(tilesets, before, strict=True):
            kept = columns if cut == _cut(document, tileset) else 0
            edit.store(tileset, "columns", kept or sheet_of(document, tileset).columns or UNSET)


def _cut(document: Document, tileset: Id) -> list[int]:
    props = values_of(document, tileset).props
    return [props[key] for key in _CUT]
