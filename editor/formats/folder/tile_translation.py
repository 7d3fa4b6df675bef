"""From the tile numbers of a file to those of the project, which do not change when a sheet is widened."""

from collections.abc import Callable

from editor.model.document import Document
from editor.model.records import Id
from editor.scene.tile_numbers import sheet_of
from editor.scene.values import values_of

Translate = Callable[[int], int]

_CUT = ("tile_width", "margin", "spacing")


def translation(read: Document, tileset: Id, stated_columns: int, project: Document, live: Id) -> Translate | None:
    """None if the numbers are the same. So they are for a sheet that is cut anew, since that is numbered anew."""
    if live not in project:
        return None
    ours, theirs = sheet_of(project, live), sheet_of(read, tileset)
    cuts = [[values_of(*one).props[key] for key in _CUT] for one in ((read, tileset), (project, live))]
    # Tiled states the new width when it renumbers its maps. Until then, they still count across the old one.
    columns = stated_columns if stated_columns >= ours.numbered_columns else theirs.columns
    if (
        cuts[0] != cuts[1]
        or not (columns and theirs.columns and ours.numbered_columns)
        or columns == ours.numbered_columns
    ):
        return None
    return lambda number: ours.number(number % columns, number // columns)
