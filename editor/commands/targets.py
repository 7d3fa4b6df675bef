"""From the ids in a command to the things that it may work on."""

from collections.abc import Iterable, Sequence
from typing import NoReturn

from editor.model.document import Document
from editor.model.kinds import KINDS
from editor.model.records import Id, Record
from editor.model.refusals import Refusal, with_article
from editor.scene.objects import SceneObject, find
from editor.scene.tree import topmost, tree_position

_OF_MANY_KINDS = ("object", "graph_node")


def of_kind(document: Document, record_id: Id, kind: str) -> Record:
    """An asset or another record that is no object, unless `kind` is `object`. See `Property.target`."""
    record = document[record_id]
    if not _is_a(record, kind):
        raise Refusal("wrong_kind", f"{record.name} is {described(record)}, where {with_article(kind)} is needed")
    return record


def described(record: Record) -> str:
    return with_article(record.type if record.type in _OF_MANY_KINDS else record.kind)


def scene_or_container(document: Document, record_id: Id) -> Record:
    record = document[record_id]
    if record.type != "asset" or not KINDS[record.kind].holds_objects:
        raise Refusal("wrong_kind", f"{record.name} is {described(record)}; objects go in a scene or a container")
    return record


def refuse_settings(record: Record) -> None:
    """Other commands would put the view settings on an undo stack."""
    if record.type == "settings":
        raise Refusal("wrong_kind", f"{record.name} are changed only by set_{record.kind}")


def own_record(document: Document, record_id: Id) -> Record:
    """Any record. Content that is only shown through a placed container has none."""
    if "/" in record_id:
        refuse_content(document, record_id)
    return document[record_id]


def refuse_content(document: Document, content_id: Id) -> NoReturn:
    content = find(document, content_id)
    template = document[str(content.record.place.owner)]
    raise Refusal("inside_container", f"{content.name} belongs to the container {template.name}; change it there")


def own_object(document: Document, object_id: Id, owner: Id | None = None) -> Record:
    """An object with a record of its own, in `owner` if that is given."""
    record = own_record(document, object_id)
    if record.type != "object":
        raise Refusal("wrong_kind", f"{record.name} is {described(record)}, not an object in a scene")
    if owner is not None and record.place.owner != owner:
        raise Refusal("other_scene", f"{record.name} is not in {document[owner].name}")
    return record


def own_objects(document: Document, ids: Sequence[Id]) -> list[Record]:
    """Objects of one scene or container, once each, in tree order."""
    owner = own_object(document, ids[0]).place.owner if ids else None
    records = [own_object(document, object_id, owner) for object_id in dict.fromkeys(ids)]
    return sorted(records, key=lambda record: tree_position(document, record)) if len(records) > 1 else records


def own_roots(document: Document, ids: Sequence[Id]) -> list[Record]:
    """`own_objects` without those that just travel with an ancestor."""
    if any("/" in object_id for object_id in ids):
        ids = [item.id for item in shown_roots(document, ids)]
    return topmost(document, own_objects(document, ids))


def shown_roots(document: Document, ids: Iterable[Id]) -> list[SceneObject]:
    """Objects or content in the order given, without those that just travel with an ancestor."""
    chosen = {object_id: find(document, object_id) for object_id in ids}
    return [
        item
        for item in chosen.values()
        if item.parent is None or not any(above.id in chosen for above in item.parent.lineage())
    ]


def owner_of(item: SceneObject) -> Id:
    """The scene or container in which an object or content is seen."""
    *_, top = item.lineage()
    return str(top.record.place.owner)


def _is_a(record: Record, kind: str) -> bool:
    if kind == "placeable":
        return record.type == "asset" and KINDS[record.kind].placeable
    if kind in _OF_MANY_KINDS:
        return record.type == kind
    return record.kind == kind and record.type != "object"
