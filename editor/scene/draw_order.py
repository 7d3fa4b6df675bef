"""The one draw order of the scene view, the game, previews and picking."""

from typing import NamedTuple

from editor.geometry.rounding import quantise
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id
from editor.scene.objects import SceneObject, flatten
from editor.scene.shapes import feet

Slot = tuple[float, float, int]
"""What the rest of the scene sees of an object and all that sorts with it: its z, its feet and its tree position."""


class _Handed(NamedTuple):
    """What an object hands down."""

    offered: Slot | None = None
    """To children that have `sort_with_parent`, and to all of a container's content."""
    imposed: Slot | None = None
    """To all its children, because it is content of a container that joined this slot."""


_NOTHING = _Handed()


def draw_order(document: Document, owner: Id, objects: list[SceneObject] | None = None) -> list[SceneObject]:
    """What is drawn, back to front. Pass `objects` if the scene is already flattened."""
    y_sorted = {quantise(z) for z in document[owner].props.get("y_sorted_z", ())}
    handed: dict[SceneObject | None, _Handed] = {}
    drawn: list[tuple[Slot, float, int, SceneObject]] = []
    for position, item in enumerate(flatten(document, owner) if objects is None else objects):
        if not item.enabled:
            continue
        above = handed.get(item.parent, _NOTHING)
        imposed = above.offered if item.heads_content else above.imposed
        joined = (imposed or above.offered) if item.props.get("sort_with_parent") else None
        if KINDS[item.kind].drawn:
            joined = imposed or joined or (item.z, quantise(feet(item)) if item.z in y_sorted else 0, position)
            drawn.append((joined, item.z, position, item))
        handed[item] = _Handed(joined, imposed)
    drawn.sort(key=lambda row: row[:3])
    return [row[3] for row in drawn]
