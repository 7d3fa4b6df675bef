"""Where Tiled draws a tile object in relation to its position."""

from editor.formats.tiled.kept import kept
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Tileset
from editor.geometry.matrix import Point
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets


def picture_center(tilesets: Tilesets, tile: Tile, size: Point, space: Space) -> Point:
    """From the object's position, before its rotation. The picture is flipped and turned about this point."""
    props, record = tilesets.props(tile.tileset), tilesets.document.get(tile.tileset)
    alignment: str = "unspecified" if record is None else kept(record, Tileset).objectalignment
    if alignment == "unspecified":
        alignment = "bottom" if space.isometric else "bottomleft"
    width, height = size
    x = width / 2 if alignment.endswith("left") else -width / 2 if alignment.endswith("right") else 0
    y = height / 2 if alignment.startswith("top") else -height / 2 if alignment.startswith("bottom") else 0
    if props is not None and any(props["tile_offset"]):
        own_width, own_height = tilesets.size(tile.tileset, tile.tile) or (1, 1)
        across, down = width / own_width, height / own_height
        if props["fill"] == "fit":
            across = down = min(across, down)
        x, y = x + props["tile_offset"][0] * across, y + props["tile_offset"][1] * down
    swap = (height - width) / 2 if tile.flip_diagonal else 0
    return x + swap, y + swap


def turn_of(tile: Tile) -> tuple[float, bool, bool]:
    """The rotation and the two mirrors that draw a sprite as this tile is drawn."""
    return (90, tile.flip_y, not tile.flip_x) if tile.flip_diagonal else (60 * tile.turn, tile.flip_x, tile.flip_y)
