"""What kind of object a Tiled object is, and the values that make it look the same."""

from editor.formats.tiled import colors
from editor.formats.tiled.anchors import picture_center, turn_of
from editor.formats.tiled.outlines import projected_corners
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Object, Text
from editor.geometry.matrix import compose, map_vector
from editor.geometry.rounding import tidy
from editor.model.records import Props
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets


def look_of(thing: Object, tile: Tile | None, space: Space, tilesets: Tilesets) -> tuple[str, Props]:
    """Without its position."""
    props: Props = {
        "rotation": thing.rotation or 0,
        "enabled": thing.visible is not False,
        "opacity": 1 if thing.opacity is None else opacity_of(thing.opacity),
    }
    if tile is not None:
        return "sprite", props | _sprite(thing, tile, space, tilesets)
    if thing.text is not None:
        return "text", props | _box(thing) | _text(thing.text)
    return "collider", props | shape_of(thing, space)


def shape_of(thing: Object, space: Space) -> Props:
    if thing.point:
        return {"shape": "point"}
    if thing.polygon is not None or thing.polyline is not None or (space.isometric and (thing.width or thing.height)):
        open_ended = thing.polygon is None and thing.polyline is not None
        return {"shape": "polyline" if open_ended else "polygon", "points": projected_corners(thing, space)}
    return {"shape": "ellipse" if thing.ellipse else "box"} | _box(thing)


def opacity_of(given: float) -> float:
    return min(max(given, 0), 1)


def _box(thing: Object) -> Props:
    pivot = [int(thing.width < 0), int(thing.height < 0)]
    return {"width": abs(thing.width), "height": abs(thing.height), "pivot": pivot}


def _text(text: Text) -> Props:
    return {
        "text": text.text,
        "font_size": min(text.pixelsize, 4096) if text.pixelsize >= 1 else 16,
        "color": colors.from_tiled(text.color) or "#000000",
        "wrap": text.wrap,
        "align": text.halign.replace("justify", "left"),
        "vertical_align": text.valign.replace("center", "middle"),
    }


def _sprite(thing: Object, tile: Tile, space: Space, tilesets: Tilesets) -> Props:
    """It stands on Tiled's anchor, so that it turns about that and is sorted by that."""
    own_width, own_height = tilesets.size(tile.tileset, tile.tile) or (1, 1)
    width, height = thing.width or own_width, thing.height or own_height
    turn, mirror_x, mirror_y = turn_of(tile)
    mirror_x, mirror_y = mirror_x != (width < 0), mirror_y != (height < 0)
    x, y = map_vector(compose(0, 0, -turn), picture_center(tilesets, tile, (width, height), space))
    width, height = abs(width), abs(height)
    return {
        "tileset": tile.tileset,
        "tile": tile.tile,
        "width": width,
        "height": height,
        "pivot": [tidy(0.5 - (-x if mirror_x else x) / width), tidy(0.5 - (-y if mirror_y else y) / height)],
        "rotation": (thing.rotation or 0) + turn,
        "mirror_x": mirror_x,
        "mirror_y": mirror_y,
        "fill": (tilesets.props(tile.tileset) or {}).get("fill", "stretch"),
    }
