"""The boxes and outlines of objects."""

from collections.abc import Iterable

from editor.geometry.boxes import Box, about_pivot, around
from editor.geometry.matrix import Point, map_point
from editor.geometry.outlines import Outline, ellipse
from editor.model.document import Document
from editor.model.keys import OUTLINE
from editor.scene.objects import SceneObject, layers_of, with_descendants
from editor.scene.pictures import Tilesets, shown_frame
from editor.scene.text import layout_text
from editor.scene.tile_layers import layer_box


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


def world_corners(document: Document, item: SceneObject, *, offsets: bool = False) -> list[Point]:
    """The points of `world_outline` or, of a layer, the corners of the box around its tiles."""
    if item.kind != "layer":
        outline = world_outline(item, offsets=offsets)
        return [] if outline is None else outline.points
    box = layer_box(Tilesets(document), item.props, document.cells[item.record.id])
    matrix = item.editor_matrix if offsets else item.matrix
    return [] if box is None else [map_point(matrix, corner) for corner in box.corners]


def origin(item: SceneObject, *, offsets: bool = False) -> Point:
    return (item.editor_matrix if offsets else item.matrix)[4:]


def feet(item: SceneObject) -> float:
    """The lowest point of its world box in the game, or its position if it has no box."""
    outline = world_outline(item)
    return item.chain[5] if outline is None else max(y for _, y in outline.points)


def extent(document: Document, root: SceneObject) -> list[Point]:
    """The corners of all that is enabled in a subtree, as the Scene tab shows it. Failing any, the root's position."""
    shown = [item for item in with_descendants(document, [root]) if item.enabled or item is root]
    shown += [layer for item in shown for layer in layers_of(document, item) if layer.props["enabled"]]
    corners = [point for item in shown for point in world_corners(document, item, offsets=True)]
    return corners or [origin(root, offsets=True)]


def bounds(document: Document, roots: Iterable[SceneObject]) -> Box:
    """The box around the extents of at least one subtree."""
    return around(point for root in roots for point in extent(document, root))
