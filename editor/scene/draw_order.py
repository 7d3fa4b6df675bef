"""The one draw order of the scene view, the game, previews and picking."""

import math
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from itertools import count
from typing import NamedTuple

import numpy as np

from editor.geometry.rounding import quantise
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id
from editor.scene.objects import SceneObject, flatten, layers_of
from editor.scene.shapes import feet

EACH_TILE = -math.inf
"""The feet of a layer on a z that is sorted by Y. Each of its tiles has its own."""


class Slot(NamedTuple):
    """What the rest of the scene sees of an object and all that sorts with it."""

    z: float
    feet: float
    position: int
    """Rises in tree order, in which a tilemap's layers follow it."""


class Drawn(NamedTuple):
    item: SceneObject
    """An object, or a layer of a placed tilemap."""
    slot: Slot


class _Handed(NamedTuple):
    """What an object hands down."""

    offered: Slot | None = None
    """To children that have `sort_with_parent`, and to all of a container's content."""
    imposed: Slot | None = None
    """To all its children, because it is content of a container that joined this slot."""


_NOTHING = _Handed()


def draw_order(document: Document, owner: Id, objects: list[SceneObject] | None = None) -> list[SceneObject]:
    """What is drawn, back to front. A layer whose tiles are sorted by Y stands before all else on its z."""
    return [drawn.item for drawn in slots(document, owner, objects)]


class OrderOfIds:
    """`draw_order` of a scene too large to hold. It is given one subtree of the top level after another."""

    def __init__(self, document: Document, owner: Id) -> None:
        self._document = document
        self._y_sorted = y_sorted_levels(document, owner, ())
        self._ids: list[Id] = []
        self._keys = array("d")

    def add(self, subtrees: Iterable[SceneObject]) -> None:
        enabled, start = [item for item in subtrees if item.enabled], len(self._ids)
        layers = {item: layers_of(self._document, item) for item in enabled if item.kind == "tilemap"}
        self._y_sorted.update(layer.z for found in layers.values() for layer in found if layer.props["y_sorted"])
        # A later tilemap can make any z one that is sorted by Y, so all feet are kept until the end.
        for item, slot in _in_slots(enabled, layers, lambda z: True, feet):
            self._ids.append(item.id)
            self._keys.extend((item.z, start + slot.position, slot.feet, slot.z))

    def ids(self) -> list[Id]:
        own_z, position, feet, z = np.array(self._keys).reshape(-1, 4).T
        order = np.lexsort((own_z, position, np.where(np.isin(z, list(self._y_sorted)), feet, 0), z))
        return list(map(self._ids.__getitem__, order))


def slots(
    document: Document, owner: Id, objects: list[SceneObject] | None = None, y_sorted: Set[float] = frozenset()
) -> list[Drawn]:
    """`draw_order` with the slot of each. Pass `objects` if the scene is already flattened.

    If those are only an excerpt, `y_sorted` has the z values of the whole scene's layers that are sorted by Y.
    """
    enabled = [item for item in (flatten(document, owner) if objects is None else objects) if item.enabled]
    layers = {item: layers_of(document, item) for item in enabled if item.kind == "tilemap"}
    return arranged(enabled, layers, y_sorted_levels(document, owner, layers.values()) | y_sorted)


def y_sorted_levels(document: Document, owner: Id, layers: Iterable[Sequence[SceneObject]]) -> set[float]:
    """The z values on which things are drawn by their feet. `layers` are those of each enabled tilemap."""
    named = {quantise(z) for z in document[owner].props.get("y_sorted_z", ())}
    return named | {layer.z for found in layers for layer in found if layer.props["y_sorted"]}


def arranged(
    enabled: Iterable[SceneObject],
    layers: Mapping[SceneObject, Sequence[SceneObject]],
    y_sorted: Set[float],
    feet: Callable[[SceneObject], float] = feet,
) -> list[Drawn]:
    """From objects in tree order. Leaving out whole subtrees does not change the order of the rest."""
    drawn = _in_slots(enabled, layers, y_sorted.__contains__, feet)
    # The sort is stable, which leaves ties in tree order.
    drawn.sort(key=lambda row: (row.slot, row.item.z))
    return drawn


def _in_slots(
    enabled: Iterable[SceneObject],
    layers: Mapping[SceneObject, Sequence[SceneObject]],
    by_y: Callable[[float], bool],
    feet: Callable[[SceneObject], float],
) -> list[Drawn]:
    handed: dict[SceneObject | None, _Handed] = {}
    drawn: list[Drawn] = []
    positions = count()
    for item in enabled:
        above = handed.get(item.parent, _NOTHING)
        imposed = above.offered if item.heads_content else above.imposed
        joined = (imposed or above.offered) if item.props.get("sort_with_parent") else None
        if KINDS[item.kind].drawn:
            joined = imposed or joined or Slot(item.z, quantise(feet(item)) if by_y(item.z) else 0, next(positions))
            drawn.append(Drawn(item, joined))
        for layer in layers.get(item, ()):
            if layer.enabled:
                own = Slot(layer.z, EACH_TILE if by_y(layer.z) else 0, next(positions))
                drawn.append(Drawn(layer, imposed or own))
        handed[item] = _Handed(joined, imposed)
    return drawn
