"""What is under a point of the Scene tab."""

from collections.abc import Iterator, Sequence

from editor.geometry.boxes import Box
from editor.geometry.matrix import Matrix, Point, invert, map_point, multiply
from editor.geometry.rounding import quantise
from editor.model.document import Document
from editor.scene.draw_order import EACH_TILE, Drawn, Slot
from editor.scene.objects import SceneObject
from editor.scene.pictures import Tilesets
from editor.scene.shapes import local_box
from editor.scene.tile_layers import laid_tiles

_UNIT = Box(0, 0, 1, 1)


def hits(document: Document, drawn: Sequence[Drawn], point: Point) -> list[SceneObject]:
    """The unlocked objects whose box holds a world point, from the front to the back.

    A tilemap is hit where it has a tile, on a layer that is not locked.
    """
    found: list[tuple[Slot, SceneObject]] = []
    for item, slot in drawn:
        if item.locked:
            continue
        if item.kind == "layer" and item.parent is not None:
            for feet in feet_of_tiles_at(document, item, point, item.editor_matrix):
                found.append((slot._replace(feet=feet) if slot.feet == EACH_TILE else slot, item.parent))
        elif (box := local_box(item)) is not None and _holds(item.editor_matrix, box, point):
            found.append((slot, item))
    found.sort(key=lambda hit: hit[0])
    return list(dict.fromkeys(item for _, item in reversed(found)))


def pick(document: Document, drawn: Sequence[Drawn], point: Point) -> SceneObject | None:
    return next(iter(hits(document, drawn, point)), None)


def _holds(matrix: Matrix, box: Box, point: Point) -> bool:
    inward = invert(matrix)
    return inward is not None and box.contains(map_point(inward, point))


def feet_of_tiles_at(document: Document, layer: SceneObject, point: Point, drawn_with: Matrix) -> Iterator[float]:
    """Of each tile of a layer that lies under a point."""
    inward = invert(drawn_with)
    if inward is None:
        return
    x, y = map_point(inward, point)
    if not abs(x) + abs(y) < 1e100:
        return
    # Just past the point, so that an edge goes to the right or lower tile, however they are flipped.
    probe = (x + 1e-6, y + 1e-6)
    laid = laid_tiles(Tilesets(document), layer.props, document.cells[layer.record.id], Box(*probe, *probe))
    for quad in map(tuple, laid.matrix.tolist()):
        if _holds(quad, _UNIT, probe):
            world = multiply(layer.matrix, quad)
            yield quantise(max(map_point(world, corner)[1] for corner in _UNIT.corners))
