"""Which tile a gid of one file stands for."""

from bisect import bisect_right

from editor.formats.report import broken
from editor.formats.tiled.gids import NUMBER, flipped
from editor.model.records import Id
from editor.model.tiles import Tile
from editor.scene.tile_numbers import Sheet


class GidTable:
    def __init__(self, tilesets: list[tuple[int, Id]], sheets: dict[Id, Sheet], hexagonal: bool) -> None:
        """`sheets` are of tilesets that the project had. Tiled counts across one as wide as it is now."""
        self._sheets = sheets
        self.tilesets = sorted(tilesets, key=lambda entry: entry[0])
        """Each with its first gid."""
        self._firsts = [first for first, _ in self.tilesets]
        self._hexagonal = hexagonal

    def tile(self, gid: int) -> Tile | None:
        if not gid & NUMBER:
            return None
        index = bisect_right(self._firsts, gid & NUMBER) - 1
        if index < 0:
            raise broken(f"the tile {gid & NUMBER} is in none of the file's tilesets")
        first, tileset = self.tilesets[index]
        number, sheet = (gid & NUMBER) - first, self._sheets.get(tileset)
        if sheet is not None and number < sheet.columns * sheet.rows:
            number = sheet.number(number % sheet.columns, number // sheet.columns)
        return flipped(tileset, number, gid, self._hexagonal)
