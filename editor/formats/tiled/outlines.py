"""The corners of Tiled's shapes, where the scene model needs them as a polygon."""

from editor.formats.tiled.space import Space
from editor.formats.tiled.syntax.schema import Object
from editor.geometry.boxes import Box
from editor.geometry.outlines import ellipse


def projected_corners(shape: Object, space: Space) -> list[list[float]]:
    """From the object's position. An isometric grid slants boxes and ellipses too."""
    listed = shape.polygon if shape.polygon is not None else shape.polyline
    box = Box(0, 0, shape.width, shape.height)
    if listed is not None:
        corners = [(point.x, point.y) for point in listed]
    else:
        corners = ellipse(box).points if shape.ellipse else box.corners
    return [list(space.projected(x, y)) for x, y in corners]
