"""The flips and turns in the four high bits of a gid."""

from editor.model.records import Id
from editor.model.tiles import Tile

ACROSS, DOWN, DIAGONAL, THIRD_TURN = 2**31, 2**30, 2**29, 2**28
NUMBER = THIRD_TURN - 1
"""The bits that say which tile it is."""


def flipped(tileset: Id, number: int, gid: int, hexagonal: bool) -> Tile:
    """On hexagons, the diagonal bit turns by 60° and the fourth by 120°. Elsewhere the fourth means nothing."""
    diagonal = bool(gid & DIAGONAL)
    turn = diagonal + 2 * bool(gid & THIRD_TURN) if hexagonal else 0
    return Tile(tileset, number, bool(gid & ACROSS), bool(gid & DOWN), diagonal and not hexagonal, turn)


def flags(tile: Tile, hexagonal: bool) -> int | None:
    """None for a tile that is turned in a way that a gid cannot say on this grid."""
    half_turn = tile.turn > 3 or (tile.turn == 3 and not hexagonal)
    turn = tile.turn - 3 * half_turn
    if tile.flip_diagonal if hexagonal else turn:
        return None
    mirrors = ACROSS * (tile.flip_x != half_turn) | DOWN * (tile.flip_y != half_turn)
    return mirrors | DIAGONAL * (tile.flip_diagonal or turn % 2) | THIRD_TURN * (turn // 2)
