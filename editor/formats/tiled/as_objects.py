"""The Tiled object that looks as a sprite, a text or a collider does."""

import math

from msgspec.structs import replace

from editor.formats.tiled import colors
from editor.formats.tiled.anchors import picture_center, turn_of
from editor.formats.tiled.gids import flipped
from editor.formats.tiled.kept import STATED, TEMPLATE, from_source, kept
from editor.formats.tiled.outlines import projected_corners
from editor.formats.tiled.pose import Pose, pose_of
from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax import schema
from editor.formats.tiled.syntax.schema import Object
from editor.geometry.boxes import Box, about_pivot, fitted
from editor.geometry.matrix import Point, compose, map_vector
from editor.geometry.outlines import ellipse
from editor.geometry.rounding import tidy
from editor.model.document import Document
from editor.model.keys import SOURCE, USER
from editor.model.records import Id, Props, Record
from editor.model.tiles import Tile
from editor.scene.pictures import Tilesets, picture, shown_tile
from editor.scene.text import layout_text
from editor.scene.values import values_of

TEMPLATE_KINDS = ("sprite", "text", "collider")


def is_template(asset: Record) -> bool:
    source = asset.props.get(SOURCE, {})
    return bool(source.get(TEMPLATE) and isinstance(source.get("path"), str)) and asset.kind in TEMPLATE_KINDS


def inheritable(props: Props) -> Props:
    """The values that an object in Tiled takes from its template or its tile."""
    return {key: value for key, value in props.items() if key.startswith(USER) or (key == "class" and value)}


def tile_values(document: Document, tile: Tile | None) -> Props:
    record = document.tile(tile.tileset, tile.tile) if tile else None
    return inheritable(record.props) if record else {}


def template_values(document: Document, asset: Record) -> Props:
    """Those that a template does not merely have from its tile."""
    of_tile = tile_values(document, template_look(document, asset)[1])
    stated = from_source(asset, STATED, list[str], [])
    return {key: value for key, value in inheritable(asset.props).items() if key in stated or value != of_tile.get(key)}


def template_look(document: Document, asset: Record) -> tuple[Object, Tile | None]:
    """An asset as the object of a template, which has no position."""
    props, thing, tile = values_of(document, asset.id).props, kept(asset, Object), None
    if asset.kind == "sprite" and (shown := shown_tile(props)):
        tile = as_sprite(thing, props, shown, pose_of(props), Space(), Tilesets(document))
    elif asset.kind == "text":
        as_text(thing, props, pose_of(props), Space())
    elif asset.kind == "collider":
        as_shape(thing, props, pose_of(props), Space())
    visible, opacity = None if props["enabled"] else False, None if props["opacity"] == 1 else props["opacity"]
    return replace(thing, x=0, y=0, visible=visible, opacity=opacity), tile


def as_sprite(thing: Object, props: Props, shown: tuple[Id, int], pose: Pose, space: Space, tilesets: Tilesets) -> Tile:
    """Give `thing` the place and size of a sprite. A diagonal flip that it was imported with stays one."""
    size, own = (props["width"], props["height"]), props["fill"] == "fit" and picture(tilesets.document, props)
    box = about_pivot(*size, props["pivot"])
    if own and (tilesets.props(shown[0]) or {}).get("fill") != "fit":
        box = fitted(box, own.width, own.height)
        size = (box.width, box.height)
    tile = flipped(*shown, thing.gid, space.hexagonal)
    if tile.flip_diagonal:
        tile = replace(tile, flip_x=not pose.mirror_y, flip_y=pose.mirror_x)
    else:
        tile = replace(tile, flip_x=pose.mirror_x, flip_y=pose.mirror_y)
    thing.width, thing.height = size[0] * pose.scale, size[1] * pose.scale
    center = picture_center(tilesets, tile, (thing.width, thing.height), space)
    _set_place(thing, box, center, pose, space, turn_of(tile)[0])
    return tile


def as_text(thing: Object, props: Props, pose: Pose, space: Space) -> None:
    font = thing.text or schema.Text()
    justified = font.halign == "justify" and props["align"] == "left"
    thing.text = replace(
        font,
        text=props["text"],
        pixelsize=max(1, round(props["font_size"] * pose.scale)),
        color=colors.to_tiled(props["color"]),
        wrap=props["wrap"],
        halign="justify" if justified else props["align"],
        valign=props["vertical_align"].replace("middle", "center"),
    )
    fixed = props["width"] and props["height"]
    box = about_pivot(props["width"], props["height"], props["pivot"]) if fixed else layout_text(props).box
    _set_box(thing, box, pose, space)


def as_shape(thing: Object, props: Props, pose: Pose, space: Space) -> None:
    """For a collider, or a tile's shape, which has no pivot."""
    shape, pivot = props["shape"], props.get("pivot", (0, 0))
    size = (2 * props["radius"],) * 2 if shape == "circle" else (props["width"], props["height"])
    box, round_one = about_pivot(size[0], size[1], pivot), shape in ("circle", "ellipse")
    boxed = round_one or shape == "box"
    if boxed and not (space.isometric and any(size)):
        thing.ellipse, thing.capsule = round_one, thing.capsule and not round_one
        _set_box(thing, box, pose, space)
        return
    thing.x, thing.y = space.from_world(pose.x, pose.y)
    thing.rotation = pose.rotation or None
    if shape == "point":
        thing.point, thing.ellipse, thing.capsule = True, False, False
        return
    corners = (ellipse(box).points if round_one else box.corners) if boxed else props["points"]
    inward = compose(0, 0, 0, pose.scale, pose.mirror_x, pose.mirror_y)
    corners = [map_vector(inward, (x, y)) for x, y in corners]
    if shape == "polygon" and space.isometric and (thing.width or thing.height) and _same(corners, thing, space):
        return
    points = [schema.Point(x=x, y=y) for x, y in (space.unprojected(*corner) for corner in corners)]
    thing.ellipse = thing.capsule = False
    thing.polyline, thing.polygon = (points, None) if shape == "polyline" else (None, points)


def _same(corners: list[Point], slanted: Object, space: Space) -> bool:
    """Whether these are still the corners of the box or ellipse that was imported."""
    original = projected_corners(slanted, space)
    return len(corners) == len(original) and all(
        math.dist(*pair) < 1e-6 for pair in zip(corners, original, strict=True)
    )


def _set_box(thing: Object, box: Box, pose: Pose, space: Space) -> None:
    thing.width, thing.height = tidy(box.width * pose.scale), tidy(box.height * pose.scale)
    _set_place(thing, box, (thing.width / 2, thing.height / 2), pose, space)


def _set_place(thing: Object, box: Box, center: Point, pose: Pose, space: Space, turn: float = 0) -> None:
    """Put it where the point `center` of its own falls on the centre of the box."""
    rotation = pose.rotation - turn
    wanted, reached = map_vector(pose.matrix, box.center), map_vector(compose(0, 0, rotation), center)
    dx, dy = (round(wanted[axis] - reached[axis], 6) for axis in (0, 1))
    thing.x, thing.y = space.from_world(pose.x + dx, pose.y + dy)
    thing.rotation = (round(rotation, 9) if turn else rotation) or None
