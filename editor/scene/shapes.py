"""The boxes and outlines of objects, and the part of an image that a sprite shows."""

from collections.abc import Iterable
from typing import NamedTuple

from editor.geometry.boxes import Box, about_pivot, around
from editor.geometry.matrix import Point, map_point
from editor.geometry.outlines import Outline, ellipse
from editor.model.document import Document
from editor.model.keys import OUTLINE
from editor.model.records import Id, Props
from editor.scene.objects import SceneObject, with_descendants
from editor.scene.text import layout_text
from editor.scene.values import values_of


class Picture(NamedTuple):
    """A rectangle of an uploaded image."""

    file: str
    x: int
    y: int
    width: int
    height: int


def shown_frame(props: Props) -> Id | None:
    """The frame that a sprite shows while it stands still: the first of its animation, if it has one."""
    frames: list[Id] | None = props.get("frames")
    return frames[0] if frames else props.get("frame")


def picture(document: Document, props: Props) -> Picture | None:
    """What a sprite shows: its frame, or else its tile, or else its texture. None if that is missing."""
    frame_id = shown_frame(props)
    if frame_id is None and props.get("tileset"):
        return _tile(document, props["tileset"], int(props["tiles"][0]) if props["tiles"] else props["tile"])
    frame = document.get(frame_id)
    if frame_id is not None and frame is None:
        return None
    texture = document.get(frame.place.owner if frame else props["texture"])
    if texture is None or not texture.props.get("file"):
        return None
    file, width, height = texture.props["file"], texture.props["width"], texture.props["height"]
    if frame is None:
        return Picture(file, 0, 0, width, height)
    cut = values_of(document, frame.id).props
    width, height = min(cut["width"], width - cut["x"]), min(cut["height"], height - cut["y"])
    return Picture(file, cut["x"], cut["y"], width, height) if width > 0 and height > 0 else None


def _tile(document: Document, tileset_id: Id, number: int) -> Picture | None:
    """Tiles count from 0, row by row."""
    if tileset_id not in document:
        return None
    tileset = values_of(document, tileset_id).props
    sheet = picture(document, {"texture": tileset["texture"]})
    if sheet is None:
        return None
    width, height, margin, spacing = (tileset[key] for key in ("tile_width", "tile_height", "margin", "spacing"))
    columns = (sheet.width - margin + spacing) // (width + spacing)
    if columns < 1:
        return None
    x, y = margin + number % columns * (width + spacing), margin + number // columns * (height + spacing)
    return Picture(sheet.file, x, y, width, height) if y + height <= sheet.height else None


def local_box(item: SceneObject) -> Box | None:
    """The box of a sprite or text in its own coordinates. Other kinds have none."""
    if item.kind == "sprite":
        return about_pivot(item.props["width"], item.props["height"], item.props["pivot"])
    return layout_text(item.props).box if item.kind == "text" else None


def local_outline(item: SceneObject) -> Outline | None:
    """A collider's shape, or the box of a sprite or text, in its own coordinates."""
    if item.kind != "collider":
        box = local_box(item)
        return None if box is None else Outline(box.corners, closed=True)
    props, shape = item.props, item.props["shape"]
    if shape == "point":
        return Outline([(0, 0)], closed=False)
    if shape == "circle":
        return ellipse(about_pivot(2 * props["radius"], 2 * props["radius"], props["pivot"]))
    if shape in ("box", "ellipse"):
        box = about_pivot(props["width"], props["height"], props["pivot"])
        return ellipse(box) if shape == "ellipse" else Outline(box.corners, closed=True)
    points = props["points"]
    if shape == "frame" and item.parent is not None and item.parent.kind == "sprite":
        points = props.get(f"{OUTLINE}{shown_frame(item.parent.props)}", points)
    return Outline([(x, y) for x, y in points], closed=shape != "polyline") if points else None


def world_outline(item: SceneObject, *, offsets: bool = False) -> Outline | None:
    """`local_outline` in the world: in the game or, with `offsets`, in the Scene tab."""
    outline = local_outline(item)
    matrix = item.editor_matrix if offsets else item.matrix
    return None if outline is None else outline._replace(points=[map_point(matrix, point) for point in outline.points])


def origin(item: SceneObject, *, offsets: bool = False) -> Point:
    return (item.editor_matrix if offsets else item.matrix)[4:]


def feet(item: SceneObject) -> float:
    """The lowest point of its world box in the game, or its position if it has no box."""
    outline = world_outline(item)
    return item.chain[5] if outline is None else max(y for _, y in outline.points)


def extent(document: Document, root: SceneObject) -> list[Point]:
    """The corners of all that is enabled in a subtree, as the Scene tab shows it. Failing any, the root's position."""
    shown = (item for item in with_descendants(document, [root]) if item.enabled or item is root)
    outlines = (world_outline(item, offsets=True) for item in shown)
    return [point for outline in outlines if outline for point in outline.points] or [origin(root, offsets=True)]


def bounds(document: Document, roots: Iterable[SceneObject]) -> Box:
    """The box around the extents of at least one subtree."""
    return around(point for root in roots for point in extent(document, root))
