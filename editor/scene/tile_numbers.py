"""How the tiles of a sheet are numbered, so that a number keeps its tile when the sheet changes size.

Within the tileset's `columns` they count from 0, row by row. A sheet that has grown wider than that numbers its
further columns from 2^28, in rows of 2^14, where no row that is added later can reach them.
"""

from typing import NamedTuple

from editor.model.document import Document
from editor.model.records import Id, Props
from editor.scene.values import values_of

_BEYOND = 2**28
_BEYOND_ROW = 2**14


class Sheet(NamedTuple):
    """How many whole tiles a tileset's image holds. Without an image, both are 0."""

    columns: int
    rows: int
    numbered_columns: int

    def number(self, column: int, row: int) -> int:
        if column < self.numbered_columns:
            return row * self.numbered_columns + column
        return _BEYOND + row * _BEYOND_ROW + column

    def spot(self, number: int) -> tuple[int, int]:
        """The column and the row."""
        if number >= _BEYOND:
            row, column = divmod(number - _BEYOND, _BEYOND_ROW)
        else:
            row, column = divmod(number, max(self.numbered_columns, 1))
        return column, row

    def holds(self, number: int) -> bool:
        column, row = self.spot(number)
        return column < self.columns and row < self.rows and self.number(column, row) == number


def cut(props: Props, width: int, height: int) -> Sheet:
    """An image of this size, cut by a tileset's values."""
    margin, spacing = props["margin"], props["spacing"]
    columns = max(0, (width - margin + spacing) // (props["tile_width"] + spacing))
    rows = max(0, (height - margin + spacing) // (props["tile_height"] + spacing))
    return Sheet(columns, rows, props["columns"] or columns)


def sheet_of(document: Document, tileset: Id) -> Sheet:
    props = values_of(document, tileset).props
    texture = document.get(props["texture"])
    size = {} if texture is None else texture.props
    return cut(props, size.get("width", 0), size.get("height", 0))
