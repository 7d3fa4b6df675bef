"""A game's entities, and the questions that need all of them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import count
from typing import Any, TypeVar

from editor.geometry.boxes import Box
from editor.geometry.matrix import IDENTITY, Matrix, Point, invert, map_point, multiply
from editor.model.document import Document
from editor.model.records import Id
from editor.runtime.node import Node
from editor.runtime.play.bounds import Bounds
from editor.runtime.play.entity import Entity, Origin
from editor.runtime.play.groups import Group
from editor.runtime.play.host import Host
from editor.runtime.signals import Signal
from editor.scene.draw_list import with_parallax
from editor.scene.draw_order import Drawn, arranged, y_sorted_levels
from editor.scene.objects import WHITE, Color, SceneObject, layers_of
from editor.scene.picking import feet_of_tiles_at

Key = TypeVar("Key")
Held = TypeVar("Held", bound=Host)
_Index = dict[Key, dict[Entity, None]]
"""Dictionaries stand in for sets, whose order would differ from run to run."""


class World(Host):
    def __init__(self, document: Document, owner: Id, classes: Mapping[str, type[Entity]]) -> None:
        super().__init__(name="World")
        self.world, self.document, self.owner = self, document, owner
        self.on_change: Signal[[Entity]] = Signal()
        """An entity came or went, or its values or its place in the world may have changed."""
        self.outline_version = 0
        self.middle: Point = (0, 0)
        """What the screen is centred on while there is no camera."""
        self.origin = Origin()
        self.spawns: dict[Origin, None] = {}
        self.spawned_count = 0
        self.hosts: dict[Host, None] = {}
        """Those that have plain nodes or draw callbacks."""
        self.groups: dict[str, Group] = {}
        self.by_key: dict[int, Entity] = {}
        self._classes, self._keys = classes, count(1)
        self._by_name: _Index[str] = {}
        self._by_kind: _Index[str] = {}
        self._by_record: _Index[Id | None] = {}
        self._first_named: dict[str, Entity | None] = {}
        self._bounds = Bounds()
        self.on_change.watch(self._bounds.outdate)

    @property
    def camera(self) -> Entity | None:
        """The first enabled one in tree order."""
        return next(iter(self.in_tree_order(self.enabled_of_kind("camera"))), None)

    @property
    def center(self) -> Point:
        """What the middle of the screen shows."""
        return self.middle if (camera := self.camera) is None else camera.world_position

    def find(self, name: str, inside: Entity | None = None) -> Entity | None:
        """The first entity of a name in tree order, whether or not it is enabled."""
        if inside is not None:
            below = inside.subtree()[1:]
            return next((one for one in below if isinstance(one, Entity) and one.name == name), None)
        if name not in self._by_name:
            return None
        if name not in self._first_named:
            self._first_named[name] = self.in_tree_order(self._by_name[name])[0]
        return self._first_named[name]

    def referenced(self, source: Entity, reference: str) -> Entity | None:
        """Like a reference in the editor, it leads into the placement that shows `source` first, and then outwards."""
        scope = source.id.split("/")
        while scope:
            scope.pop()
            path = "/".join([*scope, reference])
            if found := source.origin.living.get(path) or self.origin.living.get(path):
                return found
        return None

    def made_from(self, record: Id) -> list[Entity]:
        """The entities of an object's record, or of an asset."""
        return list(self._by_record.get(record, ()))

    def enabled_of_kind(self, kind: str) -> list[Entity]:
        return [entity for entity in self._by_kind.get(kind, ()) if entity.placed.enabled]

    def in_tree_order(self, some: Iterable[Held]) -> list[Held]:
        wanted: dict[Node, Held] = {one: one for one in some}
        if len(wanted) < 2:
            return list(wanted.values())
        return [wanted[node] for node in self._with_ancestors(wanted) if node in wanted]

    def drawn(self, area: Box | None = None) -> tuple[list[Drawn], dict[SceneObject, Entity]]:
        """What is drawn, back to front, and the entity of each. With an area, most of what lies outside is left out."""
        tilemaps = self.enabled_of_kind("tilemap")
        if area is None:
            shown = [entity for entity in self.by_key.values() if entity.placed.enabled]
        else:
            shown = self._bounds.reaching(area, self.center)
        listed = self._with_ancestors([*shown, *tilemaps])
        entities = {node.placed: node for node in listed if isinstance(node, Entity)}
        layers = {tilemap.placed: layers_of(self.document, tilemap.placed) for tilemap in tilemaps}
        y_sorted = y_sorted_levels(self.document, self.owner, layers.values())
        drawn = arranged(entities, layers, y_sorted, lambda item: entities[item].feet)
        return drawn, entities | {layer: entities[item] for item, found in layers.items() for layer in found}

    def hit_all(self, x: float, y: float) -> Iterator[Node]:
        for guest in reversed(self.all_guests()):
            yield from guest.hit_all(x, y)
        (drawn, entities), center = self.drawn(Box(x, y, x, y)), self.center
        for item, _ in reversed(drawn):
            matrix = with_parallax(item, center)
            if item.kind == "layer":
                if any(True for _ in feet_of_tiles_at(self.document, item, (x, y), matrix)):
                    yield entities[item]
            elif (inward := invert(matrix)) and entities[item].contains(*map_point(inward, (x, y))):
                yield entities[item]

    def active_hosts(self) -> list[Host]:
        return self.in_tree_order(host for host in self.hosts if host.mounted and host.active)

    def all_guests(self) -> list[Node]:
        return [guest for host in self.active_hosts() for guest in host.guests]

    def create(self, origin: Origin, item: SceneObject) -> Entity:
        return self._classes.get(item.kind, Entity)(self, next(self._keys), origin, item)

    def admit(self, entity: Entity) -> None:
        self.by_key[entity.key] = entity.origin.living[entity.id] = entity
        entity.origin.destroyed.discard(entity.id)
        self._index(entity, True)

    def forget(self, entity: Entity) -> None:
        del self.by_key[entity.key], entity.origin.living[entity.id]
        entity.origin.destroyed.add(entity.id)
        self._index(entity, False)
        self.hosts.pop(entity, None)

    def rename(self, entity: Entity, name: str) -> None:
        if entity.mounted:
            _file(self._by_name, entity.name, entity, False)
            _file(self._by_name, name, entity, True)
        object.__setattr__(entity, "name", name)
        self.note_outline()

    def group(self, name: str, key: str | None = None) -> Group:
        """Without the id of a scene's group, the first of that name. It is made if it is missing."""
        key = key or next((group.key for group in self.groups.values() if group.name == name), f"spawned {name}")
        return self.groups.setdefault(key, Group(key, name))

    def leave_group(self, entity: Entity) -> None:
        if (group := entity.group) is not None:
            group.members.remove(entity)
            entity.group = None
            if not group.members:
                del self.groups[group.key]

    def note_outline(self) -> None:
        """A name, a switch or the order of the tree has changed."""
        self.outline_version += 1
        self._first_named.clear()

    def _index(self, entity: Entity, present: bool) -> None:
        _file(self._by_name, entity.name, entity, present)
        _file(self._by_kind, entity.kind, entity, present)
        for record in (entity.stored.record.id, entity.asset):
            _file(self._by_record, record, entity, present)
        if entity.origin.spawned is not None:
            self.spawned_count += 1 if present else -1
            self.spawns[entity.origin] = None
            if not entity.origin.living:
                del self.spawns[entity.origin]
        if present and (entity._guests or entity._draw_fns):
            self.hosts[entity] = None
        self.note_outline()
        self.on_change.emit(entity)

    def _with_ancestors(self, some: Iterable[Node]) -> list[Node]:
        """In tree order."""
        below: dict[Node, list[Node]] = defaultdict(list)
        seen: set[Node] = {self}
        for node in some:
            while node not in seen and (parent := node._parent) is not None:
                seen.add(node)
                below[parent].append(node)
                node = parent
        found: list[Node] = []
        pending: list[Node] = [self]
        while pending:
            found.append(node := pending.pop())
            if node in below:
                children = node._children._among(below[node])
                if isinstance(node, Entity) and node.props.get("sort_children_by_y"):
                    children.sort(key=lambda child: child.y)
                pending += reversed(children)
        return found

    def _shown(
        self, view: Matrix = IDENTITY, children_of: Callable[..., Any] = Node._children_shown
    ) -> Iterator[tuple[Node, Matrix, Color]]:
        yield self, view, WHITE
        drawn, entities = self.drawn()
        for entity in dict.fromkeys(entities[item] for item, _ in drawn):
            yield entity, multiply(view, entity.placed.matrix), entity.placed.color
        for guest in self.all_guests():
            yield from guest._shown(view, children_of)


def _file(index: _Index[Key], key: Key, entity: Entity, present: bool) -> None:
    if present:
        index.setdefault(key, {})[entity] = None
    else:
        del index[key][entity]
        if not index[key]:
            del index[key]
