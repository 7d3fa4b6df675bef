"""Between a map's own coordinates and the world."""

from typing import NamedTuple

from editor.formats.tiled.syntax.schema import Map, Tileset
from editor.geometry.grids import Grid
from editor.geometry.matrix import Point


class Space(NamedTuple):
    """On an isometric grid, Tiled measures objects along the grid's axes, with a cell as long as it is high."""

    grid: Grid = Grid("orthogonal", 1, 1)
    origin: Point = (0, 0)
    """Of the grid, in the world."""

    @property
    def isometric(self) -> bool:
        return self.grid.kind == "isometric"

    @property
    def hexagonal(self) -> bool:
        return self.grid.kind == "hexagonal"

    def projected(self, x: float, y: float) -> Point:
        """Of a distance."""
        return ((x - y) * self.grid.width / self.grid.height / 2, (x + y) / 2) if self.isometric else (x, y)

    def unprojected(self, x: float, y: float) -> Point:
        if not self.isometric:
            return x, y
        across = x * self.grid.height / self.grid.width
        return round(y + across, 9), round(y - across, 9)

    def to_world(self, x: float, y: float) -> Point:
        x, y = self.projected(x, y)
        return x + self.origin[0], y + self.origin[1]

    def from_world(self, x: float, y: float) -> Point:
        return self.unprojected(x - self.origin[0], y - self.origin[1])


def map_space(level: Map) -> Space:
    """An isometric map has its left corner on x = 0."""
    grid = Grid(
        level.orientation, level.tilewidth, level.tileheight, level.hexsidelength, level.staggeraxis, level.staggerindex
    )
    return Space(grid, (level.height * level.tilewidth // 2 if level.orientation == "isometric" else 0, 0))


def shape_space(tileset: Tileset, tile_height: int) -> Space:
    """Of a tile's collision shapes. An isometric tileset has them on one cell at the foot of the tile."""
    grid = tileset.grid
    if grid is None or grid.orientation != "isometric" or min(grid.width, grid.height) < 1:
        return Space()
    return Space(Grid("isometric", grid.width, grid.height), (grid.width // 2, tile_height - grid.height))
