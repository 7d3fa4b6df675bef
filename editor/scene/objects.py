"""Objects as a scene shows them: with effective values and world transforms, and with placed containers expanded."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain as chained

from editor.geometry.matrix import IDENTITY, Matrix, Point, compose, map_vector, multiply, shifted, upright
from editor.geometry.rounding import quantise
from editor.model.changes import Frame
from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id, Props, Record
from editor.model.refusals import Refusal
from editor.scene.tree import ancestors, anchor, entry, listed
from editor.scene.values import Layers, Resolver, Values, content_layers, content_record

Color = tuple[float, float, float, float]
"""Red, green, blue and alpha from 0 to 1, not premultiplied."""

WHITE: Color = (1.0, 1.0, 1.0, 1.0)
TOP_LEVEL = Frame(IDENTITY, 0)


@dataclass(slots=True, eq=False, repr=False)
class SceneObject:
    id: Id
    """For the content of a placed container, `PLACEMENT/OBJECT`, with one more part per level."""
    parent: "SceneObject | None"
    """For the top level of a placed container's content, the placement."""
    values: Values
    chain: Matrix
    """The world matrix that its children live in."""
    shift: Point
    """What its own and its ancestors' editor offsets add, in the world."""
    z: float
    enabled: bool
    locked: bool
    color: Color
    """Tint and opacity, multiplied down the tree."""
    parallax: Point

    @property
    def record(self) -> Record:
        return self.values.record

    @property
    def kind(self) -> str:
        return self.values.record.kind

    @property
    def props(self) -> Props:
        return self.values.props

    @property
    def name(self) -> str:
        return str(self.values.props["name"] or self.record.name)

    @property
    def matrix(self) -> Matrix:
        """Its world matrix in the game. A camera, behavior or rigidbody is placed by the chain, and stays upright."""
        return self.chain if KINDS[self.kind].turns else upright(self.chain)

    @property
    def editor_matrix(self) -> Matrix:
        """Where the Scene tab draws it."""
        return shifted(self.matrix, *self.shift)

    @property
    def frame(self) -> Frame:
        return Frame(self.chain, self.z)

    @property
    def parent_frame(self) -> Frame:
        return TOP_LEVEL if self.parent is None else self.parent.frame

    @property
    def heads_content(self) -> bool:
        """It stands at the top level of a template, and is shown through its parent."""
        return self.parent is not None and self.record.place.parent is None

    def lineage(self) -> Iterator["SceneObject"]:
        """Itself, then its ancestors."""
        current: SceneObject | None = self
        while current is not None:
            yield current
            current = current.parent

    def __repr__(self) -> str:
        return f"<{self.kind} {self.name!r} {self.id}>"


def flatten(document: Document, owner: Id) -> list[SceneObject]:
    """Every object of a scene or container, in tree order."""
    return list(each_object(document, owner))


def each_object(document: Document, owner: Id) -> Iterator[SceneObject]:
    """`flatten`, without holding them all at once. It refuses before the first is asked for."""
    record = document[owner]
    if record.type != "asset" or not KINDS[record.kind].holds_objects:
        raise Refusal("not_found", f"{record.name} is not a scene or a container")
    resolver = Resolver(document)
    tops = ([placed(resolver.values(top), None, "")] for top in listed(document, owner))
    return chained.from_iterable(_walk(resolver, top) for top in tops)


def excerpt(document: Document, ids: Set[Id]) -> list[SceneObject]:
    """Of `flatten`, these objects of one owner with their content and their ancestors, at the cost of those."""
    below: dict[Id | None, list[Record]] = {}
    seen: set[Id] = set()
    for record_id in ids:
        current: Id | None = record_id
        while current is not None and current not in seen:
            seen.add(current)
            record = document.records[current]
            current = record.place.parent
            below.setdefault(current, []).append(record)
    resolver, found = Resolver(document), []
    tops = sorted(below.get(None, ()), key=lambda top: (anchor(document, top), entry(top)), reverse=True)
    pending = [placed(resolver.values(top), None, "") for top in tops]
    while pending:
        item = pending.pop()
        found.append(item)
        if item.kind == "container" and item.id in ids:
            found.extend(_walk(resolver, _content(resolver, item)))
        if item.id in below:
            pending.extend(reversed(_as_children(resolver, item, sorted(below[item.id], key=entry))))
    return found


def with_descendants(document: Document, roots: Iterable[SceneObject]) -> Iterator[SceneObject]:
    """Each root, followed by all that is shown under it."""
    return _walk(Resolver(document), list(roots))


def children(document: Document, parent: SceneObject) -> list[SceneObject]:
    """Its own children, without the content that it shows."""
    return _children(Resolver(document), parent)


def layers_of(document: Document, item: SceneObject) -> list[SceneObject]:
    """The layers of a placed tilemap, as though they were its children, with the ids `TILEMAP/LAYER`."""
    if item.kind != "tilemap":
        return []
    resolver = Resolver(document)
    return [
        placed(resolver.values(layer), item, f"{item.id}/") for layer in document.children(item.record.asset, "layer")
    ]


def find(document: Document, object_id: Id) -> SceneObject:
    """One object, at the cost of its ancestors."""
    resolver = Resolver(document)
    first, *path = object_id.split("/")
    record = document[first]
    if record.type != "object":
        raise Refusal("wrong_kind", f"{record.name} is not an object in a scene")
    found = _descend(resolver, record, None, None)
    for step in path:
        record = content_record(document, found.record, step)
        found = _descend(resolver, record, found, content_layers(document, found.values))
    return found


def referenced(document: Document, source: SceneObject, reference: str) -> SceneObject | None:
    """Where an object reference leads, or None while it is dormant.

    It is looked for in the placement that shows `source` first and then outwards, so that in every placement of a
    container, a lever leads to its own door.
    """
    scope = source.id.split("/")
    while scope:
        scope.pop()
        with suppress(Refusal):
            return find(document, "/".join([*scope, reference]))
    return None


def deviating(objects: list[SceneObject]) -> set[Id]:
    """The ids of those in a flattened scene that have an override, or a descendant with one."""
    found: set[Id] = set()
    for item in reversed(objects):
        if item.id in found or item.values.overrides:
            found.add(item.id)
            if item.parent is not None:
                found.add(item.parent.id)
    return found


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    red, green, blue, alpha = (channel / 255 for channel in bytes.fromhex(text[1:].ljust(8, "f")))
    return (red, green, blue, alpha)


def tinted(color: Color, tint: Color, opacity: float = 1) -> Color:
    return (color[0] * tint[0], color[1] * tint[1], color[2] * tint[2], color[3] * tint[3] * opacity)


def _descend(resolver: Resolver, record: Record, placement: SceneObject | None, layers: Layers | None) -> SceneObject:
    prefix = "" if placement is None else f"{placement.id}/"
    parent = placement
    for above in reversed(list(ancestors(resolver.document, record))):
        parent = placed(resolver.values(above, layers), parent, prefix)
    return placed(resolver.values(record, layers), parent, prefix)


def _walk(resolver: Resolver, roots: list[SceneObject]) -> Iterator[SceneObject]:
    pending = roots[::-1]
    while pending:
        item = pending.pop()
        yield item
        record = item.values.record
        if resolver.document.has_children(record.id):
            pending.extend(reversed(_children(resolver, item)))
        if record.kind == "container":
            pending.extend(reversed(_content(resolver, item)))


def _content(resolver: Resolver, placement: SceneObject) -> list[SceneObject]:
    """The top level of what a placed container shows."""
    if (template := placement.record.asset) is None:
        return []
    layers, prefix = content_layers(resolver.document, placement.values), f"{placement.id}/"
    return [placed(resolver.values(top, layers), placement, prefix) for top in listed(resolver.document, template)]


def _children(resolver: Resolver, parent: SceneObject) -> list[SceneObject]:
    return _as_children(resolver, parent, resolver.document.children(parent.record.id))


def _as_children(resolver: Resolver, parent: SceneObject, records: list[Record]) -> list[SceneObject]:
    prefix = parent.id[: -len(parent.record.id)]
    found = [placed(resolver.values(record, parent.values.layers), parent, prefix) for record in records]
    if parent.props.get("sort_children_by_y"):
        found.sort(key=lambda child: child.props["y"])
    return found


def placed(values: Values, parent: SceneObject | None, prefix: str) -> SceneObject:
    """Where these values put an object under a parent. Its id is `prefix` and then its record's."""
    props = values.props
    if "scale" in props:
        chain = compose(props["x"], props["y"], props["rotation"], props["scale"], props["mirror_x"], props["mirror_y"])
    else:
        chain = compose(props["x"], props["y"])
    shift = (props.get("offset_x", 0), props.get("offset_y", 0))
    parallax = (props["parallax_x"], props["parallax_y"])
    z, enabled, locked, color = props["z"], props["enabled"], props["locked"], WHITE
    if parent is not None:
        chain = multiply(parent.chain, chain)
        own_x, own_y = map_vector(parent.chain, shift)
        shift = (parent.shift[0] + own_x, parent.shift[1] + own_y)
        parallax = (parent.parallax[0] * float(parallax[0]), parent.parallax[1] * float(parallax[1]))
        z, enabled, locked, color = parent.z + z, parent.enabled and enabled, parent.locked or locked, parent.color
    if props["tint"] != "#ffffff" or props["opacity"] != 1:
        color = tinted(color, parse_color(props["tint"]), props["opacity"])
    return SceneObject(
        prefix + values.record.id, parent, values, chain, shift, quantise(z), enabled, locked, color, parallax
    )
