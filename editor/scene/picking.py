"""What is under a point of the Scene tab."""

from collections.abc import Iterator, Sequence

from editor.geometry.matrix import Point, invert, map_point
from editor.scene.objects import SceneObject
from editor.scene.shapes import local_box


def hits(drawn: Sequence[SceneObject], point: Point) -> Iterator[SceneObject]:
    """Of a draw order, the unlocked objects whose box holds a world point, from the front to the back."""
    for item in reversed(drawn):
        if item.locked:
            continue
        box, inward = local_box(item), invert(item.editor_matrix)
        if box is not None and inward is not None and box.contains(map_point(inward, point)):
            yield item


def pick(drawn: Sequence[SceneObject], point: Point) -> SceneObject | None:
    return next(hits(drawn, point), None)
