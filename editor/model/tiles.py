"""What one cell of a layer holds."""

from typing import Annotated

from msgspec import Meta, Struct

from editor.model.records import Id

LARGEST_NUMBER = 2**29
Number = Annotated[int, Meta(ge=0, le=LARGEST_NUMBER)]
FARTHEST_SHIFT = 4096
Shift = Annotated[int, Meta(ge=-FARTHEST_SHIFT, le=FARTHEST_SHIFT)]


class Tile(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, gc=False):
    """A tile as it is laid. The diagonal flip comes first, then the two mirrors, then the turn."""

    tileset: Id
    tile: Number
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    """Swaps the x and y axes."""
    turn: Annotated[int, Meta(ge=0, le=5)] = 0
    """Clockwise in steps of 60°, for hexagons."""
    shift_x: Shift = 0
    shift_y: Shift = 0
    alpha: Annotated[float, Meta(ge=0, le=1)] = 1.0
    level: Number = 0
    """A layer draws the tiles of level 0 in all its cells, then those of level 1, and so on."""


class Cell(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True, gc=False):
    """A stack of tiles from the bottom up, or a value, or nothing."""

    tiles: tuple[Tile, ...] = ()
    value: Number = 0


EMPTY = Cell()


def tile_order(number: int) -> str:
    """The order key of a tile's record. It follows from the number, so a tileset's sorted list finds a tile."""
    return f"{number:09d}V"
