"""The sample's tileset and tilemap: grass, a path and a pond."""

from collections import defaultdict
from collections.abc import Callable

from editor.commands import CreateLayer, Daub, DefineTiles, Paint
from editor.model.records import Id
from editor.model.tiles import Tile
from editor.sample.script import Script

_CORNERS = """
.........................
.........................
.........................
.........................
.........................
.........................
.........................
.........................
........##...............
........##.......##......
######..###.....######...
#########################
.....#######.####....####
..........#..............
..........#...~~~~.......
..........##.~~~~~~~.....
...........#.~~~~~~~.....
...........#..~~~~~......
...........##............
............#............
............#............
""".split()  # noqa: SIM905
"""What is at each corner of the cells. A cell gets the tile that has its four corners."""

_PATH, _WATER = 8, 24
"""Each is the first of 16 tiles, numbered by their corners: 1 top left, 2 top right, 4 bottom left, 8 bottom right."""
_ALL_CORNERS = 15
_RIPPLES = (6, 7)
_GRASS = (0, 1, 0, 2, 0, 0, 3, 0, 1, 4, 0, 2, 0, 0, 1, 5, 0)

COLUMNS, ROWS = len(_CORNERS[0]) - 1, len(_CORNERS) - 1


def ground(script: Script, sheet: Id) -> Id:
    """Gives the tilemap."""
    tileset = script.asset("tileset", "Meadow tiles", texture=sheet)
    script.add(DefineTiles(tileset, [*_RIPPLES, *range(_WATER + 1, _WATER + 16)], {"solid": True}))
    script.add(DefineTiles(tileset, [_RIPPLES[0]], {"animation": [[tile, 500] for tile in _RIPPLES]}))
    tilemap = script.asset("tilemap", "Ground")
    layers: dict[str, Callable[[int, int], int | None]] = {"Grass": _grass, "Path": _path, "Pond": _pond}
    for name, tile_at in layers.items():
        cells = defaultdict(list)
        for x, y in ((x, y) for y in range(ROWS) for x in range(COLUMNS)):
            cells[tile_at(x, y)].append((x, y))
        daubs = [Daub(at, (Tile(tileset, tile),)) for tile, at in cells.items() if tile is not None]
        script.add(Paint(script.add(CreateLayer(tilemap, name)), daubs))
    return tilemap


def _grass(x: int, y: int) -> int:
    return _GRASS[(x * x * 3 + y * y * 5 + x * y + x) % len(_GRASS)]


def _path(x: int, y: int) -> int | None:
    corners = _corners("#", x, y)
    return _PATH + corners if corners else None


def _pond(x: int, y: int) -> int | None:
    corners = _corners("~", x, y)
    if corners == _ALL_CORNERS and (x + y) % 2:
        return _RIPPLES[0]
    return _WATER + corners if corners else None


def _corners(sign: str, x: int, y: int) -> int:
    return sum(1 << bit for bit in range(4) if _CORNERS[y + bit // 2][x + bit % 2] == sign)
