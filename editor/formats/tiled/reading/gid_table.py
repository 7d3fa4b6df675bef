"""Which tile a gid of one file stands for."""

from bisect import bisect_right

from editor.formats.report import broken
from editor.formats.tiled.gids import NUMBER, flipped
from editor.model.records import Id
from editor.model.tiles import Tile


class GidTable:
    def __init__(self, tilesets: list[tuple[int, Id]], hexagonal: bool = False) -> None:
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
        return flipped(tileset, (gid & NUMBER) - first, gid, self._hexagonal)
