"""Sorting a scene's tree into Tiled's layers."""

from dataclasses import dataclass, field
from typing import NamedTuple

from editor.formats.tiled.kept import kept
from editor.formats.tiled.pose import Pose, pose_of
from editor.formats.tiled.syntax.schema import Layer
from editor.geometry.matrix import Point
from editor.model.document import Document
from editor.model.records import Id, Props
from editor.scene.draw_order import Slot, slots
from editor.scene.objects import WHITE, Color, SceneObject, layers_of, parse_color, tinted
from editor.scene.pictures import shown_frame, shown_tile

Rank = tuple[float, ...]
"""Sorts as things are drawn."""


class Relative(NamedTuple):
    """What a thing and its parents amount to, up to the layer or group that it is written in."""

    pose: Pose = Pose()
    opacity: float = 1
    tint: Color = WHITE
    parallax: Point = (1, 1)
    visible: bool = True
    locked: bool = False

    def then(self, props: Props) -> "Relative":
        return Relative(
            self.pose.then(pose_of(props)),
            self.opacity * props["opacity"],
            tinted(self.tint, parse_color(props["tint"])),
            (self.parallax[0] * props["parallax_x"], self.parallax[1] * props["parallax_y"]),
            self.visible and props["enabled"],
            self.locked or props["locked"],
        )

    @property
    def left_over(self) -> "Relative":
        """What a layer cannot say, and so hands to its content."""
        return Relative(self.pose._replace(x=0, y=0))


class Member(NamedTuple):
    item: SceneObject
    relative: Relative
    rank: Rank


@dataclass
class Arranged:
    """A layer to be."""

    type: str
    item: SceneObject | None
    """None for a new layer of objects."""
    relative: Relative
    rank: Rank
    layers: "list[Arranged]" = field(default_factory=list)
    members: list[Member] = field(default_factory=list)


class _Site(NamedTuple):
    """Where the children of an object go."""

    group: Arranged
    in_group: Relative
    layer: Arranged | None = None
    in_layer: Relative = Relative()


def arrange(document: Document, scene: Id, objects: list[SceneObject], unwritten: set[Id]) -> list[Arranged]:
    """An object goes in the layer of its nearest imported ancestor, or else in a new one. Some are left `unwritten`."""
    top = Arranged("group", None, Relative(), ())
    groups = [top]
    sites: dict[SceneObject | None, _Site] = {None: _Site(top, Relative())}
    ranks = _Ranks(document, scene, objects)
    for item in objects:
        site, rank = sites[item.parent], ranks.next(item)
        site = site._replace(in_group=site.in_group.then(item.props), in_layer=site.in_layer.then(item.props))
        if kind := layer_type(document, item, site.in_group):
            layer = Arranged(kind, item, site.in_group, rank)
            site.group.layers.append(layer)
            if kind == "group":
                groups.append(layer)
                site = _Site(layer, site.in_group.left_over)
            elif kind == "objectgroup":
                site = site._replace(layer=layer, in_layer=site.in_group.left_over)
        elif item.id not in unwritten and site.layer is not None:
            site.layer.members.append(Member(item, site.in_layer, rank))
        elif item.id not in unwritten:
            look, own = site.in_group._replace(pose=Pose(), visible=True, locked=False), site.in_group
            member = Member(item, Relative(own.pose, visible=own.visible), rank)
            site.group.layers.append(Arranged("objectgroup", None, look, rank, members=[member]))
        for part in layers_of(document, item):
            site.group.layers.append(Arranged("tilelayer", part, site.in_group.then(part.props), ranks.next(part)))
        sites[item] = site
    for group in groups:
        group.layers = _with_runs_joined(sorted(group.layers, key=lambda layer: layer.rank))
    return top.layers


def layer_type(document: Document, item: SceneObject, relative: Relative) -> str:
    """Empty for what is written as an object."""
    imported_as = kept(item.record, Layer).type if item.kind in ("empty", "sprite") else ""
    if item.kind == "empty":
        return "" if imported_as == "tilelayer" else imported_as
    props = item.props
    if item.kind != "sprite" or not (imported_as == "imagelayer" or props["endless_x"] or props["endless_y"]):
        return ""
    texture = document.get(props["texture"])
    if texture is None or shown_frame(props) or shown_tile(props) or not relative.pose.upright:
        return ""
    own_size = all(props[side] == texture.props.get(side) for side in ("width", "height"))
    everywhere = props["fill"] == "repeat" and props["endless_x"] and props["endless_y"]
    return "imagelayer" if own_size or everywhere or not texture.props.get("file") else ""


class _Ranks:
    """Ask in tree order. What is not drawn is ranked too, by its z."""

    def __init__(self, document: Document, scene: Id, objects: list[SceneObject]) -> None:
        self._slots = {item.id: slot for item, slot in slots(document, scene, objects)}
        self._heads: dict[Slot, int] = {}
        self._count = 0

    def next(self, item: SceneObject) -> Rank:
        self._count += 1
        slot = self._slots.get(item.id)
        if slot is None:
            return (item.z, 0, self._count, item.z, self._count)
        return (slot.z, slot.feet, self._heads.setdefault(slot, self._count), item.z, self._count)


def _with_runs_joined(layers: list[Arranged]) -> list[Arranged]:
    joined: list[Arranged] = []
    for layer in layers:
        last = joined[-1] if joined else layer
        alike = (last.relative, last.rank[0]) == (layer.relative, layer.rank[0])
        if joined and last.item is None and layer.item is None and alike:
            last.members += layer.members
        else:
            joined.append(layer)
    return joined
