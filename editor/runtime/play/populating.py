"""Making entities: from the scene, from an asset that is spawned, and again after an edit."""

from collections.abc import Iterable

from editor.model.kinds import KINDS
from editor.model.records import Id, Place, Record
from editor.model.refusals import Refusal
from editor.runtime.play.entity import Entity, Origin
from editor.runtime.play.groups import put, put_after
from editor.runtime.play.host import Host
from editor.runtime.play.world import World
from editor.scene.containers import expanded_count
from editor.scene.objects import SceneObject, flatten, placed, with_descendants
from editor.scene.values import Resolver


def load(world: World, owner: Id) -> None:
    """Replace all entities by those of a scene. A menu has none."""
    for node in reversed(world.children):
        if isinstance(node, Entity):
            node.remove()
    world.owner, world.origin = owner, Origin()
    match_scene(world)


def spawn(world: World, asset: Id, x: float, y: float, parent: Entity | None, most: int) -> Entity:
    source = world.document[asset]
    if source.type != "asset" or not KINDS[source.kind].placeable:
        raise Refusal("wrong_kind", f"{source.name} is not an asset that can be placed")
    more = 1 + (expanded_count(world.document, asset) if source.kind == "container" else 0)
    if world.spawned_count + more > most:
        raise Refusal("too_large", f"One more {source.name} is past the limit of {most:,} spawned objects at once")
    props = {"name": source.name}
    record = Record(id="spawned", type="object", kind=source.kind, asset=asset, place=Place(""), props=props, stamp=0)
    origin = Origin(record)
    top, *content = _spawned_objects(world, record)
    entity = world.create(origin, top)
    entity.position = (x, y)
    (parent or world).add(entity)
    if parent is None:
        world.group(source.name).take(entity)
    _match(world, origin, [top, *content])
    return entity


def match_scene(world: World) -> None:
    """Bring all entities in step with the document."""
    document = world.document
    if document[world.owner].kind != "menu":
        _match(world, world.origin, flatten(document, world.owner))
    for origin in list(world.spawns):
        assert origin.spawned is not None
        _match(world, origin, _spawned_objects(world, origin.spawned) if origin.spawned.asset in document else [])
    for group in world.groups.values():
        if (record := document.get(group.key)) and record.name != group.name:
            group.name = record.name
            world.note_outline()


def match_values(world: World, records: Iterable[Id]) -> None:
    """The same where only values of these objects and assets have changed, at the cost of their entities alone."""
    resolver = Resolver(world.document)
    for record in records:
        for entity in world.made_from(record):
            own = entity.stored.record
            entity.follow(resolver.values(world.document.get(own.id) or own, entity.stored.layers))


def _spawned_objects(world: World, record: Record) -> list[SceneObject]:
    return list(with_descendants(world.document, [placed(Resolver(world.document).values(record), None, "")]))


def _match(world: World, origin: Origin, objects: list[SceneObject]) -> None:
    last_child: dict[Host, Entity] = {}
    for item in _in_list_order(objects):
        parent = world if item.parent is None else origin.living.get(item.parent.id)
        entity = origin.living.get(item.id)
        if parent is None or item.id in origin.destroyed:
            continue
        moved = entity is None or entity.stored.record.place != item.record.place
        if entity is None:
            entity = world.create(origin, item)
        else:
            entity.follow(item.values)
        if moved and all(above is not entity for above in parent.lineage()):
            parent.add(entity)
            _order(entity, last_child.get(parent), world.document.get(item.record.place.group))
        if entity.parent is parent:
            last_child[parent] = entity
    wanted = {item.id for item in objects}
    for entity in [entity for entity in origin.living.values() if entity.id not in wanted]:
        entity.remove()
    origin.destroyed &= wanted


def _in_list_order(objects: list[SceneObject]) -> list[SceneObject]:
    """Children that are kept sorted by Y have their list all the same, which breaks ties once they move."""
    by_y = [item.parent is not None and bool(item.parent.props.get("sort_children_by_y")) for item in objects]
    if not any(by_y):
        return objects
    keys = {
        item: (sum(1 for _ in item.lineage()), item.record.place.order if sorts else "")
        for item, sorts in zip(objects, by_y, strict=True)
    }
    return sorted(objects, key=keys.__getitem__)


def _order(entity: Entity, previous: Entity | None, folder: Record | None) -> None:
    """It has just been added at the end."""
    world = entity.world
    assert entity.parent is not None
    if previous is None:
        put(entity, 0)
    elif entity.parent.children[-2] is not (last := previous.group.members[-1] if previous.group else previous):
        put_after(entity, last)
    if folder is not None and entity.parent is world:
        group = world.group(folder.name, folder.id)
        if previous is None or previous.group is not group:
            group.take_first(entity)
            return
        group.take(entity)
        if group.members[-2] is not previous:
            entity.z_index = previous.z_index + 1
