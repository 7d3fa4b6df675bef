"""Merging the order in which a map's layers are drawn. A file has only that order, and the project has each one's z."""

from collections.abc import Collection, Iterator
from math import inf

from editor.formats.folder.plan import Plan
from editor.formats.folder.reordering import shuffled
from editor.formats.folder.sides import Sides
from editor.formats.tiled.kept import kept
from editor.formats.tiled.syntax.schema import Layer
from editor.model.document import Document
from editor.model.records import Id
from editor.scene.objects import SceneObject, flatten, layers_of

_Stacks = dict[Id | None, list[Id]]
"""The layers in each group, and under None in the map itself, from the bottom up."""

_NARROWEST_GAP = 1 / 8
"""A layer gets half of a gap between two others. Where there is less, all above it are lifted."""


def merge_z(sides: Sides, plan: Plan, file: str, scene: Id, rehomed: Collection[Id]) -> None:
    """`rehomed` is all that the plan adds or puts under another parent."""
    base, local, merged = (_stacks(side.document, scene) for side in (sides.base, sides.local, sides.theirs))
    moved: set[Id] = set()
    for group, stack in local.items():
        stayed = [one for one in stack if one in merged.get(group, ()) and one not in rehomed]
        swapped = shuffled(stayed, base.get(group, []), merged.get(group, []))
        plan.count(file, "layer moved", len(swapped))
        moved |= swapped | {one for one in stack if one in rehomed}
    if moved:
        _insert(moved, local, merged, plan.added)
        heights = _Heights(sides, plan, scene, rehomed)
        heights.stack(list(_bottom_up(merged, None, moved, carried=False)), moved)
        heights.store()


def _stacks(document: Document, scene: Id) -> _Stacks:
    stacks: _Stacks = {}
    groups: list[Id | None] = [None]
    for group in groups:
        layers = []
        for one in document.children(group or scene, "object"):
            layers += document.children(one.asset, "layer") if one.kind == "tilemap" else [one]
        stacks[group] = [one.id for one in sorted(layers, key=lambda one: one.props.get("z", 0))]
        groups += (one.id for one in layers if kept(one, Layer).type == "group")
    return stacks


def _insert(moved: set[Id], local: _Stacks, merged: _Stacks, added: Collection[Id]) -> None:
    """Each goes onto the one that it lies on in the folder. New ones at the top there go to the very top."""
    for stack in merged.values():
        stack[:] = [one for one in stack if one not in moved]
    for group, stack in local.items():
        target, position = merged.setdefault(group, []), 0
        for index, one in enumerate(stack):
            if one in moved:
                target.insert(len(target) if all(above in added for above in stack[index:]) else position, one)
            if one in target:
                position = target.index(one) + 1


def _bottom_up(stacks: _Stacks, group: Id | None, moved: set[Id], *, carried: bool) -> Iterator[tuple[Id, bool]]:
    """Each layer, and whether it or a group around it was moved."""
    for one in stacks.get(group, ()):
        yield one, carried or one in moved
        yield from _bottom_up(stacks, one, moved, carried=carried or one in moved)


class _Heights:
    """A height is a z with those of all parents added."""

    def __init__(self, sides: Sides, plan: Plan, scene: Id, rehomed: Collection[Id]) -> None:
        self._sides, self._plan, self._rehomed = sides, plan, rehomed
        items = flatten(sides.project, scene)
        self._items = {item.id: item for item in items}
        self._items |= {layer.record.id: layer for item in items for layer in layers_of(sides.project, item)}
        self._wanted: dict[Id, float] = {}

    def stack(self, order: list[tuple[Id, bool]], moved: set[Id]) -> None:
        """What stays keeps its height if there is room, and always its distance to the others that stay."""
        order = [(one, moves) for one, moves in order if self._standing_for(one)]
        old = {one: self._items[first].z for one, _ in order if (first := self._standing_for(one)[0]) in self._items}
        top, lift, below, after_move = -inf, 0.0, "", False
        for index, (one, moves) in enumerate(order):
            if not moves:
                if after_move and old[one] + lift <= top:
                    lift = top + 1 - old[one]
                height = old[one] + lift
            elif one not in moved and old.get(below) == old[one]:
                height = top  # The two are sorted by Y together.
            else:
                height = _between(top, next((old[above] + lift for above, it in order[index:] if not it), inf))
            self._wanted |= dict.fromkeys(self._standing_for(one), height)
            top, below, after_move = max(top, height), one, moves

    def store(self) -> None:
        for one, height in self._wanted.items():
            z = round(height - self._parents_height(one), 9)
            if one in self._plan.added:
                self._plan.added[one].props["z"] = z
            elif z != round(self._items[one].props["z"], 9):
                self._plan.set(one, {"z": z})

    def _standing_for(self, layer: Id) -> list[Id]:
        """Itself or, if a pull made it up to hold some objects, those."""
        if layer in self._plan.added or layer in self._items:
            return [] if layer in self._plan.removed else [layer]
        members = (one for _, one in self._sides.theirs.document.entries(layer, "object"))
        return [one for one in members if one in self._items and one not in self._rehomed]

    def _parents_height(self, one: Id) -> float:
        if one not in self._rehomed:
            return self._height_of(self._items[one].parent)
        local = self._sides.local.document
        record = local[one]
        parent = min(local.placements(str(record.place.owner))) if record.type == "layer" else record.place.parent
        return 0 if parent is None else self._height(parent)

    def _height_of(self, item: SceneObject | None) -> float:
        return 0 if item is None else self._height(item.id)

    def _height(self, one: Id) -> float:
        if one in self._wanted:
            return self._wanted[one]
        own: float = self._items[one].props["z"] if one in self._items else 0
        return own + (self._parents_height(one) if one in self._items or one in self._rehomed else 0)


def _between(below: float, above: float) -> float:
    if below == -inf:
        return 0 if above == inf else above - 1
    return (below + above) / 2 if _NARROWEST_GAP <= above - below <= 1 else below + 1
